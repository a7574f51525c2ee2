// Sites built by MkDocs Material and by Sphinx.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setUpPython } from "../../tools/setup/python.ts";
import { stateOf } from "../browser/harness.mjs";
import {
  copyExample,
  hostFrom,
  rewrite,
  runIn,
  schemeOf,
  untilScheme,
  workRectangle,
} from "./hosts.mjs";

const python = setUpPython();

test("MkDocs Material, with instant navigation and its dark mode", async (t) => {
  const folder = copyExample("mkdocs");
  mkdirSync(join(folder, "site"));
  const { page, address } = await hostFrom(t, join(folder, "site"));
  rewrite(join(folder, "mkdocs.yml"), "https://example.org/notes/", address);
  await runIn(folder, python, ["-m", "mkdocs", "build", "--strict"]);

  await page.goto(address);
  const demo = page.locator("unlabeled-demo");
  await workRectangle(page, demo);
  assert.equal(await schemeOf(demo), "light");
  await page.getByTitle("Dark mode").click();
  await untilScheme(demo, "dark");

  // Survives only if the page is never loaded again.
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
  const follow = async (name) => {
    await page.locator(".md-nav--primary").getByRole("link", { name }).click();
    await page.getByRole("heading", { name }).waitFor();
  };
  await follow("Heights and weights");
  // Two pairs, each 4 apart in both columns: 4 × (2² + 2²).
  assert.equal(await demo.evaluate(async (element) => (await element.seek(99)).distortion), 32);
  assert.equal(await schemeOf(demo), "dark");
  await follow("Clustering");
  assert.equal((await stateOf(demo)).step, 0);
  await workRectangle(page, demo);
  assert.equal(await page.evaluate(() => window.isFirstLoad), true);
});

test("Sphinx", async (t) => {
  const folder = copyExample("sphinx");
  await runIn(folder, python, ["-m", "sphinx", "--fail-on-warning", ".", "_build"]);
  const { page, address } = await hostFrom(t, join(folder, "_build"));
  await page.goto(address);
  await workRectangle(page, page.locator("unlabeled-demo"));
});
