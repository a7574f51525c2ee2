import assert from "node:assert/strict";
import { test } from "node:test";
import { dragMouse, openDemo, placeOf, stateOf } from "./harness.mjs";

test("across a border the label jumps, while shares and coordinates glide", async (t) => {
  const { page, demo } = await openDemo(t, "representations&preset=border");
  const [x, y] = await placeOf(demo, "Your penguin");
  await dragMouse(page, [x, y], [x - 12, y]);
  const left = await stateOf(demo);
  await dragMouse(page, await placeOf(demo, "Your penguin"), [x + 12, y]);
  const right = await stateOf(demo);
  assert.deepEqual(
    [left.oneHot, right.oneHot],
    [
      [1, 0, 0],
      [0, 0, 1],
    ],
  );
  for (const { memberships } of [left, right])
    assert.ok(memberships[0] > 0.1 && memberships[2] > 0.1);
  const gain = right.coordinates[0] - left.coordinates[0];
  assert.ok(gain > 0 && gain < 0.3, `${gain}`);
});

test("clicking a code shows its method on the large plane", async (t) => {
  const { demo } = await openDemo(t, "representations");
  await demo.locator('[data-panel="coordinates"] canvas').click();
  assert.equal((await stateOf(demo)).phase, "coordinates");
});
