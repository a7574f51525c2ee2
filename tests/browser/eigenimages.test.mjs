import assert from "node:assert/strict";
import { test } from "node:test";
import { dataToKey } from "../../www/table/carriers.ts";
import {
  dragBy,
  dragMouse,
  keysOf,
  newPage,
  openDemo,
  placeOf,
  stateOf,
  visit,
} from "./harness.mjs";
import { assertSound, openWatched } from "./soundness.mjs";

/** The rows that hold ink, and the centre of mass, of a 28×28 picture. */
function measure(picture) {
  const mass = picture.reduce((sum, ink) => sum + ink);
  const balance = (line) => picture.reduce((sum, ink, at) => sum + ink * line(at), 0) / mass;
  const rows = new Set(picture.flatMap((ink, at) => (ink > 0 ? [Math.floor(at / 28)] : [])));
  return {
    height: rows.size,
    middle: [balance((at) => at % 28), balance((at) => Math.floor(at / 28))],
  };
}

test("a digit drawn with the mouse is centred, rebuilt, and restored from its link", async (t) => {
  const { page, demo } = await openDemo(t, "eigen-digits");
  const start = await stateOf(demo);
  assert.deepEqual([start.samples, start.needed], [10_000, 149]);

  // A small, crossed 7 in the pad's top left quarter.
  const [x, y] = await placeOf(demo, "Your own digit");
  await dragMouse(page, [x - 50, y - 55], [x - 10, y - 55], [x - 35, y + 5]);
  await dragMouse(page, [x - 38, y - 25], [x - 10, y - 25]);
  const drawn = await stateOf(demo);
  const { height, middle } = measure(drawn.picture);
  assert.notDeepEqual(drawn.picture, start.picture);
  assert.equal(height, 20);
  assert.ok(
    middle.every((at) => Math.abs(at - 14) <= 0.5),
    `the centre of mass is at ${middle}`,
  );
  assert.match((await keysOf(demo)).drawing, /^\d+-\d+$/);

  await demo.evaluate((element) => element.seek(200));
  const finer = await stateOf(demo);
  assert.ok(drawn.step > 0 && finer.error < drawn.error / 2, `${drawn.error} to ${finer.error}`);
  const restored = await visit(page, await demo.evaluate((element) => element.link()));
  assert.deepEqual(await stateOf(restored), finer);

  await page.mouse.click(...(await placeOf(restored, "Clear")));
  assert.deepEqual((await stateOf(restored)).picture, start.picture);
});

test("the target line, a score and the ring on the map can be dragged", async (t) => {
  const { demo } = await openDemo(t, "eigen-digits");
  const drag = (name, dx, dy) => dragBy(demo, name, [dx, dy]);
  const aimed = await drag("Target share of variance", 0, 15);
  const share = Number((await keysOf(demo)).share);
  assert.ok(share < 0.95 && aimed.kept >= share && aimed.step === aimed.needed);
  assert.ok((await drag("Score 1", 25, 0)).error > aimed.error);

  await demo.getByRole("button", { name: "Map", exact: true }).click();
  await stateOf(demo);
  assert.notDeepEqual((await drag("The spot to decode", 90, 30)).picture, aimed.picture);
});

test("the presets that name a share stop at the fewest components that keep it", async (t) => {
  const { demo } = await openDemo(t, "eigen-digits");
  for (const [preset, k] of Object.entries({
    ninety: 84,
    "ninety-five": 149,
    "ninety-nine": 323,
  })) {
    await demo.evaluate((element, name) => element.setAttribute("preset", name), preset);
    const { step, needed } = await stateOf(demo);
    assert.deepEqual([step, needed], [k, k]);
  }
});

test("a phrase pressed before its figure has loaded gets its preset's own step", async (t) => {
  const page = await newPage(t);
  await visit(page, "en/eigenimages.html");
  await page.locator('[data-phrase="preset=by-hand"]').evaluate((phrase) => phrase.click());
  const demo = page.locator('unlabeled-demo[name="pokemon"]').first();
  await demo.evaluate((element) => element.ready);
  assert.equal((await stateOf(demo)).step, 0);
});

function picturesOf(count, pixel) {
  const [width, height] = [6, 8];
  const d = width * height;
  const values = Uint8Array.from({ length: count * d }, (_, at) =>
    pixel(Math.floor(at / d), at % d),
  );
  const names = Array.from({ length: count }, (_, i) => `${i + 1}.png`);
  return dataToKey({ kind: "pictures", name: "", width, height, channels: 1, values, names });
}

test("five pictures have four components, which rebuild only the pictures they came from", async (t) => {
  const data = await picturesOf(5, (i, j) => 128 + 100 * Math.sin((i + 1) * j));
  const { demo } = await openWatched(t, `eigenfaces&start-step=end&data=${data}`);
  await assertSound(demo, "own pictures");
  const seen = await stateOf(demo);
  assert.deepEqual([seen.step, seen.error < 1e-9], [4, true]);
  await demo.getByLabel("Hold out").check();
  const unseen = await stateOf(demo);
  assert.deepEqual([unseen.step, unseen.error > 10], [3, true]);
});

test("pictures that are all alike are explained in every view", async (t) => {
  const data = await picturesOf(2, (_, j) => 5 * j);
  for (const view of ["rebuild", "variance", "map&atlas=true&hold-out=true"]) {
    const { demo } = await openWatched(t, `eigenfaces&view=${view}&data=${data}`);
    assert.match((await assertSound(demo, view)).sentence, /Nothing varies/);
  }
});
