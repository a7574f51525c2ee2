// A slow processor changes when things are drawn, and never what is drawn in the end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { keysOf, openDemo, placeOf, visit } from "./harness.mjs";

/** Makes every reading of the page's clock a long time after the one before. */
function slowDown(page) {
  return page.evaluate(() => {
    const now = performance.now.bind(performance);
    let lost = 0;
    performance.now = () => {
      lost += 20;
      return now() + lost;
    };
  });
}

const textOf = (demo) => demo.locator(".narration, .panel").allTextContents();
const picturesOf = (demo) =>
  demo.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));

test("on a slow machine, the text catches up with a pointer that rests", async (t) => {
  const { page, demo } = await openDemo(t, "kmeans&preset=rectangle&start-step=1");
  const [[x, y], before] = [await placeOf(demo, "Centre 1"), await textOf(demo)];
  await slowDown(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 90, y - 40, { steps: 6 });
  const distortion = await demo.evaluate((element) => element.state.distortion);
  const shown = String(Number(distortion.toPrecision(5)));
  await demo.locator(".stat strong").getByText(shown, { exact: true }).waitFor();
  assert.notDeepEqual(await textOf(demo), before);
});

for (const [keys, handle] of [
  ["kernel-pca", "A new point"],
  ["gmm&start-step=1", "Mean of component 1"],
  ["kmeans-by-hand&start-step=1", "Centre 1"],
]) {
  test(`${keys}: a slow drag leaves the words and pixels that its link gives`, async (t) => {
    const { page, demo } = await openDemo(t, keys);
    const [x, y] = await placeOf(demo, handle);
    await slowDown(page);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 25, y + 20, { steps: 6 });
    await page.mouse.up();
    const link = `embed.html#${new URLSearchParams(await keysOf(demo))}`;
    const [text, [picture]] = [await textOf(demo), await picturesOf(demo)];
    const fresh = await visit(page, link);
    assert.deepEqual(await textOf(fresh), text);
    assert.ok((await picturesOf(fresh))[0] === picture, "the pictures differ");
  });
}
