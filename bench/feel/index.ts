// How the demos feel on a phone: its screen, and a processor slowed fourfold.
import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { SITE } from "../../tools/build/output.ts";
import { say } from "../../tools/process.ts";
import { serve } from "../../tools/serve.ts";
import { launchChromium } from "../../tools/setup/chromium.ts";
import { longestTask } from "../renderer.ts";
import { ms, printTable } from "../report.ts";
import { takeSteps } from "../steps.ts";
import { drag } from "./drag.ts";
import { benchRest } from "./rest.ts";

const SLOWDOWN = 4;
/** Opened, and stepped three times. */
const HEAVY = [
  "eigen-digits",
  "eigenfaces",
  "pca-denoise",
  "quantize",
  "restarts",
  "choose-k",
  "nmf",
  "recommender&preset=movielens",
];

export async function benchFeel(): Promise<void> {
  const [server, browser] = await Promise.all([serve(SITE), launchChromium()]);
  await benchDragging(browser, server.address);
  await benchTasks(browser, server.address);
  await benchRest(browser, server.address);
  await browser.close();
  server.close();
}

async function phone(browser: Browser) {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  const session = await page.context().newCDPSession(page);
  const slowDown = () => session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return { page, session, slowDown };
}

/** Five blobs, in the form of the `data` attribute. */
function manyPoints(n: number): string {
  const point = (_: unknown, i: number) => {
    const [blob, radius] = [i % 5, Math.sqrt(-2 * Math.log((i + 0.5) / n))];
    return `${3 * blob + radius * Math.cos(i)},${4 * (blob % 2) + radius * Math.sin(i)}`;
  };
  return Array.from({ length: n }, point).join("\n");
}

/** About the least that a demo could do: it shows what the machine allows. */
const BARE_PAGE = `<canvas width="350" height="300"></canvas><p></p>
<button class="handle movable" aria-label="300 dots and a line of text"
  style="position:absolute;left:150px;top:150px;pointer-events:none">.</button>
<script>
  const [canvas, text] = document.body.children, ctx = canvas.getContext("2d");
  canvas.onpointermove = ({ clientX, clientY }) => {
    ctx.clearRect(0, 0, 350, 300);
    for (let i = 0; i < 300; i++) {
      ctx.beginPath();
      ctx.arc((clientX + 7.3 * i) % 350, (clientY + 13.1 * i) % 300, 3, 0, 2 * Math.PI);
      ctx.fill();
    }
    text.textContent = clientX;
  };
</script>`;

async function dragBarePage(browser: Browser): Promise<string[]> {
  const { page, session, slowDown } = await phone(browser);
  await page.setContent(BARE_PAGE);
  await slowDown();
  const { what, frames, redraws } = await drag(page, session);
  await page.close();
  return ["a bare page, for comparison", what, frames.toFixed(0), redraws.toFixed(0)];
}

async function benchDragging(browser: Browser, site: string): Promise<void> {
  const demos: { name: string }[] = JSON.parse(readFileSync(`${SITE}/demos.json`, "utf8"));
  const cases = [
    ...demos.map(({ name }) => ({ name, title: name, data: "" })),
    { name: "kmeans", title: "kmeans, 10,000 points", data: manyPoints(10_000) },
  ].filter(({ title }) => new RegExp(process.env.DEMOS ?? "").test(title));
  const rows = [["Demo", "Dragging", "Frames a second", "Redraws a second"]];
  rows.push(await dragBarePage(browser));
  for (const { name, title, data } of cases) {
    say(`Dragging in ${title}`);
    const { page, session, slowDown } = await phone(browser);
    await page.goto(`${site}embed.html#demo=${name}&lang=en`);
    await takeSteps(page, 0);
    const element = page.locator("unlabeled-demo");
    if (data) await element.evaluate((demo, data) => demo.setAttribute("data", data), data);
    await takeSteps(page, 1);
    await slowDown();
    const { what, frames, redraws } = await drag(page, session);
    rows.push([title, what, frames.toFixed(0), redraws.toFixed(0)]);
    await page.close();
  }
  printTable("Dragging, slowed fourfold", rows);
}

async function benchTasks(browser: Browser, site: string): Promise<void> {
  const rows = [["Demo", "Longest main-thread task"]];
  for (const keys of HEAVY) {
    const { page, slowDown } = await phone(browser);
    await page.goto(`${site}embed.html#demo=kmeans&lang=en`);
    await takeSteps(page, 0);
    await slowDown();
    const longest = await longestTask(browser, page, async () => {
      await page.goto(`${site}embed.html#demo=${keys}&lang=en`);
      await takeSteps(page, 3);
    });
    rows.push([keys, ms(longest)]);
    await page.close();
  }
  printTable("Opening a heavy demo and taking three steps, slowed fourfold", rows);
}
