import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { firstLoad } from "../../bench/first-load.ts";
import { demos, keysOf, newPage, PHONE, site, stateOf, visit } from "./harness.mjs";

const files = readdirSync("dist/site/en");

test("every demo appears in its chapter", () => {
  for (const { name, chapter } of demos) {
    assert.ok(
      readFileSync(`dist/site/en/${chapter}.html`, "utf8").includes(`name="${name}"`),
      name,
    );
  }
});

for (const file of files) {
  test(`${file} fits a phone in both languages, with no script`, async (t) => {
    const page = await newPage(t, { ...PHONE, isMobile: false, javaScriptEnabled: false });
    for (const language of ["en", "zh"]) {
      await page.goto(`${site}${language}/${file}`);
      assert.ok((await page.locator("main").innerText()).length > 500);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
  });

  if (!readFileSync(`dist/site/en/${file}`, "utf8").includes("data-phrase")) continue;

  test(`every phrase in ${file} drives its demo without a refusal`, async (t) => {
    const page = await newPage(t);
    await visit(page, `en/${file}`);
    const refusals = await page.evaluate(async () => {
      const refusals = [];
      for (const phrase of document.querySelectorAll(".phrase")) {
        const demo = phrase.closest(".spread").querySelector("unlabeled-demo");
        const note = ({ detail }) => refusals.push(`${phrase.dataset.phrase}: ${detail.message}`);
        demo.addEventListener("unlabeled-error", note);
        await demo.link();
        phrase.click();
        await demo.pause();
        await demo.link();
        demo.removeEventListener("unlabeled-error", note);
      }
      return refusals;
    });
    assert.deepEqual(refusals, []);
  });
}

test("a phrase steps the demo, and the formula being executed lights up", async (t) => {
  const page = await newPage(t);
  const demo = await visit(page, "en/kmeans.html");
  await demo.evaluate((element) => element.reset());
  const spread = page.locator(".spread").first();
  for (const phase of ["assign", "update"]) {
    await spread.locator('[data-phrase="next"]').first().click();
    assert.equal((await stateOf(demo)).phase, phase);
    const lit = await spread
      .locator(".running")
      .evaluateAll((all) => all.map((formula) => formula.dataset.formula));
    assert.deepEqual([...new Set(lit)], [phase]);
  }
});

test("the language switch keeps the place and the demo's state", async (t) => {
  const page = await newPage(t);
  const demo = await visit(page, "en/kmeans.html#distortion");
  await demo.getByRole("slider", { name: /K/ }).fill("5");
  await demo.evaluate((element) => element.seek(3));
  const state = await stateOf(demo);
  const top = async () => (await page.locator("#distortion").boundingBox()).y;
  const before = await top();

  await page.getByRole("link", { name: "中文" }).click();
  await page.waitForURL("**/zh/kmeans.html");
  assert.deepEqual(await stateOf(demo), state);
  assert.equal((await keysOf(demo)).lang, "zh");
  assert.ok(Math.abs((await top()) - before) < 60);
});

test("the theme switch reaches the demos, and the next page", async (t) => {
  const page = await newPage(t, { colorScheme: "light" });
  const demo = await visit(page, "en/kmeans.html");
  const scheme = () => demo.locator(".card").evaluate((card) => getComputedStyle(card).colorScheme);
  assert.equal(await scheme(), "light");
  await page.getByRole("button", { name: /light and dark/ }).click();
  assert.equal(await scheme(), "dark");
  await visit(page, "index.html");
  assert.equal(await scheme(), "dark");
});

test("search finds a section in either language, from the front page", async (t) => {
  const page = await newPage(t);
  for (const [query, address] of [
    ["Voronoi CELL", /en\/kmeans\.html#/],
    ["责任度", /zh\/mixtures\.html/],
  ]) {
    await page.goto(site);
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("searchbox").fill(query);
    await page.locator("dialog li a").first().click();
    await page.waitForURL(address);
  }
});

test("the site works from file://, worker and all", async (t) => {
  const page = await newPage(t);
  const front = await visit(page, pathToFileURL("dist/site/index.html").href);
  assert.equal((await stateOf(front)).step, 0);
  await page.locator(".map a[href*=eigenimages]").click();
  await page.waitForURL(/^file:.*en\/eigenimages\.html$/);
  const digits = page.locator("unlabeled-demo[name=eigen-digits]").first();
  assert.equal((await digits.evaluate((element) => element.seek(2))).step, 2);
  assert.ok(page.workers().length > 0);
});

test("the k-means chapter is interactive within 350 kB compressed", async (t) => {
  for (const language of ["en", "zh"]) {
    const sizes = await firstLoad(await newPage(t), `${site}${language}/kmeans.html`);
    const total = [...sizes.values()].reduce((sum, size) => sum + size);
    assert.ok([...sizes.keys()].some((file) => file.includes("wasm")));
    assert.ok(total <= 350_000, `${language} needs ${total} bytes`);
  }
});
