// A demo among other things: more demos, and a host's styles, language and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, hostPage, keysOf, newPage, SCRIPT, stateOf } from "./harness.mjs";

const BY_HAND = '<unlabeled-demo name="kmeans" preset="by-hand"></unlabeled-demo>';

/** Collects the memory of every wasm instance in `memories`. */
const WATCH_WASM = `<script>
  globalThis.memories = [];
  const note = (instance) => (memories.push(instance.exports.memory), instance);
  const { instantiate, Instance } = WebAssembly;
  WebAssembly.instantiate = (...args) => instantiate(...args).then(note);
  WebAssembly.Instance = new Proxy(Instance, { construct: (_, args) => note(new Instance(...args)) });
</script>`;

const cardStyle = (demo, property) =>
  demo.locator(".card").evaluate((card, name) => getComputedStyle(card)[name], property);

/** Every computed style of everything in the card. */
const stylesOf = (demo) =>
  demo.evaluate(async (element) => {
    await element.link();
    await document.fonts.ready;
    return [...element.shadowRoot.querySelectorAll("*")].map((part) => {
      const style = getComputedStyle(part);
      return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
    });
  });

test("many demos share one wasm instance, and do not disturb each other", async (t) => {
  const gmm = '<unlabeled-demo name="gmm"></unlabeled-demo>';
  const { page } = await embed(t, WATCH_WASM + BY_HAND.repeat(8) + gmm);
  const distortions = await page.evaluate(async () => {
    const all = [...document.querySelectorAll("unlabeled-demo")];
    await Promise.all(all.map((demo, i) => demo.seek(i % 3)));
    const [refused, removed, ...rest] = all.slice(0, 8);
    refused.setAttribute("k", "9");
    await refused.ready.catch(() => {});
    removed.remove();
    await Promise.all(rest.map((demo) => demo.step()));
    return rest.map(({ state }) => state.distortion);
  });
  assert.deepEqual(distortions, [47, 168, 68, 47, 168, 68]);
  assert.equal(await page.getByRole("alert").count(), 1);
  assert.equal(await page.evaluate(() => memories.length), 1);
});

test("including the script twice is harmless", async (t) => {
  const again = '<script src="site/unlabeled.js?again"></script>';
  const { page, demo } = await embed(t, WATCH_WASM + BY_HAND + again + BY_HAND);
  await demo.evaluate((element) => element.step());
  await page.addScriptTag({ url: "site/unlabeled.js" });
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      "beforeend",
      '<unlabeled-demo name="kmeans"></unlabeled-demo>',
    ),
  );
  const steps = await page.$$eval("unlabeled-demo", (all) =>
    Promise.all(all.map(async (element) => (await element.step()).step)),
  );
  assert.deepEqual(steps, [2, 1, 1]);
  assert.equal(await page.evaluate(() => memories.length), 1);
});

test("a removed element gives back its wasm memory, and is collected", async (t) => {
  const { page } = await embed(t, `${WATCH_WASM}<body>`);
  const sizes = await page.evaluate(async () => {
    globalThis.removed = [];
    const sizes = [];
    // Each run holds over 64 kB, the unit in which wasm memory grows.
    const rows = Array.from({ length: 5000 }, (_, i) => `${i % 71},${i % 73}`);
    for (let i = 0; i < 8; i++) {
      const demo = document.createElement("unlabeled-demo");
      demo.setAttribute("name", "kmeans");
      demo.setAttribute("data", `x,y\n${rows.join("\n")}`);
      document.body.append(demo);
      await demo.step();
      await demo.play();
      demo.remove();
      await new Promise(setTimeout);
      removed.push(new WeakRef(demo));
      sizes.push(memories[0].buffer.byteLength);
    }
    return sizes;
  });
  assert.equal(sizes.at(-1), sizes[3]);
  // The timer of a demo that was playing holds it for one more beat.
  let kept = Infinity;
  for (let tries = 0; kept > 0 && tries < 20; tries++) {
    await page.waitForTimeout(250);
    await page.requestGC();
    kept = await page.evaluate(() => removed.filter((demo) => demo.deref()).length);
  }
  assert.equal(kept, 0);
});

test("the host's styles do not reach the demo", async (t) => {
  const { page, demo } = await embed(t, `<main style="width: 800px">${BY_HAND}</main>`);
  const before = await stylesOf(demo);
  await page.addStyleTag({
    content: `html { font-size: 40px; --ink: red; --card: red; --sans: cursive }
      main { font: italic small-caps 30px/3 cursive; color: green; letter-spacing: 4px; direction: rtl;
        text-align: center; text-transform: uppercase; text-shadow: 1px 1px; white-space: pre; cursor: wait }
      div, button, canvas, p, .card, .katex { border: 9px solid red !important; margin: 9px !important }`,
  });
  const after = await stylesOf(demo);
  const leaked = after.flatMap((styles, i) => styles.filter((style) => !before[i].includes(style)));
  assert.deepEqual([...new Set(leaked)], []);
});

