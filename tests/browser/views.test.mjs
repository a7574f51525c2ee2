// The MDS, CCA and ICA demos, under a real pointer and keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  dragMouse,
  endOf,
  keysOf,
  newPage,
  openDemo,
  placeOf,
  stateOf,
  visit,
} from "./harness.mjs";

test("mds: a typed distance redraws the map, and a bad one changes nothing", async (t) => {
  const { page, demo } = await openDemo(t, "mds&source=ring-road");
  const cell = (name) => demo.getByRole("textbox", { name, exact: true });
  await cell("A to B").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type(String(Math.SQRT2));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type(String(Math.SQRT2));
  await page.keyboard.press("Enter");
  const square = await stateOf(demo);
  assert.ok(square.relativeError < 1e-12, "with true diagonals, the ring is a square");
  assert.deepEqual(square.notices, []);
  assert.equal(await cell("C to A").inputValue(), String(Math.SQRT2));

  await cell("A to B").fill("-3");
  await page.keyboard.press("Enter");
  assert.match(await cell("A to B").evaluate((field) => field.validationMessage), /distance/);
  assert.deepEqual(await stateOf(demo), square);
  await demo.getByRole("button", { name: "Restore the table" }).click();
  assert.equal((await keysOf(demo)).edits, "");
  assert.equal(await cell("A to B").inputValue(), "1");
});

test("mds: stress steps bring a dragged city home", async (t) => {
  const { page, demo } = await openDemo(t, "mds&source=usa");
  const from = await placeOf(demo, "Denver");
  await dragMouse(page, from, [from[0] + 50, from[1] - 40]);
  assert.ok((await stateOf(demo)).relativeError > 0.05);
  assert.ok((await endOf(demo)).relativeError < 0.005);
});

test("cca: a dragged line changes the correlation, and steps reach the canonical one", async (t) => {
  const { page, demo } = await openDemo(t, "cca");
  const before = await stateOf(demo);
  const from = await placeOf(demo, "Direction a");
  await dragMouse(page, from, [from[0] + 90, from[1]]);
  const after = await stateOf(demo);
  assert.ok(after.angles[0] < 90 && after.correlation > before.correlation);
  assert.equal(after.angles[1], before.angles[1]);
  assert.ok(Math.abs((await endOf(demo)).correlation - 0.788508) < 1e-6);
  await demo.getByRole("button", { name: "Second pair" }).click();
  assert.ok(Math.abs((await stateOf(demo)).correlation - 0.05374) < 1e-4);
});

test("ica: unmixes a dragged mixture, and makes sound only on a press", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    globalThis.played = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      played.push([...this.buffer.getChannelData(0)]);
      start.call(this);
    };
  });
  const demo = await visit(page, "embed.html#demo=ica");
  const { mixing } = await keysOf(demo);
  const from = await placeOf(demo, "Where the drum is heard");
  await dragMouse(page, from, [from[0] - 35, from[1]]);
  assert.notEqual((await keysOf(demo)).mixing, mixing);
  const { match, pcaMatch } = await endOf(demo);
  assert.ok(match > 0.99 && pcaMatch < 0.99, `${match}, ${pcaMatch}`);
  assert.equal(await page.evaluate(() => played.length), 0);

  const outputs = "ICA’s outputs y, so far";
  for (const name of ["Sources s (synthetic), 1", `${outputs}, 1`, `${outputs}, 2`]) {
    await page.mouse.click(...(await placeOf(demo, `Listen: ${name}`)));
  }
  const [tune, ...unmixed] = await page.evaluate(() => played);
  const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
  const likeness = (sound) =>
    Math.abs(dot(sound, tune)) / Math.sqrt(dot(sound, sound) * dot(tune, tune));
  const [low, high] = unmixed.map(likeness).sort((a, b) => a - b);
  assert.ok(low < 0.05 && high > 0.99, `what is heard: ${low}, ${high}`);
  assert.ok(tune.every((x) => Math.abs(x) < 0.61));
});
