// A slow processor changes when things are drawn, and never what is drawn in the end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { demos, keysOf, newPage, openDemo, placeOf, visit } from "./harness.mjs";
import { assertSound, openWatched } from "./soundness.mjs";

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

test("on a slow machine, a scene's extras catch up with a pointer that rests", async (t) => {
  const { page, demo } = await openDemo(t, "choose-k");
  const [x, y] = await placeOf(demo, "Point 1");
  await slowDown(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y - 20, { steps: 4 });
  const fresh = await visit(
    await newPage(t),
    `embed.html#${new URLSearchParams(await keysOf(demo))}`,
  );
  const curve = await fresh.evaluate((element) => element.state.distortions.join());
  await page.waitForFunction(
    (curve) => document.querySelector("unlabeled-demo").state.distortions.join() === curve,
    curve,
  );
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

/** In the page. Goes to one end slowly, then to the other in no time, so that no extra gets a turn. */
async function throwSlider(slider, ends) {
  const { host } = slider.getRootNode();
  slider.dispatchEvent(new Event("pointerdown"));
  let now = performance.now();
  for (const [i, end] of ends.entries()) {
    performance.now = () => (now += i ? 0 : 5);
    slider.value = slider[end];
    slider.dispatchEvent(new Event("input"));
    await host.link();
  }
  delete performance.now;
}

const WITHOUT_SLIDERS = ["anomaly", "hac", "lda", "lsa", "mds"];

for (const { name } of demos.filter(({ name }) => !WITHOUT_SLIDERS.includes(name))) {
  test(`${name} copes with extras from the other end of each slider`, async (t) => {
    const { page, demo } = await openWatched(t, `${name}&start-step=2`);
    const sliders = await demo.locator(".slider:not([hidden]) input").elementHandles();
    assert.ok(sliders.length > 0, "it has no slider");
    for (const slider of sliders) {
      const value = await slider.inputValue();
      for (const ends of [
        ["min", "max"],
        ["max", "min"],
      ]) {
        await slider.evaluate(throwSlider, ends);
        await assertSound(demo, await slider.evaluate((input) => input.labels[0].textContent));
        await page.dispatchEvent("body", "pointerup");
      }
      await slider.evaluate((input, value) => {
        input.value = value;
        input.dispatchEvent(new Event("input"));
      }, value);
    }
  });
}

test("a panel that appears under a drag of the timeline is drawn at once", async (t) => {
  const { page, demo } = await openDemo(t, "choose-k");
  const box = await demo.getByRole("slider", { name: "Timeline" }).boundingBox();
  await page.mouse.move(box.x + 0.5 * box.width, box.y + box.height / 2);
  await page.mouse.down();
  await demo
    .locator('[data-panel="scores"]')
    .getByText(/Silhouette/)
    .waitFor();
});

test("the picture follows a slider before it is let go", async (t) => {
  const { page, demo } = await openDemo(t, "pca-denoise");
  const before = await picturesOf(demo);
  const box = await demo.getByRole("slider", { name: "Noise" }).boundingBox();
  await page.mouse.move(box.x + 0.9 * box.width, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.8 * box.width, box.y + box.height / 2);
  await keysOf(demo);
  const after = await picturesOf(demo);
  assert.deepEqual(
    after.map((picture, i) => picture === before[i]),
    before.map(() => false),
  );
});

test("a step is animated through frames between its two states", async (t) => {
  const { demo } = await openDemo(t, "kmeans", { reducedMotion: "no-preference" });
  const frames = await demo.evaluate(async (element) => {
    // The test's own clock, so that no frame is slow and none is missed.
    let now = performance.now();
    performance.now = () => now;
    const canvas = element.shadowRoot.querySelector("canvas");
    // A canvas is known to be on the screen only after a frame or two.
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    await element.seek(1);
    await element.seek(0);
    await element.seek(2);
    const seen = new Set();
    for (let frame = 0; frame < 6; frame++) {
      now += 120;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      seen.add(canvas.toDataURL());
    }
    return seen.size;
  });
  assert.ok(frames >= 3, `${frames} different frames`);
});
