import assert from "node:assert/strict";
import { test } from "node:test";
import { dragMouse, keysOf, openDemo, placeOf, stateOf, visit } from "./harness.mjs";

const heightsOf = ({ merges }) => merges.filter((_, at) => at % 4 === 2);
const sentence = (demo) => demo.locator(".narration").textContent();

/** The line can be dragged too, and has the same name; the grip lies on top. */
async function gripOf(demo) {
  const box = await demo
    .getByRole("button", { name: /^The cut/ })
    .and(demo.locator('[data-hint="Arrow keys move it"]'))
    .boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function dragCut(page, demo, y) {
  const grip = await gripOf(demo);
  await dragMouse(page, grip, [grip[0], y]);
}

test("dragging the cut keeps the merges below it, also in the link", async (t) => {
  const { page, demo } = await openDemo(t, "hac&preset=by-hand&linkage=complete");
  const [[, second], [, third]] = await Promise.all(
    [2, 3].map((merge) => placeOf(demo, `Turn the joint of merge ${merge}`)),
  );
  await dragCut(page, demo, (second + third) / 2);
  const state = await stateOf(demo);
  assert.deepEqual(heightsOf(state), [1, 3]);
  assert.ok(Math.abs((await keysOf(demo)).cut - 5) < 0.2);
  assert.match(await sentence(demo), /2 merges below it leave 2 clusters/);

  const restored = await visit(page, await demo.evaluate((element) => element.link()));
  assert.deepEqual(await stateOf(restored), state);
  await dragCut(page, restored, 790);
  assert.equal((await stateOf(restored)).step, 0);
});

test("no level cut parts tied merges", async (t) => {
  const { page, demo } = await openDemo(t, "hac&preset=ties");
  const [, level] = await gripOf(demo);
  await dragCut(page, demo, level + 8);
  assert.equal((await stateOf(demo)).step, 0);
  await dragCut(page, demo, level - 8);
  assert.equal((await stateOf(demo)).step, 3);
});

test("turning a joint changes the neighbours and leaves the merges alone", async (t) => {
  const { page, demo } = await openDemo(t, "hac&preset=by-hand&neighbors=true&start-step=3");
  const before = await stateOf(demo);
  assert.match(await sentence(demo), /4\.00 apart: C and D/);
  await page.mouse.click(...(await placeOf(demo, "Turn the joint of merge 3")));
  assert.deepEqual(await stateOf(demo), before);
  assert.match(await sentence(demo), /7\.00 apart: D and A/);
});

test("a dragged point changes which clusters merge", async (t) => {
  const { page, demo } = await openDemo(t, "hac&preset=by-hand&start-step=2");
  const [[c, y], d] = [await placeOf(demo, "Point 3"), await placeOf(demo, "Point 4")];
  assert.deepEqual((await stateOf(demo)).merges.slice(4, 6), [2, 4]);
  await dragMouse(page, d, [c + (3 * (d[0] - c)) / 8, y]);
  assert.deepEqual((await stateOf(demo)).merges.slice(4, 6), [2, 3]);
});
