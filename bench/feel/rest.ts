// What a demo costs while nobody is using it, and after somebody has used it for long.
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "playwright-core";
import type { UnlabeledDemo } from "../../www/shell/element.ts";
import { processorTime } from "../renderer.ts";
import { ms, printTable, sum } from "../report.ts";
import { takeSteps } from "../steps.ts";

const [SETTLE, WATCH] = [3000, 5000];
const STEPS = [500, 1000, 2000];

export async function benchRest(browser: Browser, site: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const watch = async () => {
    await sleep(SETTLE);
    return ms(await processorTime(browser, () => sleep(WATCH)));
  };
  const rows = [["Page", `Processor time in ${WATCH / 1000} s`]];
  rows.push(["blank, for comparison", await watch()]);
  await page.goto(`${site}embed.html#demo=autoencoder`);
  await takeSteps(page, 1);
  rows.push(["a demo, idle", await watch()]);
  await page.locator("unlabeled-demo").evaluate((demo: UnlabeledDemo) => void demo.play());
  rows.push(["playing", await watch()]);
  await page.evaluate(() => document.body.style.setProperty("padding-top", "5000px"));
  rows.push(["playing, off the screen", await watch()]);
  printTable("At rest", rows);

  const memory = [["Demo", ...STEPS.map((steps) => `After ${steps.toLocaleString("en")} steps`)]];
  for (const name of ["kmeans", "gmm", "hmm"]) {
    await page.goto("about:blank");
    await page.goto(`${site}embed.html#demo=${name}`);
    const session = await page.context().newCDPSession(page);
    const row = [name];
    for (const [i, steps] of STEPS.entries()) {
      await playOn(page, STEPS[i - 1] ?? 0, steps);
      row.push(`${((await heldBytes(session)) / 1e6).toFixed(1)} MB`);
    }
    memory.push(row);
  }
  printTable("Memory held, with a new seed every 20 steps", memory);
  await page.close();
}

function playOn(page: Page, from: number, to: number): Promise<void> {
  return page.locator("unlabeled-demo").evaluate(
    async (demo: UnlabeledDemo, [from, to]) => {
      for (let step = from; step < to; step++) {
        if (step % 20 === 0) demo.setAttribute("seed", String(step));
        await demo.ready;
        await demo.step();
        await new Promise((next) => setTimeout(next));
      }
    },
    [from, to],
  );
}

/** Objects, elements, arrays and wasm memory, after a collection. */
async function heldBytes(session: CDPSession): Promise<number> {
  await session.send("HeapProfiler.collectGarbage");
  const heap = await session.send("Runtime.getHeapUsage");
  const expression = "WebAssembly.Memory.prototype";
  const { objectId = "" } = (await session.send("Runtime.evaluate", { expression })).result;
  const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId: objectId });
  const { result } = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.map(({ buffer }) => buffer.byteLength); }",
    returnByValue: true,
  });
  return sum([heap.usedSize, heap.embedderHeapUsedSize, heap.backingStorageSize, ...result.value]);
}
