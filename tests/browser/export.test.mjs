import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { dataToKey, writeSaved } from "../../www/table/carriers.ts";
import { AWKWARD, awkwardTable, tableOf } from "../tables.mjs";
import { exported, keysOf, newPage, openDemo, stateOf, visit } from "./harness.mjs";

const OWN = `kmeans&k=2&start-step=end&data=${await dataToKey(awkwardTable)}`;
const rowsOf = ({ buffer }) => Papa.parse(buffer.toString().trim()).data;

async function openFile(demo, file) {
  await demo.getByRole("button", { name: "Export" }).click();
  const [chooser] = await Promise.all([
    demo.page().waitForEvent("filechooser"),
    demo.getByRole("button", { name: "Open…" }).click(),
  ]);
  await chooser.setFiles({ mimeType: "application/octet-stream", ...file });
}

test("the figure is a PNG of print size, with the clusters' colours in it", async (t) => {
  const { page, demo } = await openDemo(t, "kmeans&start-step=2");
  const { name, buffer } = await exported(demo, "Figure: PNG");
  assert.equal(name, "kmeans-step-2.png");
  const seen = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
    const ctx = new OffscreenCanvas(image.width, image.height).getContext("2d");
    ctx.drawImage(image, 0, 0);
    const pixels = new Uint32Array(ctx.getImageData(0, 0, image.width, image.height).data.buffer);
    return { width: image.width, hasBlue: pixels.includes(0xffb27200) };
  }, buffer.toString("base64"));
  assert.deepEqual(seen, { width: 2400, hasBlue: true });
});

test("results and trace hold the hand-worked run", async (t) => {
  const { demo } = await openDemo(t, "kmeans&preset=by-hand&start-step=end");
  const points = rowsOf(await exported(demo, "Results: CSV"));
  assert.deepEqual(
    points.map((row) => row.at(-1)),
    ["cluster", "1", "1", "1", "2", "2"],
  );
  const centres = rowsOf(await exported(demo, "kmeans-centres.csv"));
  assert.deepEqual([centres[1][1], centres[2][1]], ["2", "11"]);
  const results = JSON.parse((await exported(demo, "Results: JSON")).buffer);
  assert.deepEqual([results.settings.demo, results.state.distortion], ["kmeans", 10]);

  const [header, ...steps] = rowsOf(await exported(demo, "Step trace: CSV"));
  const distortions = steps.map((row) => row[header.indexOf("distortion")].slice(0, 5));
  assert.deepEqual(distortions, ["", "168", "68", "47", "36.66", "23.88", "10", "10"]);
  const trace = JSON.parse((await exported(demo, "Step trace: JSON")).buffer);
  assert.deepEqual(trace.steps.at(-1), results.state);
});

test("the reader's words stay text in the page, in CSV and in JSON", async (t) => {
  const { page, demo } = await openDemo(t, OWN);
  const [header, ...rows] = rowsOf(await exported(demo, "Results: CSV"));
  assert.deepEqual(header, ["kind", AWKWARD.columns[0], `'${AWKWARD.columns[1]}`, "cluster"]);
  assert.deepEqual(
    rows.map(([kind]) => kind),
    ["<b>a</b>", "'@SUM(A1)", "<b>a</b>", "'@SUM(A1)", "'-2+3"],
  );
  const { sheets } = JSON.parse((await exported(demo, "Results: JSON")).buffer);
  assert.deepEqual(sheets.points[0].values, AWKWARD.classes);
  assert.equal(sheets.points[2].name, AWKWARD.columns[1]);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

test("a saved file restores everything, even when opened in another demo", async (t) => {
  const { page, demo } = await openDemo(t, OWN);
  const [state, keys] = [await stateOf(demo), await keysOf(demo)];
  const file = await exported(demo, "Saved file: Save");
  const other = await visit(page, "embed.html#demo=choose-k");
  await openFile(other, file);
  await page.waitForSelector("unlabeled-demo[name=kmeans]");
  assert.deepEqual([await stateOf(other), await keysOf(other)], [state, keys]);
});

test("a damaged or newer saved file is refused, and the work stays", async (t) => {
  const { demo } = await openDemo(t, "kmeans&start-step=3");
  const state = await stateOf(demo);
  const { name, buffer } = await exported(demo, "Saved file: Save");
  for (const [bytes, words] of [
    [buffer.subarray(0, -9), /damaged or incomplete/],
    [gzipSync('{"format":"unlabeled","v":2}\n'), /format version 2/],
  ]) {
    await demo.getByRole("button", { name: "Export" }).click();
    await openFile(demo, { name, buffer: bytes });
    await demo.getByRole("alert").getByText(words).waitFor();
    assert.deepEqual(await stateOf(demo), state);
  }
});

test("a downloaded demo runs with no network, and can export in its turn", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "unlabeled-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const keys of [OWN, "kmeans&source=iris&start-step=2&lang=en"]) {
    const { demo } = await openDemo(t, keys);
    const state = await stateOf(demo);
    const { name, buffer } = await exported(demo, "Download this demo: HTML");
    writeFileSync(join(folder, name), buffer);

    const page = await newPage(t, { offline: true });
    const copy = await visit(page, pathToFileURL(join(folder, name)).href);
    assert.deepEqual(await stateOf(copy), state);
    await copy.getByRole("combobox", { name: "Data" }).selectOption("faithful");
    assert.equal((await stateOf(copy)).step, 0);
    assert.equal(rowsOf(await exported(copy, "Results: CSV")).length, 273);
  }
});

test("data too large for a link says so, and can still be saved", async (t) => {
  const { demo } = await openDemo(t, "kmeans");
  const rows = Array.from({ length: 20_000 }, (_, i) => [Math.sin(i), Math.cos(3 * i)]);
  const names = { name: "id", values: rows.map((_, i) => String(i).padEnd(300, "x")) };
  const saved = await writeSaved({
    keys: { demo: "kmeans", v: "1", source: "own" },
    data: { ...tableOf(rows), labels: [names] },
  });
  await openFile(demo, { name: "a.unlabeled", buffer: Buffer.from(await saved.arrayBuffer()) });
  await demo.getByRole("option", { name: "homework.csv" }).waitFor({ state: "attached" });
  assert.equal(await demo.evaluate((element) => element.link().catch((e) => e.code)), "too-large");
  assert.ok((await exported(demo, "Saved file: Save")).buffer.length > 300_000);
  await demo.getByRole("button", { name: "Share" }).click();
  await demo.getByText(/5 MB once unpacked.*saved file/).waitFor();
});
