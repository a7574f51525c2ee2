import assert from "node:assert/strict";
import { test } from "node:test";
import { dragMouse, openDemo, placeOf, stateOf } from "./harness.mjs";

const PROJECTOR = { viewport: { width: 1024, height: 768 } };

async function presenting(t, keys) {
  const { page, demo } = await openDemo(t, keys, PROJECTOR);
  await demo.getByRole("button", { name: "Present" }).click();
  await demo.getByRole("dialog").waitFor();
  await page.evaluate(async () => {
    for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  });
  return { page, demo };
}

test("present mode fills the screen in large type, and follows a clicker", async (t) => {
  const { page, demo } = await presenting(t, "kmeans");
  const card = await demo.locator(".card").boundingBox();
  assert.deepEqual([card.x, card.y, card.width, card.height].map(Math.round), [0, 0, 1024, 768]);
  const typeSize = await demo.locator(".narration").evaluate((box) => {
    const zoom = box.getBoundingClientRect().width / box.offsetWidth;
    return zoom * Number.parseFloat(getComputedStyle(box).fontSize);
  });
  assert.ok(typeSize > 22, `${typeSize} px`);

  for (const key of ["PageDown", "PageDown", "ArrowRight", "PageUp"]) {
    await page.keyboard.press(key);
  }
  assert.equal((await stateOf(demo)).step, 2);
  await page.keyboard.press("b");
  assert.equal(await demo.locator(".card").isVisible(), false);
  await page.keyboard.press("b");
  await demo.getByRole("button", { name: "Present" }).click();
  await demo.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal((await stateOf(demo)).step, 2);
});

test("a drag on the enlarged figure lands under the pointer", async (t) => {
  const { page, demo } = await presenting(t, "kmeans");
  const to = [300, 300];
  await dragMouse(page, await placeOf(demo, "Centre 1"), to);
  await stateOf(demo);
  const landed = await placeOf(demo, "Centre 1");
  assert.ok(Math.hypot(landed[0] - to[0], landed[1] - to[1]) < 3, String(landed));
});
