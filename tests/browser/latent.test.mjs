import assert from "node:assert/strict";
import { test } from "node:test";
import { dataToKey } from "../../www/table/carriers.ts";
import { assertNear } from "../near.mjs";
import { tableOf } from "../tables.mjs";
import { dragBy, endOf, keysOf, openDemo, placeOf, stateOf } from "./harness.mjs";
import { assertSound, openWatched } from "./soundness.mjs";

test("a click erases a point's y, and its column's mean stands in", async (t) => {
  const { page, demo } = await openDemo(t, "missing-data&preset=by-hand");
  await page.mouse.click(...(await placeOf(demo, "Point 1: erase or restore")));
  assert.deepEqual((await stateOf(demo)).filled, [0, 3, 1, 2, 3, 4, 4, 3]);
});

test("a reader's own blanks are filled", async (t) => {
  const rows = [
    [0, 0],
    [1, 2],
    [3, 4],
    [4, Number.NaN],
  ];
  const { demo } = await openWatched(
    t,
    `missing-data&share=0&data=${await dataToKey(tableOf(rows))}`,
  );
  assertNear((await endOf(demo)).filled[7], 38 / 7, 0.01);
  await assertSound(demo, "with blanks");
});

test("PPCA leaves its saddle once the arrow is nudged", async (t) => {
  const { demo } = await openDemo(t, "ppca&preset=saddle&start-step=0");
  assert.ok((await endOf(demo)).strengths[0] < 0.01);
  await demo.evaluate((element) => element.seek(0));
  await dragBy(demo, "The loading vector w", [30, -10]);
  assertNear((await endOf(demo)).strengths[0], 4, 0.01);
});

test("dragging the noise level down holds it there", async (t) => {
  const { demo } = await openDemo(t, "ppca&start-step=end");
  const fitted = await stateOf(demo);
  const held = await dragBy(demo, "The noise variance", [0, 80]);
  assert.ok(held.noise < fitted.noise / 100, `${held.noise}`);
  assertNear(held.noise + held.strengths[0], fitted.noise + fitted.strengths[0], 0.01);
});

test("noise dragged into a test is booked to that test's own variance", async (t) => {
  const { demo } = await openDemo(t, "factor-analysis&noise=0");
  const state = await dragBy(demo, "Noise in visual perception", [90, 0]);
  const { feature, noise } = await keysOf(demo);
  assert.ok(feature === "1" && Number(noise) > 1, `${feature}: ${noise}`);
  assertNear(state.noise[0] - Number(noise), 0.513, 0.15);
});

test("a neighbour, or a transition, changes the middle point's state", async (t) => {
  const { demo } = await openDemo(t, "hmm&preset=by-hand");
  const middle = (state) => state.responsibilities[2];
  const sticky = middle(await stateOf(demo));
  const restless = await dragBy(demo, "The chance of moving from 1 to 1", [0, 60]);
  assertNear(restless.transitions[0], 0.3, 0.02);
  assertNear(restless.transitions[1], 0.7, 0.02);
  assert.ok(middle(restless) < sticky - 0.2);
  assert.ok(middle(await dragBy(demo, "The value at time 1", [0, -70])) < middle(restless));
});

test("a typed document, in either language, joins its topic", async (t) => {
  const { demo } = await openDemo(t, "plsa");
  await demo
    .getByRole("textbox", { name: /Your documents/ })
    .fill("Cake, flour, jam!\n蛋糕 烤箱 黄油");
  await demo
    .page()
    .waitForFunction((element) => element.state.weights.length === 39, await demo.elementHandle());
  const { weights } = await endOf(demo);
  const topicOf = (i) => weights.slice(3 * i, 3 * i + 3).findIndex((weight) => weight > 0.9);
  assert.notEqual(topicOf(0), -1);
  assert.deepEqual([topicOf(11), topicOf(12)], [topicOf(0), topicOf(0)]);
});
