// The lab's linked views, and a large file from the dialog to its clusters.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { preview, writeLargeTable } from "../../bench/large-table.ts";
import { dataToKey } from "../../www/table/carriers.ts";
import { AWKWARD, awkwardTable } from "../tables.mjs";
import {
  demos,
  dragMouse,
  exported,
  holdAnswers,
  keysOf,
  newPage,
  PHONE,
  placeOf,
  stateOf,
  visit,
} from "./harness.mjs";
import { assertSound, openWatched } from "./soundness.mjs";

const choicesOf = (option) =>
  demos.find(({ name }) => name === "lab").options.find(({ name }) => name === option).choices;

function setKeys(demo, keys) {
  return demo.evaluate((element, keys) => {
    for (const [name, value] of Object.entries(keys)) element.setAttribute(name, value);
    return element.ready.then(() => {});
  }, keys);
}

const pictureOf = (demo, panel) =>
  demo.locator(`[data-panel=${panel}] canvas`).evaluate((canvas) => canvas.toDataURL());

test("every view suits every method, and a reader's words stay text", async (t) => {
  const { page, demo } = await openWatched(t, "lab&compare=true&lang=zh", PHONE);
  for (const method of choicesOf("method")) {
    for (const view of choicesOf("view")) {
      await setKeys(demo, { method, view, "start-step": "end" });
      await assertSound(demo, `${method}, ${view}`);
    }
  }
  await setKeys(demo, { data: await dataToKey(awkwardTable), view: "rows" });
  const headers = await demo.locator("th").allTextContents();
  assert.deepEqual(headers.slice(-3), ["kind", ...AWKWARD.columns]);
  assert.ok((await demo.locator("td").allTextContents()).includes(AWKWARD.classes[0]));
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

test("every reducer draws its components, and the picture has no blank band", async (t) => {
  const { page, demo } = await openWatched(t, "lab&standardize=false&start-step=end");
  for (const reduce of choicesOf("reduce")) {
    await setKeys(demo, { reduce, "start-step": "end" });
    await assertSound(demo, reduce);
    assert.equal((await stateOf(demo)).runs[0].reduce, reduce);
  }
  const { buffer } = await exported(demo, "Figure: PNG");
  const tallest = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
    const { width, height } = image;
    const ctx = new OffscreenCanvas(width, height).getContext("2d");
    ctx.drawImage(image, 0, 0);
    const pixels = new Uint32Array(ctx.getImageData(0, 0, width, height).data.buffer);
    let [band, tallest] = [0, 0];
    for (let y = 0; y < height; y++) {
      const line = pixels.subarray(y * width, (y + 1) * width);
      band = line.every((pixel) => pixel === pixels[0]) ? band + 1 : 0;
      tallest = Math.max(tallest, band);
    }
    return tallest;
  }, buffer.toString("base64"));
  assert.ok(tallest > 0 && tallest < 60, `a blank band of ${tallest} pixels`);
});

test("a row or a cluster that is pointed at or selected shows in the other views", async (t) => {
  const { page, demo } = await openWatched(t, "lab&source=iris&view=rows&start-step=end");
  const plain = await pictureOf(demo, "scatterA");
  await demo.locator("tbody tr").nth(4).hover();
  assert.notEqual(await pictureOf(demo, "scatterA"), plain);
  assert.match((await assertSound(demo, "pointing")).text, /Row 5 · setosa/);
  await page.mouse.move(0, 0);
  assert.equal(await pictureOf(demo, "scatterA"), plain);

  // The table turns to the page of a row that is chosen elsewhere.
  await setKeys(demo, { view: "silhouette" });
  await page.mouse.click(...(await placeOf(demo, "Silhouette of every point")));
  const { row } = await keysOf(demo);
  await page.mouse.move(0, 0);
  await setKeys(demo, { view: "rows" });
  assert.equal(await demo.locator("tr.current td").first().innerText(), row);

  await page.mouse.click(...(await placeOf(demo, "cluster 2")));
  const { counts } = (await stateOf(demo)).runs[0];
  await demo.getByText(`of ${counts[1]} rows: cluster 2 only`).waitFor();
  const results = await demo.locator("tbody td:nth-child(2)").allInnerTexts();
  assert.deepEqual(new Set(results), new Set(["cluster 2"]));
});

test("dragging the tree's cut sets K, and painting starts a run", async (t) => {
  const { page, demo } = await openWatched(t, "lab&method=hac&view=tree&start-step=end");
  const box = await demo
    .getByRole("button", { name: /^Cut at/ })
    .last()
    .boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await dragMouse(page, [x, y], [x, y - 300]);
  assert.deepEqual((await stateOf(demo)).runs[0].counts, [178]);

  await setKeys(demo, { source: "blank", k: 2 });
  const [left, top] = await placeOf(demo, "Paint points");
  await dragMouse(page, [left - 120, top], [left - 60, top]);
  await dragMouse(page, [left + 60, top], [left + 120, top]);
  const { rows, runs } = await stateOf(demo);
  assert.ok(rows > 8);
  assert.equal(runs[0].counts[0] + runs[0].counts[1], rows);
});

/** While `holding`, results stay in the worker and only progress comes out, so nothing races. */
function holdResults() {
  globalThis.isHeld = (data) => globalThis.holding && data.result;
}

test("100,000 rows of 20 columns are imported, reduced and clustered, with progress and cancel", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "unlabeled-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "large.csv");
  writeLargeTable(path, 100_000);

  const page = await newPage(t);
  page.setDefaultTimeout(120_000);
  await page.addInitScript(holdAnswers);
  await page.addInitScript(holdResults);
  const demo = await visit(page, "en/lab.html");
  await (await preview(demo, path)).click();
  await demo.getByText("Seeded sample: 3000 of 100,000 rows").waitFor();
  // Not `stateOf`, which waits on a link: this data is too large for one.
  const finish = () => demo.evaluate((element) => element.seek(Infinity));
  const clustered = await finish();
  const [run] = clustered.runs;
  assert.deepEqual([clustered.rows, clustered.columns, run.dimensions], [100_000, 20, 2]);
  assert.equal(
    run.counts.reduce((sum, count) => sum + count),
    100_000,
  );
  // The kinds reach the page in several messages, and must still line up with their rows.
  assert.ok(run.stop === "converged" && run.adjustedRand > 0.99);

  await page.evaluate("holding = true");
  await demo.getByRole("combobox", { name: "Reduce", exact: true }).selectOption("none");
  await demo.locator("progress[value]").waitFor();
  // The page answers meanwhile.
  await demo.getByRole("button", { name: "More options" }).click();
  await demo.getByText("Rows in the sample").waitFor();
  const closed = Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
  assert.equal(page.workers().length, 1);
  await demo.getByRole("button", { name: "Cancel" }).click();
  await closed;
  assert.equal(await demo.getByRole("alert").innerText(), "Cancelled.");
  assert.deepEqual(await demo.evaluate((element) => element.state), clustered);

  await page.evaluate("holding = false");
  await demo.getByRole("button", { name: "Try again" }).click();
  const again = (await finish()).runs[0];
  assert.deepEqual([again.dimensions, again.stop], [20, "converged"]);
});
