// Hosts that are plain files: a page on another origin, a sandboxed frame, and a strict content policy.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exported, site, stateOf } from "../browser/harness.mjs";
import { copyExample, hostFrom, rewrite, workRectangle } from "./hosts.mjs";

/** Turns an element into a demo that asks for a worker, and gives its third state. */
const runHeavy = (demo) =>
  demo.evaluate(async (element) => {
    for (const name of ["preset", "data", "centers"]) element.removeAttribute(name);
    element.setAttribute("name", "eigenfaces");
    return (await element.seek(2)).step;
  });

/** Reading a table asks for a worker too. */
const runOwnData = (demo) =>
  demo.evaluate(async (element) => {
    element.setAttribute("data", "x,y\n0,0\n2,0\n0,9\n2,9");
    element.setAttribute("centers", "0,0;0,9");
    return (await element.seek(99)).distortion;
  });

test("plain HTML, with the script on another origin", async (t) => {
  const { page, address } = await hostFrom(t, copyExample("html"));
  await page.goto(address);
  const [first, second] = await page.locator("unlabeled-demo").all();
  assert.equal((await stateOf(first)).centers.length, 4);
  await second.scrollIntoViewIfNeeded();
  await workRectangle(page, second);
  assert.equal((await stateOf(first)).step, 0);
  assert.ok((await first.evaluate((demo) => demo.link())).startsWith(`${site}embed.html#`));
  assert.equal(await runHeavy(second), 2);
  assert.equal(page.workers().length, 1);
});

test("a frame with sandbox=allow-scripts runs, and is fitted to its height", async (t) => {
  const { page, address } = await hostFrom(t, copyExample("iframe"));
  await page.goto(address);
  const demo = page.frameLocator("iframe").locator("unlabeled-demo");
  assert.equal(await demo.evaluate(() => origin), "null");
  await workRectangle(page, demo);

  await page.setViewportSize({ width: 360, height: 760 });
  await page.waitForFunction(() => document.querySelector("iframe").height > 700);
  await page
    .frames()[1]
    .waitForFunction(() => document.documentElement.scrollHeight <= innerHeight);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.locator('iframe[height="660"]').waitFor();
  assert.equal(await runOwnData(demo), 4);
  assert.equal(await runHeavy(demo), 2);
});

test("with allow-downloads too, a sandboxed frame exports", async (t) => {
  const folder = copyExample("iframe");
  rewrite(join(folder, "index.html"), "allow-scripts", "allow-scripts allow-downloads");
  const { page, address } = await hostFrom(t, folder);
  await page.goto(address);
  const demo = page.frameLocator("iframe").locator("unlabeled-demo");
  await demo.evaluate((element) => element.step());
  const { buffer } = await exported(demo, "Download this demo: HTML");
  assert.match(String(buffer), /<unlabeled-demo name="kmeans"/);
});

test("a page under default-src 'self' breaks no rule but the one on workers", async (t) => {
  const folder = copyExample("strict");
  cpSync("dist/site", join(folder, "unlabeled"), { recursive: true });
  const { page, address } = await hostFrom(t, folder);
  await page.goto(address);
  const demo = page.locator("unlabeled-demo");
  await workRectangle(page, demo);
  for (const name of ["Share", "Export"]) {
    await demo.getByRole("button", { name, exact: true }).click();
    await demo.locator(".popover:not([hidden]) .pane:not([hidden])").waitFor();
  }
  assert.deepEqual(page.complaints, []);

  assert.equal(await runOwnData(demo), 4);
  assert.equal(await runHeavy(demo), 2);
  assert.equal(page.workers().length, 0);
  for (const complaint of page.complaints.splice(0)) assert.match(complaint, /worker.*blob:/s);
});
