import assert from "node:assert/strict";
import { test } from "node:test";
import { dataToKey } from "../../www/table/carriers.ts";
import { tableOf } from "../tables.mjs";
import { dragMouse, keysOf, middleOf, openDemo, stateOf } from "./harness.mjs";
import { assertSound, openWatched } from "./soundness.mjs";

test("turning the line off the worst direction lets power iteration find the best", async (t) => {
  const { page, demo } = await openDemo(t, "pca-projection&preset=stuck");
  assert.ok(Math.abs((await stateOf(demo)).eigenvalues[0] - 0.5) < 1e-9);
  const [x, y] = await middleOf(demo.getByRole("button", { name: "The line’s angle" }));
  await dragMouse(page, [x, y], [x + 30, y - 10]);
  assert.equal((await stateOf(demo)).step, 0);
  await demo.evaluate((element) => element.seek(100));
  assert.ok(Math.abs((await stateOf(demo)).eigenvalues[0] - 4.5) < 1e-6);
});

test("a finished component follows a dragged point", async (t) => {
  const { page, demo } = await openDemo(t, "pca-projection&preset=by-hand&start-step=end");
  const [x, y] = await middleOf(demo.getByRole("button", { name: "Point 1", exact: true }));
  await dragMouse(page, [x, y], [x + 20, y + 150]);
  const { stop, eigenvalues } = await stateOf(demo);
  assert.equal(stop, "converged");
  assert.ok(Math.abs(eigenvalues[0] - 4.5) > 0.05);
});

test("the cloud turns by mouse and by keyboard, and keeps its step", async (t) => {
  const { page, demo } = await openDemo(t, "pca-deflation&yaw=0&pitch=0&start-step=2");
  const [x, y] = await middleOf(demo.locator("canvas").first());
  await dragMouse(page, [x, y], [x - 60, y]);
  assert.equal((await keysOf(demo)).yaw, "30");
  await demo.getByRole("button", { name: "Drag to turn" }).first().press("ArrowDown");
  const keys = await keysOf(demo);
  assert.deepEqual([keys.pitch, keys["start-step"]], ["6", "2"]);
});

for (const name of ["pca-projection", "pca-svd"]) {
  test(`${name} explains points that all coincide`, async (t) => {
    const moved = [0, 1, 2, 3].map((row) => `${row},10,20`).join(";");
    const { demo } = await openDemo(t, `${name}&source=four-points&moved=${moved}`);
    for (const step of [0, 1, 2, 3, 4]) {
      await demo.evaluate((element, to) => element.seek(to), step);
      assert.match(await demo.locator(".narration").innerText(), /coincide/);
    }
  });
}

const grid = (n, d, cell) =>
  tableOf(Array.from({ length: n }, (_, i) => Array.from({ length: d }, (_, j) => cell(i, j))));

test("degenerate tables get the sentence that explains them", async (t) => {
  const line = (i, j) => i * (j + 1);
  const square = tableOf([
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]);
  for (const [keys, table, sentence] of [
    ["pca-projection&start-step=end", grid(9, 4, line), /lie on a line/],
    ["pca-projection", grid(1, 4, line), /coincide/],
    ["pca-projection&start-step=end", square, /Every line is as good/],
    ["pca-deflation&components=1&start-step=end", grid(9, 3, line), /No variance is left/],
    ["pca-svd", grid(9, 2, line), /lie on a line/],
    ["pca-svd", square, /uncorrelated already/],
  ]) {
    const { demo } = await openWatched(t, `${keys}&data=${await dataToKey(table)}`);
    assert.match((await assertSound(demo, keys)).sentence, sentence);
  }
});

test("a table wider than it is long names its heaviest feature", async (t) => {
  const table = grid(6, 300, (i, j) => (j === 199 ? 100 * i : Math.sin(i * j)));
  const keys = `pca-projection&start-step=end&data=${await dataToKey(table)}`;
  const { sentence, text } = await assertSound((await openWatched(t, keys)).demo, "wide");
  assert.match(sentence, /for c200.*Standardise/);
  assert.match(text, /14 of 300 features/);
});
