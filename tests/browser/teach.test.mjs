// The teach page, and the zip that it offers.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { writeFile } from "../../tools/process.ts";
import { EXAMPLE_SITE } from "../../www/site/example-site.ts";
import { demos, hostPage, keysOf, newPage, site, stateOf, visit } from "./harness.mjs";

const valuesOf = (locator, read) =>
  locator.evaluateAll((all, key) => all.map((it) => it[key]), read);

test("the gallery has a live picture of every light demo, and of a heavy one when asked", async (t) => {
  const page = await newPage(t);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await visit(page, "en/teach.html");
  const names = await valuesOf(page.locator(".gallery code"), "textContent");
  assert.deepEqual(names.sort(), demos.map(({ name }) => name).sort());

  const miniatures = page.locator(".gallery unlabeled-demo");
  await miniatures.evaluateAll((all) => Promise.all(all.map((demo) => demo.ready)));
  assert.equal(await page.locator(".gallery .problem:not([hidden])").count(), 0);
  assert.doesNotMatch(fetched.join(), /data\/(mnist\/t10k-images|faces\/orl-images)/);

  const faces = page.locator(".picture[data-demo=eigenfaces]");
  await faces.getByRole("button", { name: /^Preview/ }).click();
  await faces.locator("canvas").first().waitFor();
});

test("a tile leads to its demo, and to its options and presets", async (t) => {
  const page = await newPage(t);
  await visit(page, "zh/teach.html");
  await page.locator('.gallery a[href="#options-kmeans"]').click();
  const entry = page.locator("#options-kmeans[open]");
  await entry.waitFor();
  const { options, presets } = demos.find(({ name }) => name === "kmeans");
  assert.deepEqual(
    await valuesOf(entry.locator("td:first-child > code"), "textContent"),
    options.map(({ name }) => name),
  );
  const links = await valuesOf(entry.locator("dt a"), "href");
  assert.equal(links.length, presets.length);

  await page.locator('.gallery a[href*="demo=gmm&"]').click();
  await page.waitForURL(`${site}embed.html#demo=gmm&lang=zh`);
  const keys = await keysOf(await visit(page, links[presets.indexOf("rectangle")]));
  assert.deepEqual([keys.source, keys.lang], ["rectangle", "zh"]);
});

test("recipes are the tested examples at the site's own address, and work as copied", async (t) => {
  const page = await newPage(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await visit(page, "en/teach.html");
  const copy = async (block) => {
    await block.getByRole("button", { name: "Copy" }).click();
    await block.getByRole("button", { name: "Copied" }).waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const example = readFileSync("examples/reveal/index.html", "utf8").replaceAll(EXAMPLE_SITE, site);
  assert.equal(await copy(page.locator("#reveal ~ .listing").first()), example.trimEnd());
  assert.ok(!(await page.locator("main").innerText()).includes(EXAMPLE_SITE));

  const written = await valuesOf(page.locator("code.language-html"), "textContent");
  assert.equal(written.length, 3);
  await hostPage(page, `<!doctype html>${written.join("")}`);
  await page.$$eval("[name]", (all) => Promise.all(all.map(({ ready }) => ready)));
  assert.equal((await keysOf(page.locator("unlabeled-demo").nth(1))).source, "own");
  assert.equal(await page.locator(".problem:not([hidden])").count(), 0);
});

test("the zip unpacks to a course that works from a disk, with no network", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "unlabeled 课程-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const page = await newPage(t);
  await visit(page, "en/teach.html");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /whole course/ }).click(),
  ]);
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(await download.path())))) {
    writeFile(join(folder, path), bytes);
  }

  await page.context().setOffline(true);
  const root = pathToFileURL(join(folder, "unlabeled-course/")).href;
  assert.equal((await stateOf(await visit(page, `${root}index.html`))).step, 0);
  await page.locator(".map a[href*=mixtures]").click();
  await page.getByRole("link", { name: "中文" }).click();
  await page.waitForURL(`${root}zh/mixtures.html`);
  const demo = page.locator("unlabeled-demo").first();
  assert.equal((await demo.evaluate((element) => element.seek(1))).step, 1);
  const faces = await visit(page, `${root}embed.html#demo=eigenfaces&start-step=2`);
  assert.equal((await stateOf(faces)).step, 2);
  await visit(page, `${root}en/teach.html`);
  assert.equal(await page.locator("a[href$='.zip']").count(), 0);
});
