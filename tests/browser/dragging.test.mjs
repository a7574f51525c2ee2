import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../near.mjs";
import {
  dragFinger,
  dragMouse,
  keysOf,
  newPage,
  openDemo,
  PHONE,
  placeOf,
  stateOf,
  visit,
} from "./harness.mjs";

const RECTANGLE = "kmeans&preset=rectangle";

test("dragging a centre with the mouse frees k-means from a local optimum", async (t) => {
  const { page, demo } = await openDemo(t, `${RECTANGLE}&start-step=end`);
  assert.equal((await stateOf(demo)).distortion, 16);
  await dragMouse(page, await placeOf(demo, "Centre 2"), await placeOf(demo, "Point 4"));
  const dragged = await stateOf(demo);
  assertNear(dragged.centers, [2, 0, 4, 1], 0.02);
  assert.equal(dragged.phase, "assign");
  assert.equal(await demo.evaluate(async (element) => (await element.seek(99)).distortion), 1);
});

test("a dragged point, painted points and the step all come back from the link", async (t) => {
  const { page, demo } = await openDemo(t, RECTANGLE);
  const [x, y] = await placeOf(demo, "Point 1");
  await dragMouse(page, [x, y], [x + 60, y + 70]);
  await demo.getByRole("button", { name: "Paint", exact: true }).click();
  await dragMouse(page, [x + 50, y - 200], [x + 250, y - 220]);
  await demo.evaluate((element) => element.seek(2));
  const [state, keys] = [await stateOf(demo), await keysOf(demo)];
  assert.match(keys.moved, /^0,0\.\d+,-0\.\d+$/);
  assert.ok(state.labels.length > 15);

  await demo.getByRole("button", { name: "Share" }).click();
  const field = demo.getByRole("textbox", { name: "Link" });
  await page.waitForFunction((input) => input.value, await field.elementHandle());
  assert.deepEqual(await stateOf(await visit(page, await field.inputValue())), state);
});

test("clicking a point shows its distances and keeps the step", async (t) => {
  const { page, demo } = await openDemo(t, `${RECTANGLE}&start-step=2`);
  await page.mouse.click(...(await placeOf(demo, "Point 3")));
  const keys = await keysOf(demo);
  assert.deepEqual([keys.probe, keys["start-step"], keys.moved], ["2", "2", ""]);
  await demo.getByText("Point 3:").waitFor();
});

test("the keyboard moves a centre, and picks among many points", async (t) => {
  const { page, demo } = await openDemo(t, "kmeans");
  const before = (await stateOf(demo)).centers;
  await demo.getByRole("button", { name: "Centre 1" }).focus();
  await page.keyboard.press("ArrowDown");
  const after = (await stateOf(demo)).centers;
  assert.ok(after[1] < before[1] - 0.02);
  assert.deepEqual(after.slice(2), before.slice(2));

  await demo.getByRole("button", { name: "Point 1" }).focus();
  for (const key of ["]", "]", "Enter"]) await page.keyboard.press(key);
  assert.equal((await keysOf(demo)).probe, "2");
});

test("a finger drags a centre, and elsewhere scrolls the page", async (t) => {
  const page = await newPage(t, { ...PHONE, viewport: { width: 360, height: 420 } });
  const demo = await visit(page, `embed.html#demo=${RECTANGLE}`);
  const [x, y] = await placeOf(demo, "Centre 1");
  await dragFinger(page, [x, y], [0, -100]);
  assert.ok((await stateOf(demo)).centers[1] > 1);
  assert.equal(await page.evaluate(() => scrollY), 0);

  const { centers } = await stateOf(demo);
  await dragFinger(page, [x + 40, y + 60], [0, -120]);
  await page.waitForFunction(() => scrollY > 30);
  assert.deepEqual((await stateOf(demo)).centers, centers);
});
