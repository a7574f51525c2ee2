// Screenshots for looking at; docs/development.md lists the arguments.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Page } from "playwright-core";
import type { UnlabeledDemo } from "../../www/shell/element.ts";
import { buildAll } from "../build/all.ts";
import { SITE } from "../build/output.ts";
import { say } from "../process.ts";
import { serve } from "../serve.ts";
import { launchChromium } from "../setup/chromium.ts";

const { values, positionals } = parseArgs({
  options: { look: { type: "string", multiple: true } },
  allowPositionals: true,
});
const ALL_LOOKS = ["desktop", "phone"].flatMap((size) =>
  ["en-light", "en-dark", "zh-light", "zh-dark"].map((rest) => `${size}-${rest}`),
);
const STEPS_IN = 3;
const ELEMENTS = "unlabeled-demo, unlabeled-exercise";

if (positionals.length === 0 || !existsSync(SITE)) await buildAll();
const demos: { name: string; presets: string[] }[] = JSON.parse(
  readFileSync(`${SITE}/demos.json`, "utf8"),
);
const subjects = positionals.length
  ? positionals
  : [...readdirSync(`${SITE}/en`), ...demos.map(({ name }) => name)];
const [server, browser] = await Promise.all([serve(SITE), launchChromium()]);

for (const [index, look] of (values.look ?? ALL_LOOKS).entries()) {
  const [size, language, theme] = look.split("-");
  const page = await browser.newPage({
    viewport: size === "phone" ? { width: 360, height: 760 } : { width: 1440, height: 800 },
    colorScheme: theme as "light" | "dark",
    reducedMotion: "reduce",
  });
  page.on("pageerror", (error) => console.error(error));
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  for (const subject of subjects) {
    if (subject.endsWith(".html")) await shootPage(page, `${language}/${subject}`, look);
    else if (subject.startsWith("exercise=")) await shootExercise(page, subject, look);
    else for (const query of queriesFor(subject, index === 0)) await shootDemo(page, query, look);
  }
  await page.close();
}
await browser.close();
server.close();

/** A bare name stands for the start and a few steps in, and in the first look for each preset too. */
function queriesFor(subject: string, withPresets: boolean): string[] {
  if (subject.includes("&")) return [subject];
  const presets = withPresets ? (demos.find(({ name }) => name === subject)?.presets ?? []) : [];
  const rest = ["", `&start-step=${STEPS_IN}`, ...presets.map((preset) => `&preset=${preset}`)];
  return rest.map((query) => subject + query);
}

function waitForDemos(page: Page): Promise<unknown> {
  return page.$$eval(ELEMENTS, (all) =>
    Promise.allSettled(all.map((demo) => (demo as UnlabeledDemo).ready)),
  );
}

async function shootDemo(page: Page, query: string, look: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(`${server.address}embed.html#demo=${query}&lang=${look.split("-")[1]}`);
  // The size that a demo has beside the notes.
  if (look.startsWith("desktop"))
    await page.addStyleTag({ content: "main{width:760px;--unlabeled-height:690px}" });
  await waitForDemos(page);
  // On a phone the player follows the screen, and would hide part of the picture.
  await page
    .locator(".footer")
    .evaluateAll((all) => all.map(({ style }) => style.setProperty("position", "static")));
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const path = `shots/${query
    .replace(/start-|preset=/g, "")
    .replace(/[^\w-]+/g, "_")
    .slice(0, 80)}.${look}.png`;
  await page.locator("unlabeled-demo").screenshot({ path });
  say(path);
}

/** As it opens, and with an answer checked and all its help on show. */
async function shootExercise(page: Page, query: string, look: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(`${server.address}embed.html#${query}&lang=${look.split("-")[1]}`);
  await page.addStyleTag({ content: "main{max-width:1140px}" });
  await waitForDemos(page);
  const exercise = page.locator("unlabeled-exercise");
  const path = `shots/${query.replace(/[^\w-]+/g, "_")}.${look}`;
  await exercise.screenshot({ path: `${path}.png` });

  for (const box of await exercise.locator(".boxes input").all()) await box.fill("1");
  for (const radio of await exercise.locator(".choice input").all()) await radio.check();
  const buttons = exercise.locator(".actions button");
  await buttons.first().click();
  await exercise.locator(".reply:not([data-tone=neutral])[data-tone], .boxes").first().waitFor();
  if ((await buttons.count()) > 2) await buttons.nth(1).click();
  await exercise.screenshot({ path: `${path}.answered.png` });
  say(`${path}.png`);
}

/** The first screen, and the whole page. */
async function shootPage(page: Page, file: string, look: string): Promise<void> {
  await page.goto(server.address + file);
  await waitForDemos(page);
  const path = `shots/page-${file.slice(3, -5)}.${look}`;
  await page.screenshot({ path: `${path}.png` });
  await page.screenshot({ path: `${path}.whole.png`, fullPage: true });
  say(`${path}.png`);
}
