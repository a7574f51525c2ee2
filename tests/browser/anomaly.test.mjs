import assert from "node:assert/strict";
import { test } from "node:test";
import { dataToKey } from "../../www/table/carriers.ts";
import { tableOf } from "../tables.mjs";
import { dragBy, dragMouse, exported, openDemo, placeOf, stateOf, visit } from "./harness.mjs";

const dragThreshold = (demo, dx) => dragBy(demo, "The threshold ε", [dx, 0]);

test("dragging the probe from across the cloud to along it changes only the full model's mind", async (t) => {
  const { page, demo } = await openDemo(t, "anomaly&preset=by-hand");
  const along = await placeOf(demo, "probe");
  await visit(page, "embed.html#demo=anomaly&preset=by-hand-across");
  const densities = async () => Object.values((await stateOf(demo)).probeLogDensity).map(Math.exp);
  const across = await densities();
  assert.deepEqual(
    across.map((p) => p.toFixed(6)),
    ["0.025883", "0.001179"],
  );
  await dragMouse(page, await placeOf(demo, "probe"), along);
  const [diagonal, full] = await densities();
  assert.ok(Math.abs(diagonal - 0.025883) < 1e-3 && Math.abs(full - 0.064355) < 2e-3, `${full}`);
});

test("dragging ε past the probe flags it", async (t) => {
  const { demo } = await openDemo(t, "anomaly&start-step=3");
  await demo.getByText("The probe is inside").waitFor();
  const { epsilon, probeLogDensity, step } = await dragThreshold(demo, 150);
  assert.ok(Math.log(epsilon) > probeLogDensity.diagonal && step === 3, `${epsilon}`);
  await demo.getByText("The probe is outside").waitFor();
});

test("own data gets a threshold in its own units", async (t) => {
  const flagsAt = async (unit) => {
    const rows = Array.from({ length: 40 }, (_, i) => [(i % 7) * unit, (i % 5) * unit]);
    const data = await dataToKey(tableOf([...rows, [15 * unit, 12 * unit]]));
    const { demo } = await openDemo(t, `anomaly&data=${data}&start-step=3`);
    return (await demo.locator(".narration").textContent()).match(/flags (\d+) of 41/)[1];
  };
  assert.deepEqual([await flagsAt(1e-9), await flagsAt(1e9)], ["1", "1"]);
});

test("dragging the threshold sweeps the validation set, and leaves the test set sealed", async (t) => {
  const { page, demo } = await openDemo(t, "anomaly-threshold");
  const state = await dragThreshold(demo, 250);
  const { truePositives, falsePositives } = state.validation;
  assert.ok(truePositives > 0);
  assert.deepEqual([state.step, state.test], [truePositives + falsePositives, null]);
  const { sheets } = JSON.parse((await exported(demo, "Results: JSON")).buffer);
  assert.deepEqual(Object.keys(sheets), ["scores", "sweep", "validation"]);
  const link = await demo.evaluate((element) => element.link());
  assert.deepEqual(await stateOf(await visit(page, link)), state);
});

test("own data's commonest label is normal, and every other an anomaly", async (t) => {
  const rows = Array.from({ length: 54 }, (_, i) => [i < 4 ? 100 + i : i % 7]);
  const classes = rows.map((_, i) => ["cracked", "bent"][i >> 1] ?? "sound");
  const data = await dataToKey(tableOf(rows, { classes }));
  const { demo } = await openDemo(t, `anomaly-threshold&data=${data}&start-step=end`);
  const { truePositives, trueNegatives, f1 } = (await stateOf(demo)).test;
  assert.deepEqual([truePositives, trueNegatives, f1], [2, 10, 1]);
});
