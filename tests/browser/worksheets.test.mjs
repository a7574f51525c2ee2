import assert from "node:assert/strict";
import { test } from "node:test";
import { exported, keysOf, openDemo, PHONE, placeOf, stateOf } from "./harness.mjs";
import { assertSound, openWatched } from "./soundness.mjs";

test("typed text outlasts a mistake, and the working returns once both boxes agree", async (t) => {
  const { demo } = await openDemo(t, "kmeans-by-hand");
  const [points, centers] = ["Points", "Starting centres"].map((name) =>
    demo.getByRole("textbox", { name }),
  );
  const typed = "（0，0）\n(0, 1)\n(4, 0)\n(8/2, 1)";
  await points.fill(typed);
  await centers.fill("(2, 0), (2, 1");
  await demo.getByText("A bracket has no partner").waitFor();
  assert.equal(await points.inputValue(), typed);
  assert.equal((await keysOf(demo)).centers, "(2, 0), (2, 1");
  await centers.pressSequentially(")");
  await demo.getByRole("button", { name: "Assign points" }).click();
  assert.equal((await stateOf(demo)).distortion, 16);
  assert.equal(await demo.locator("mark").count(), 4);
  assert.match(String((await exported(demo, "Results: CSV")).buffer), /4,4,1,5,4,2/);
});

test("a row is chosen in the table or by its button, which keeps the focus", async (t) => {
  const { page, demo } = await openDemo(t, "kmeans-by-hand&start-step=1");
  await demo.locator("tbody tr").nth(4).click();
  assert.equal((await keysOf(demo)).point, "5");
  assert.match(await demo.locator(".equation").first().textContent(), /\(12−0\)2.*144/);
  await demo.locator(".choosers button").nth(1).focus();
  await page.keyboard.press("Enter");
  assert.equal((await keysOf(demo)).point, "2");
  assert.equal(await demo.locator(".choosers :focus").textContent(), "2");
  await demo.getByRole("combobox", { name: "Show" }).selectOption("tables");
  assert.equal((await stateOf(demo)).step, 1);
  assert.deepEqual(
    [await demo.locator(".equation").count(), await demo.locator("table").count()],
    [0, 1],
  );
});

test("a dragged point stays under the pointer, and is written back in round numbers", async (t) => {
  const { page, demo } = await openDemo(t, "pca-by-hand&start-step=4");
  const [x, y] = await placeOf(demo, "Point 1");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 40, y + 60, { steps: 6 });
  assert.equal((await stateOf(demo)).step, 4);
  const text = await demo.getByRole("textbox").inputValue();
  assert.match(text, /^\(1[01](\.\d)?, (19|20)(\.\d)?\), \(11, 22\), \(8, 19\), \(9, 18\)$/);
  const [endX, endY] = await placeOf(demo, "Point 1");
  assert.ok(Math.hypot(endX - (x - 40), endY - (y + 60)) < 8);
});

test("twelve points on a phone scroll inside their table", async (t) => {
  const points = Array.from({ length: 12 }, (_, i) => `(${i},${(i * i) % 7})`).join(",");
  const { demo } = await openWatched(t, `hac-by-hand&points=${points}&start-step=1`, PHONE);
  await assertSound(demo, "twelve points");
  assert.ok(
    await demo
      .locator(".scroller")
      .first()
      .evaluate((box) => box.scrollWidth > box.clientWidth),
  );
});
