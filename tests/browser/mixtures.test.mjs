import assert from "node:assert/strict";
import { test } from "node:test";
import { dataToKey } from "../../www/table/carriers.ts";
import { assertNear } from "../near.mjs";
import { tableOf } from "../tables.mjs";
import { dragBy, dragMouse, endOf, keysOf, openDemo, stateOf, visit } from "./harness.mjs";
import { assertSound, openWatched } from "./soundness.mjs";

test("twins part once one is dragged aside, and the link keeps the drag", async (t) => {
  const { page, demo } = await openDemo(t, "gmm&preset=twins&start-step=end");
  const stuck = await stateOf(demo);
  assert.deepEqual(stuck.means.slice(0, 2), stuck.means.slice(2));
  await dragBy(demo, "Mean of component 2", [60, -60]);
  const parted = await endOf(demo);
  assertNear(Math.min(...parted.weights), 0.355873, 1e-3);
  const link = await demo.evaluate((element) => element.link());
  assert.deepEqual(await stateOf(await visit(page, link)), parted);
});

test("an axis handle stretches and turns its ellipse, as far as the covariance type allows", async (t) => {
  const stretched = async (type) => {
    const { demo } = await openDemo(t, `gmm&preset=poor-start&covariance=${type}`);
    return (await dragBy(demo, "Axis 1 of component 1", [50, -50])).covariances;
  };
  const before = 0.45 ** 2;
  const full = await stretched("full");
  assert.ok(full[0] > before && full[1] > 0, `${full}`);
  assertNear(full[4], before, 1e-12);
  const diagonal = await stretched("diagonal");
  assert.ok(diagonal[0] > before && diagonal[1] === 0, `${diagonal}`);
  assertNear(diagonal[3], before, 1e-12);
  const spherical = await stretched("spherical");
  assert.ok(spherical[0] > before && spherical[0] === spherical[3], `${spherical}`);
  const tied = await stretched("tied");
  assertNear(tied[5], full[1], 1e-3);
});

test("the collapse preset reaches the floor, and a lower floor raises the likelihood", async (t) => {
  const { demo } = await openDemo(t, "gmm&preset=collapse&start-step=end");
  const collapsed = await stateOf(demo);
  assert.equal(collapsed.notices[0].code, "covariance-floor");
  await demo.evaluate((element) => element.setAttribute("floor", "1e-12"));
  // One point's density in the plane goes as 1 / variance.
  assertNear((await endOf(demo)).logLikelihood - collapsed.logLikelihood, Math.log(1e6), 0.01);
});

test("Old Faithful in minutes has scikit-learn's likelihood and BIC", async (t) => {
  const { demo } = await openDemo(t, "gmm&standardize=false&start-step=end");
  const { logLikelihood, bic } = await stateOf(demo);
  assertNear(logLikelihood, -1130.26396, 1e-3);
  assertNear(bic, 2322.1917, 1e-3);
});

test("a blank page can be painted and fitted", async (t) => {
  const { page, demo } = await openDemo(t, "gmm&source=blank");
  await demo.locator(".blocks").getByRole("button", { name: "Paint points" }).click();
  await stateOf(demo);
  const { x, y } = await demo.locator("canvas").first().boundingBox();
  await dragMouse(page, [x + 100, y + 80], [x + 300, y + 200]);
  assert.equal((await endOf(demo)).weights.length, 2);
});

test("dragging a mean far from the origin leaves the other one in place", async (t) => {
  const rows = [0, 1, 2, 7, 8, 10].map((x, i) => [1e9 + x, 1e9 + ((5 * i) % 7)]);
  const { demo } = await openDemo(t, `gmm&data=${await dataToKey(tableOf(rows))}`);
  const before = (await stateOf(demo)).means;
  const after = (await dragBy(demo, "Mean of component 1", [0, 30])).means;
  assert.ok(before[1] - after[1] > 0.1, `${after}`);
  for (const at of [2, 3]) assertNear(after[at], before[at], 1e-3);
});

test("too few distinct points and vast numbers are explained", async (t) => {
  const repeated = tableOf([0, 0, 1, 1].map((x) => [x, x]));
  const vast = tableOf([0, 1, 3, 7, 8].map((x) => [x * 1e100, x * x * 1e100]));
  for (const [keys, table, sentence] of [
    ["gmm&k=4", repeated, /only 2 distinct points/],
    ["soft-kmeans&k=4", repeated, /only 2 distinct points/],
    ["gmm", vast, /standardised/],
  ]) {
    const { demo } = await openWatched(t, `${keys}&data=${await dataToKey(table)}`);
    assert.match((await assertSound(demo, keys)).sentence, sentence);
  }
});

test("the die's edge trades weight between its two faces", async (t) => {
  const { demo } = await openDemo(t, "gmm-sampler");
  await dragBy(demo, "Edge between faces 1 and 2", [-40, 0]);
  const weights = (await keysOf(demo)).components.split(";").map(Number.parseFloat);
  assert.ok(weights[0] < 0.4, `${weights}`);
  assertNear(weights[0] + weights[1], 0.8, 1e-3);
  assert.equal(weights[2], 0.2);
});

test("dragging a guess off the posterior opens a gap equal to the KL divergence", async (t) => {
  const { demo } = await openDemo(t, "em-bound&start-step=1");
  const touching = await stateOf(demo);
  assertNear(touching.bound, touching.logLikelihood, 1e-9);
  const { kl, bound, logLikelihood } = await dragBy(demo, "Guess for the point at 4.3", [0, -50]);
  assert.ok(kl > 0.5, `${kl}`);
  assertNear(logLikelihood - bound, kl, 1e-9);
  assertNear(logLikelihood, touching.logLikelihood, 1e-9);
});

test("dragging ε to the left makes the soft labels hard", async (t) => {
  const { demo } = await openDemo(t, "soft-kmeans&preset=soft");
  const shared = ({ responsibilities }) => responsibilities.filter((r) => r > 0.01 && r < 0.99);
  assert.ok(shared(await stateOf(demo)).length > 100);
  assert.deepEqual(shared(await dragBy(demo, "ε", [-700, 0])), []);
  assert.equal((await keysOf(demo)).epsilon, "0.001");
});