test("the demo adds no style and one global to the host, and leaves its RequireJS alone", async (t) => {
  const page = await newPage(t);
  const before = `<script>
    define = Object.assign(() => console.error("define was called"), { amd: {} });
    globalThis.names = Object.keys(globalThis);
  </script>`;
  const own = '<unlabeled-demo name="kmeans" k="2" data="x,y\n1,2\n3,4\n5,7"></unlabeled-demo>';
  await hostPage(page, SCRIPT.replace("<script", `${before}<script`) + own);
  await stateOf(page.locator("unlabeled-demo"));
  const { added, sheets, fonts } = await page.evaluate(() => ({
    added: Object.keys(globalThis).filter(
      (name) => !/^(names|__p)/.test(name) && !names.includes(name),
    ),
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    fonts: [...document.fonts].map(({ family }) => family),
  }));
  assert.deepEqual([added, sheets], [["unlabeledChunk"], 0]);
  assert.ok(fonts.length > 0 && fonts.every((family) => family.startsWith("Unlabeled_")));
});

test("CSS variables theme the card and the canvas, live", async (t) => {
  const { page, demo } = await embed(
    t,
    `<style>.brand { --unlabeled-card: ivory; --unlabeled-font: Georgia; --unlabeled-height: 555px;
      --unlabeled-radius: 3px; --unlabeled-cluster-1: rgb(255 0 255) }</style><main>${BY_HAND}</main>`,
  );
  const magenta = () =>
    demo
      .locator("canvas")
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(0xffff00ff);
      });
  await stateOf(demo);
  assert.equal(await magenta(), false);
  await page
    .locator("main")
    .first()
    .evaluate((main) => main.classList.add("brand"));
  assert.equal(await magenta(), true);
  const properties = ["backgroundColor", "fontFamily", "height", "borderRadius"];
  assert.deepEqual(await Promise.all(properties.map((name) => cardStyle(demo, name))), [
    "rgb(255, 255, 240)",
    "Georgia",
    "555px",
    "3px",
  ]);
  await demo.evaluate(({ style }) => style.setProperty("--unlabeled-card", "#eef"));
  assert.equal(await cardStyle(demo, "backgroundColor"), "rgb(238, 238, 255)");
});

test("the language is the nearest ancestor's, even across a shadow root", async (t) => {
  const { page, demo } = await embed(t, '<html lang="zh-CN"><main><div></div></main>');
  await page.evaluate((html) => {
    document.querySelector("div").attachShadow({ mode: "open" }).innerHTML = html;
  }, BY_HAND);
  assert.equal((await keysOf(demo)).lang, "zh");
  await page.locator("main").evaluate((main) => main.setAttribute("lang", "fr"));
  await demo.getByRole("button", { name: "Assign points" }).waitFor();
});

test("dark mode follows the host, and the system only if the host does", async (t) => {
  const { page, demo } = await embed(t, `<body style="transition: color 0.2s">${BY_HAND}`);
  const until = (scheme) => demo.locator(`.card[style*="color-scheme: ${scheme}"]`).waitFor();
  const restyle = (style) =>
    page.evaluate((to) => Object.assign(document.body.style, to) && 0, style);
  await page.emulateMedia({ colorScheme: "dark" });
  await stateOf(demo);
  assert.equal(await cardStyle(demo, "colorScheme"), "light");
  await restyle({ color: "white" });
  await until("dark");
  await restyle({ color: "black" });
  await until("light");
  await restyle({ colorScheme: "light dark" });
  await until("dark");
  await demo.evaluate((element) => element.setAttribute("theme", "light"));
  await until("light");
});

test("keys that the demo handles do not reach the host, and the others do", async (t) => {
  const listen = `<script>heard = [];
    for (const type of ["keydown", "keyup"]) addEventListener(type, ({ key }) => heard.push(key));</script>`;
  const { page, demo } = await embed(t, listen + BY_HAND);
  await demo.getByRole("button", { name: "Centre 1" }).press("ArrowLeft");
  await demo.getByRole("slider", { name: "Timeline" }).press("End");
  await demo.getByRole("button", { name: "Play" }).press("Enter");
  await page.keyboard.press("n");
  assert.deepEqual(await page.evaluate(() => heard), ["n", "n"]);
});
