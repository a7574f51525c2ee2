// The element's contract with a host page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, hostPage, keysOf, newPage, openDemo, site, stateOf } from "./harness.mjs";

const set = (demo, attributes) =>
  demo.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element.ready.then(
      () => null,
      (error) => error.code,
    );
  }, attributes);

test("two lines embed a demo, with its options, language and hidden parts", async (t) => {
  const { demo } = await embed(
    t,
    '<unlabeled-demo name="kmeans" source="faithful" k="4" seed="7" lang="zh" hide="source share"></unlabeled-demo>',
  );
  assert.equal((await stateOf(demo)).centers.length, 8);
  assert.equal(await demo.getByRole("button", { name: "分配各点" }).count(), 1);
  assert.equal(await demo.getByRole("combobox", { name: "初始化" }).count(), 1);
  assert.equal(await demo.getByRole("combobox", { name: "数据" }).count(), 0);
  assert.equal(await demo.getByRole("button", { name: "分享" }).count(), 0);
});

test("step, back, seek and reset take turns, clamp, and fire events", async (t) => {
  const { page, demo } = await embed(
    t,
    '<unlabeled-demo name="kmeans" preset="by-hand"></unlabeled-demo>',
  );
  const seen = await demo.evaluate(async (element) => {
    await element.back();
    await Promise.all([element.step(), element.step(), element.step()]);
    const { distortion } = element.state;
    await element.seek(1000);
    await element.step();
    await element.back();
    await element.reset();
    return { distortion, refusal: await element.seek(1.5).catch((error) => error.code) };
  });
  assert.deepEqual(seen, { distortion: 47, refusal: "bad-argument" });
  assert.deepEqual(await page.evaluate(() => events), [0, 1, 2, 3, 7, 6, 0]);
});

test("play runs to the end, and the timeline scrubs", async (t) => {
  const { page, demo } = await openDemo(t, "kmeans&preset=by-hand");
  for (let i = 0; i < 3; i++) await demo.getByRole("button", { name: /^Speed/ }).click();
  await demo.getByRole("button", { name: "Play" }).click();
  await page.waitForFunction(() => document.querySelector("unlabeled-demo").state.stop);
  await demo.getByRole("slider", { name: "Timeline" }).fill("2");
  assert.equal((await stateOf(demo)).distortion, 68);
});

test("attributes and controls apply live", async (t) => {
  const { demo } = await embed(
    t,
    '<unlabeled-demo name="kmeans" preset="by-hand" k="3"></unlabeled-demo>',
  );
  assert.equal((await stateOf(demo)).centers.length, 6);
  await set(demo, { source: " Iris ", K: "５", "start-step": "2" });
  assert.deepEqual((await stateOf(demo)).counts.length, 5);
  await demo.getByRole("combobox", { name: "Examples" }).selectOption("rectangle");
  await demo.getByRole("slider", { name: /K/ }).fill("4");
  const keys = await keysOf(demo);
  assert.deepEqual([keys.source, keys.k, keys.centers], ["rectangle", "4", ""]);
  await set(demo, { lang: "zh-CN" });
  await demo.getByText("第 0 步").waitFor();
});

test("a bad attribute at the start is named in place, and mending it starts the demo", async (t) => {
  const { page, demo } = await embed(t, '<unlabeled-demo name="kmeans" k="2.7"></unlabeled-demo>');
  assert.equal(await set(demo, {}), "bad-option");
  assert.match(
    await demo.getByRole("alert").innerText(),
    /“k” cannot be “2.7”.*whole number from 1 to 10/,
  );
  assert.equal(await set(demo, { k: "2" }), null);
  assert.deepEqual(await page.evaluate(() => events), ["bad-option", 0]);
  assert.equal(await demo.getByRole("alert").count(), 0);
});

test("a refused change keeps the work on screen", async (t) => {
  const { demo } = await embed(
    t,
    '<unlabeled-demo name="kmeans" preset="rectangle" start-step="2"></unlabeled-demo>',
  );
  const [state, keys] = [await stateOf(demo), await keysOf(demo)];
  assert.equal(await set(demo, { k: "9" }), "too-few-points");
  assert.match(await demo.getByRole("alert").innerText(), /k is 9/);
  assert.equal(await set(demo, { seed: "" }), "bad-option");
  assert.deepEqual([await stateOf(demo), await keysOf(demo)], [state, keys]);
  assert.equal(await demo.evaluate(async (element) => (await element.step()).step), 3);
});

