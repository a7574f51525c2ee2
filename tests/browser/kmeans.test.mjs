import assert from "node:assert/strict";
import { test } from "node:test";
import { dragMouse, keysOf, openDemo, placeOf, stateOf, visit } from "./harness.mjs";

test("dragging a point away raises its chance in k-means++", async (t) => {
  const { page, demo } = await openDemo(t, "kmeans-plus-plus&preset=by-hand");
  const byHand = [0, 4, 16, 100, 144].map((square) => square / 264);
  assert.deepEqual((await stateOf(demo)).probabilities, byHand);
  await dragMouse(page, await placeOf(demo, "Point 2"), await placeOf(demo, "Point 5"));
  const { step, probabilities } = await stateOf(demo);
  assert.equal(step, 1);
  assert.ok(Math.abs(probabilities[1] - 144 / 404) < 0.01, `${probabilities}`);
});

test("a bar of the race shows one of its own runs", async (t) => {
  const { page, demo } = await openDemo(t, "kmeans-plus-plus&preset=rectangle");
  const { race, distortion } = await stateOf(demo);
  assert.equal(distortion, 1);
  await page.mouse.click(...(await placeOf(demo, `${100 - race[0].good} runs: show one`)));
  assert.equal((await stateOf(demo)).distortion, 16);
  assert.equal((await keysOf(demo)).racer, "samples");
});

test("a bar of the histogram replays its run to the same end, also from the link", async (t) => {
  const { page, demo } = await openDemo(t, "restarts&source=rectangle&k=2&seed=4294967290");
  const { distortions } = await stateOf(demo);
  const stuck = distortions.flatMap((j, r) => (j === 16 ? [r + 1] : []));
  const bar = await placeOf(demo, `${stuck.length} runs: show one`);
  for (const run of stuck.slice(0, 4)) {
    await page.mouse.click(...bar);
    const state = await stateOf(demo);
    assert.deepEqual([state.run, state.distortion], [run, 16]);
  }
  const shown = await stateOf(demo);
  const link = await demo.evaluate((element) => element.link());
  assert.deepEqual(await stateOf(await visit(page, link)), shown);
});

test("the elbow curve picks K, and a point tells its silhouette", async (t) => {
  const { page, demo } = await openDemo(t, "choose-k&source=two-pairs");
  await demo.getByRole("button", { name: "Chosen K" }).first().press("ArrowRight");
  const { k, distortions } = await stateOf(demo);
  assert.deepEqual([k, distortions], [2, [17, 1, 0.5, 0]]);
  await page.mouse.click(...(await placeOf(demo, "Point 2")));
  await demo.getByText("0.714").first().waitFor();
});

test("choosing K survives points that all coincide", async (t) => {
  const { demo } = await openDemo(t, "choose-k&source=two-pairs&moved=1,0,0;2,0,0;3,0,0");
  const { k, distortions, stop } = await stateOf(demo);
  assert.deepEqual([k, distortions, stop], [1, [0], "converged"]);
});

test("moving the divider of the photograph keeps the run", async (t) => {
  const { page, demo } = await openDemo(t, "quantize&k=4&start-step=3");
  const before = await stateOf(demo);
  const [x, y] = await placeOf(demo, "Divider");
  await dragMouse(page, [x, y], [x + 2000, y]);
  assert.equal((await keysOf(demo)).split, "1");
  assert.deepEqual(await stateOf(demo), before);
  assert.equal(before.codedBytes, (60_000 * 2) / 8 + 4 * 3);
});

test("the first picture of k-means foretells the first assignment", async (t) => {
  const { demo } = await openDemo(t, "kmeans&preset=by-hand");
  assert.equal((await stateOf(demo)).distortion, null);
  assert.equal(await demo.locator(".stat strong").first().textContent(), "168");
});

test("K falls to the number of distinct points, and the sentence says so", async (t) => {
  for (const name of ["kmeans-plus-plus", "restarts"]) {
    const { demo } = await openDemo(t, `${name}&source=rectangle&k=9`);
    assert.match(await demo.locator(".narration").textContent(), /only 4 distinct points/);
    assert.equal(await demo.evaluate(async (element) => (await element.seek(99)).distortion), 0);
  }
});
