import assert from "node:assert/strict";
import { test } from "node:test";
import { dragFinger, placeOf, stateOf } from "../browser/harness.mjs";
import { copyExample, hostFrom, runIn, schemeOf, workRectangle } from "./hosts.mjs";

const folder = copyExample("reveal");
await runIn(folder, "npm", ["install", "--ignore-scripts", "--no-audit"]);

const slideOf = (page) => page.evaluate(() => Reveal.getIndices().h);

async function turnToDemo(t, options) {
  const { page, address } = await hostFrom(t, folder, options);
  await page.goto(address);
  await page.locator(".reveal.ready").waitFor();
  await page.keyboard.press("ArrowRight");
  const demo = page.locator("unlabeled-demo");
  await demo.getByRole("button", { name: "Assign points" }).click({ trial: true });
  return { page, demo };
}

for (const [width, height] of [
  [1920, 1080],
  [640, 480],
]) {
  test(`reveal.js at ${width} × ${height}: a drag lands where the pointer is`, async (t) => {
    const { page, demo } = await turnToDemo(t, { viewport: { width, height } });
    assert.ok(Math.abs((await page.evaluate(() => Reveal.getScale())) - 1) > 0.3);
    assert.equal(await schemeOf(demo), "dark");
    await workRectangle(page, demo);
  });
}

test("reveal.js: the canvas stays sharp when the slide is enlarged", async (t) => {
  const { page, demo } = await turnToDemo(t);
  await page.setViewportSize({ width: 2560, height: 1440 });
  await page.waitForFunction(
    (canvas) => Reveal.getScale() > 1.9 && canvas.width > 1.85 * canvas.clientWidth,
    await demo.locator("canvas").first().elementHandle(),
  );
});

test("reveal.js: keys that the demo handles do not turn the slide, and the others do", async (t) => {
  const { page, demo } = await turnToDemo(t);
  const before = await stateOf(demo);
  await demo.getByRole("button", { name: "Centre 1" }).press("ArrowRight");
  assert.ok((await stateOf(demo)).centers[0] > before.centers[0]);
  await demo.getByRole("slider", { name: /K/ }).press("ArrowRight");
  assert.equal((await stateOf(demo)).centers.length, 6);
  await demo.getByRole("button", { name: "Assign points" }).press("Space");
  assert.equal((await stateOf(demo)).step, 1);

  await demo.getByRole("button", { name: "Present" }).click();
  await demo.getByRole("dialog").waitFor();
  await page.keyboard.press("PageDown");
  assert.equal((await stateOf(demo)).step, 2);
  await page.keyboard.press("Escape");
  await demo.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await slideOf(page), 1);
  assert.equal(await page.evaluate(() => Reveal.isOverview()), false);

  await page.keyboard.press("PageDown");
  assert.equal(await slideOf(page), 2);
});

test("reveal.js: a finger that drags a centre does not swipe the slide", async (t) => {
  const { page, demo } = await turnToDemo(t, { hasTouch: true });
  await dragFinger(page, await placeOf(demo, "Centre 1"), [-150, 0]);
  assert.ok((await stateOf(demo)).centers[0] < 1.5);
  assert.equal(await slideOf(page), 1);
});
