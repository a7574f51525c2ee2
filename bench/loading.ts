// How much a reader waits for: the first chapter's size, and the time of the heaviest demos.
import type { Browser } from "playwright-core";
import { SITE } from "../tools/build/output.ts";
import { serve } from "../tools/serve.ts";
import { launchChromium } from "../tools/setup/chromium.ts";
import type { UnlabeledDemo } from "../www/shell/element.ts";
import { firstLoad } from "./first-load.ts";
import { processorTime } from "./renderer.ts";
import { medianOf, ms, printTable, sum } from "./report.ts";
import { takeSteps } from "./steps.ts";

/** By here, NMF's parts of the digits are recognisable strokes, though they go on sharpening. */
const STEPS_TO_STROKES = 50;

export async function benchLoading(): Promise<void> {
  const [server, browser] = await Promise.all([serve(SITE), launchChromium()]);
  const rows = [["Figure", "Measured", "Target"]];
  for (const language of ["en", "zh"]) {
    const page = await browser.newPage();
    const sizes = await firstLoad(page, `${server.address}${language}/kmeans.html`);
    const total = sum([...sizes.values()]);
    const name = `k-means chapter (${language}), gzipped, until interactive`;
    rows.push([name, `${Math.round(total / 1000)} kB`, "350 kB"]);
    await page.close();
  }
  const wait = await medianOf(5, () => digitsWait(browser, server.address));
  rows.push(["eigen-digits, from its data's arrival to ready", ms(wait), "2,000 ms"]);
  const trained = await medianOf(5, () =>
    opening(browser, `${server.address}embed.html#demo=recommender&preset=movielens`),
  );
  rows.push([
    "recommender, from opening to MovieLens trained (processor time)",
    ms(trained),
    "2,000 ms",
  ]);
  const parts = await medianOf(5, () =>
    opening(browser, `${server.address}embed.html#demo=nmf`, STEPS_TO_STROKES),
  );
  rows.push([
    `nmf, from opening to step ${STEPS_TO_STROKES}, each one drawn (processor time)`,
    ms(parts),
    "3,000 ms",
  ]);
  printTable("Loading", rows);
  await browser.close();
  server.close();
}

async function digitsWait(browser: Browser, site: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(`${site}embed.html#demo=eigen-digits`, { waitUntil: "commit" });
  const wait = await page.locator("unlabeled-demo").evaluate(async (demo) => {
    await (demo as UnlabeledDemo).ready;
    const fetched = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
    const [images] = fetched.filter(({ name }) => name.includes("t10k-images"));
    return performance.now() - images.responseEnd;
  });
  await page.close();
  return wait;
}

/** What the page and its worker spend on opening a demo and taking some steps. */
async function opening(browser: Browser, address: string, steps = 0): Promise<number> {
  const page = await browser.newPage();
  const spent = await processorTime(browser, async () => {
    await page.goto(address);
    await takeSteps(page, steps);
  });
  await page.close();
  return spent;
}
