// How the lab grows from 100,000 to 1,000,000 rows of 20 columns: time, longest task and memory.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SITE } from "../tools/build/output.ts";
import { serve } from "../tools/serve.ts";
import { launchChromium } from "../tools/setup/chromium.ts";
import type { UnlabeledDemo } from "../www/shell/element.ts";
import { preview, writeLargeTable } from "./large-table.ts";
import { longestTask, processorTime, residentMegabytes } from "./renderer.ts";
import { ms, printTable } from "./report.ts";

const SIZES = [100_000, 1_000_000];

type Figures = Map<string, { value: number; text: string }>;

export async function benchLab(): Promise<void> {
  const server = await serve(SITE);
  const folder = mkdtempSync(join(tmpdir(), "unlabeled-"));
  const found: Figures[] = [];
  try {
    for (const n of SIZES) {
      const path = join(folder, `${n}.csv`);
      writeLargeTable(path, n);
      found.push(await measure(`${server.address}en/lab.html`, path, n));
    }
  } finally {
    rmSync(folder, { recursive: true });
    server.close();
  }
  const [small, large] = found;
  const rows = [...small].map(([name, { value, text }]) => {
    const other = large.get(name) ?? { value: 0, text: "" };
    return [name, text, other.text, value ? `${(other.value / value).toFixed(1)}×` : "–"];
  });
  const header = ["Figure", ...SIZES.map((n) => `${n.toLocaleString("en")} rows`), "Ratio"];
  printTable("The lab, with 20 columns", [header, ...rows]);
}

/** In a browser of its own, so that nothing earlier counts towards its memory. */
async function measure(address: string, path: string, n: number): Promise<Figures> {
  const browser = await launchChromium();
  let polling: ReturnType<typeof setInterval> | undefined;
  try {
    const [system, page] = await Promise.all([browser.newBrowserCDPSession(), browser.newPage()]);
    page.setDefaultTimeout(0);
    await page.goto(address);
    const demo = page.locator("unlabeled-demo");
    await demo.evaluate((element: UnlabeledDemo) => element.ready);
    const idle = await residentMegabytes(system);
    let peak = idle;
    const poll = async () => {
      const now = await residentMegabytes(system);
      peak = Math.max(peak, now);
    };
    polling = setInterval(() => poll().catch(() => {}), 250);

    const figures: Figures = new Map();
    let [busy, longest] = [0, 0];
    const time = async (name: string, work: () => Promise<unknown>) => {
      const timed = async () => {
        const start = performance.now();
        const steps = await work();
        const value = performance.now() - start;
        const counted = typeof steps === "number" ? `, ${steps} steps` : "";
        figures.set(name, { value, text: ms(value) + counted });
      };
      const task = await longestTask(browser, page, async () => {
        busy += await processorTime(browser, timed);
      });
      longest = Math.max(longest, task);
    };
    const finish = (method: string) =>
      demo.evaluate(async (element: UnlabeledDemo, method) => {
        element.setAttribute("method", method);
        await element.ready;
        return (await element.seek(Infinity))?.step;
      }, method);

    await time("Read the CSV file", () => preview(demo, path));
    await time("Standardise, PCA, 10 k-means starts", async () => {
      await demo.getByRole("button", { name: "Use this data" }).click();
      await page.waitForFunction(
        (n) => Object(document.querySelector<UnlabeledDemo>("unlabeled-demo")?.state).rows === n,
        n,
      );
    });
    await time("Replay the best start", () => finish("kmeans"));
    await time("Gaussian mixture", () => finish("gmm"));

    await poll();
    const grown = peak - idle;
    figures.set("Longest main-thread task", { value: longest, text: ms(longest) });
    figures.set("Processor time, in all", { value: busy, text: ms(busy) });
    figures.set("Peak memory, above the idle page's", {
      value: grown,
      text: `${Math.round(grown)} MB`,
    });
    return figures;
  } finally {
    clearInterval(polling);
    await browser.close();
  }
}
