// Sets up the hosts in `examples`, each on a loopback port of its own, so on another origin than the site.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";
import { serve } from "../../tools/serve.ts";
import { EXAMPLE_SITE } from "../../www/site/example-site.ts";
import { dragMouse, newPage, placeOf, site, stateOf } from "../browser/harness.mjs";

export const scratch = mkdtempSync(join(tmpdir(), "unlabeled-"));
after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

export async function runIn(cwd, program, args, env = process.env) {
  // Only a shell can start npm on Windows.
  const shell = program === "npm" && process.platform === "win32";
  const options = { cwd, env, shell, maxBuffer: 2 ** 26 };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) =>
    assert.fail(`${error.message}\n${error.stdout}`),
  );
  return stdout;
}

export function rewrite(file, from, to) {
  writeFileSync(file, readFileSync(file, "utf8").replaceAll(from, to));
}

/** A copy of an example outside the checkout, naming the site under test. */
export function copyExample(name) {
  const folder = mkdtempSync(join(scratch, `${name}-`));
  cpSync(`examples/${name}`, folder, { recursive: true });
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isFile()) rewrite(join(folder, entry.name), EXAMPLE_SITE, site);
  }
  return folder;
}

/** Serves a folder, and gives a page that may call it. */
export async function hostFrom(t, folder, { hosts = [], ...options } = {}) {
  const { address, close } = await serve(folder);
  // First, since a hook that fails skips the later ones, and an open server would hang the run.
  t.after(close);
  const page = await newPage(t, { hosts: [address, ...hosts], ...options });
  await page.route("**/favicon.ico", (route) => route.fulfill({ status: 204 }));
  return { address, page };
}

export function schemeOf(demo) {
  return demo.locator(".card").evaluate((card) => getComputedStyle(card).colorScheme);
}

export function untilScheme(demo, scheme) {
  return demo.locator(`.card[style*="color-scheme: ${scheme}"]`).waitFor();
}

/** Works through the `rectangle` preset as a reader would: steps to J = 16, and drags to J = 1. */
export async function workRectangle(page, demo) {
  await demo.getByRole("button", { name: "Assign points" }).click();
  await demo.getByRole("button", { name: "Move centres" }).click();
  assert.equal((await stateOf(demo)).distortion, 16);

  await demo.locator("canvas").first().scrollIntoViewIfNeeded();
  const target = await placeOf(demo, "Point 4");
  await dragMouse(page, await placeOf(demo, "Centre 2"), target);
  const [x, y] = (await stateOf(demo)).centers.slice(2);
  assert.ok(Math.hypot(x - 4, y - 1) < 0.03, `the centre landed on ${x}, ${y}, and not on 4, 1`);
  assert.equal(await demo.evaluate(async (element) => (await element.seek(99)).distortion), 1);
  assert.equal(await demo.getByRole("alert").count(), 0);

  const fonts = await demo.evaluate(async () => {
    const { ready } = document.fonts;
    return [...(await ready)]
      .filter(({ status }) => status === "loaded")
      .map(({ family }) => family);
  });
  assert.match(fonts.join(), /Unlabeled_Math/);
}