test("a misspelt attribute is pointed out, and HTML's own are not", async (t) => {
  const { demo } = await embed(
    t,
    '<unlabeled-demo name="kmeans" id="a" class="b" data-x tabindex="0" style="margin:0" sed="3"></unlabeled-demo>',
  );
  assert.equal(await set(demo, {}), null);
  assert.match(await demo.getByRole("alert").innerText(), /no option “sed”.*seed/);
});

test("bad links get a readable message, and their text stays text", async (t) => {
  const page = await newPage(t);
  for (const [fragment, words] of [
    ["", /No demo was named.*kmeans/],
    ["demo=<b>x</b>", /no demo named “<b>x<\/b>”/],
    ["demo=constructor", /no demo named/],
    ["demo=kmeans&v=2", /version 2/],
    ["demo=kmeans&preset=nope", /“preset” cannot be “nope”.*rings/],
    ["demo=kmeans&centers=1,2;3", /“centers”.*rows of 2 numbers/],
    ["demo=kmeans&centers=1,2", /3 rows, but has 1/],
    ["demo=kmeans&moved=999,0,0", /row 999/],
    ["demo=kmeans&start-step=-1", /“start-step”/],
    ["demo=kmeans&k=%E0%A4%A", /“k” cannot be/],
    ["demo=kmeans&onclick=alert(1)", /no option “key-onclick”/],
    ["demo=kmeans&k=0&lang=zh", /“k”不能取“0”/],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site}embed.html#${fragment}`);
    assert.match(await page.getByRole("alert").innerText(), words);
  }
});

test("a link typed by hand may leave the pluses of kmeans++ as they are", async (t) => {
  const { demo } = await openDemo(t, "kmeans&init=kmeans++");
  assert.equal((await keysOf(demo)).init, "kmeans++");
});

test("a demo far down the page loads only when it is near", async (t) => {
  const { page, demo } = await embed(
    t,
    '<div style="height:4000px"></div><unlabeled-demo name="kmeans"></unlabeled-demo>',
  );
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  assert.doesNotMatch(await scripts(), /assets/);
  await demo.scrollIntoViewIfNeeded();
  await demo.getByRole("button", { name: "Assign points" }).waitFor();
  assert.match(await scripts(), /demos\/kmeans/);
});

test("a demo that is moved, or removed and put back, carries on", async (t) => {
  const { demo } = await embed(
    t,
    '<unlabeled-demo name="kmeans" preset="by-hand"></unlabeled-demo>',
  );
  const distortion = await demo.evaluate(async (element) => {
    await element.step();
    document.body.append(element);
    await element.step();
    element.remove();
    await new Promise(setTimeout);
    document.body.append(element);
    return (await element.step()).distortion;
  });
  assert.equal(distortion, 47);
});

test("a missing file gets a message, and another try", async (t) => {
  const page = await newPage(t);
  await page.route("**/data/faithful*", (route) => route.abort(), { times: 1 });
  await page.goto(`${site}embed.html#demo=kmeans`);
  assert.match(await page.getByRole("alert").innerText(), /faithful.*could not be loaded/);
  page.complaints.length = 0;
  await page.getByRole("button", { name: "Try again" }).click();
  assert.equal((await stateOf(page.locator("unlabeled-demo"))).step, 0);
});

test("a browser below the floor gets a plain message", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(`${site}embed.html#demo=kmeans`);
  assert.match(await page.locator("unlabeled-demo").innerText(), /needs a newer browser/);
});

test("a frame reports its height in both forms, as it grows and as it shrinks", async (t) => {
  const page = await newPage(t);
  const address = `${site}embed.html#demo=kmeans`;
  await hostPage(
    page,
    `<!doctype html><iframe src="${address}" width="800" height="600"></iframe><script>
      frame = document.querySelector("iframe");
      addEventListener("message", ({ data }) => {
        if (data.type === "unlabeled-height") frame.height = data.height;
        if (data.subject === "lti.frameResize") frame.dataset.lti = data.height;
      });
    </script>`,
  );
  const change = (to) => page.evaluate((to) => void Object.assign(frame, to), to);
  const fitted = page.locator('iframe[height="600"][data-lti="600"]');
  await fitted.waitFor();
  await change({ width: 340 });
  await page.waitForFunction(() => frame.height > 700 && frame.dataset.lti === frame.height);
  await change({ width: 800 });
  await fitted.waitFor();
  await change({ src: `${address}&k=0` });
  await page.waitForFunction(() => frame.height < 200);
});
