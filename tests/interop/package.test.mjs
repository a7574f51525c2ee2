// The package as its users get it: from a tarball or from git, in a project outside the checkout.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { stateOf } from "../browser/harness.mjs";
import { copyExample, hostFrom, runIn, scratch } from "./hosts.mjs";

const IN_NODE = `import { init, KMeans } from "unlabeled";
await init();
console.log(String(new KMeans([[0], [2], [4], [10], [12]], { k: 2, init: [[0], [2]] }).run().centers));
console.log(import.meta.resolve("unlabeled/site/unlabeled.js"));`;

const MISTYPED = `import { KMeans } from "unlabeled";
// @ts-expect-error
new KMeans([[0]], { k: "2" });
// @ts-expect-error
new KMeans([[0]], { k: 1 }).run().centres;`;

/** A user's shell, which has none of the settings that `npm run` passes to its scripts. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_local_prefix)/i.test(name),
  ),
);

/** Installs the package in a copy of the Vite example, and uses it in every way. */
async function installAndUse(t, spec, env) {
  const project = copyExample("vite");
  await runIn(project, "npm", ["install", "--no-audit", spec], env);
  const node = (...args) => runIn(project, process.execPath, args, env);

  await t.test("the engine runs in Node", async () => {
    writeFileSync(join(project, "run.mjs"), IN_NODE);
    const [centers, script] = (await node("run.mjs")).split("\n");
    assert.equal(centers, "2,11");
    assert.ok(existsSync(new URL(script)));
  });

  await t.test("its types accept the example, and refuse mistakes", async () => {
    writeFileSync(join(project, "mistyped.ts"), MISTYPED);
    const tsc = [resolve("node_modules/typescript/bin/tsc"), "--strict", "--noEmit"];
    for (const module of ["nodenext", "preserve"]) {
      await node(...tsc, "--target", "es2022", "--module", module, "main.ts", "mistyped.ts");
    }
  });

  await t.test("the engine runs under Vite, built and served", async (t) => {
    const vite = await import(pathToFileURL(join(project, "node_modules/vite/dist/node/index.js")));
    const config = { root: project, logLevel: "error", server: { host: "127.0.0.1", port: 0 } };
    await vite.build(config);
    const server = await (await vite.createServer(config)).listen();
    t.after(() => server.close());
    const { local } = server.resolvedUrls;
    const { page, address } = await hostFrom(t, join(project, "dist"), { hosts: local });
    for (const url of [address, local[0]]) {
      await page.goto(url);
      await page.getByText("Centres 2 and 11, J = 10").waitFor();
    }
    await page.close();
  });

  await t.test("it holds what a host page needs", async (t) => {
    const from = "node_modules/unlabeled/dist/site/";
    const html = `<!doctype html><script src="${from}unlabeled.js"></script><unlabeled-demo name="gmm"></unlabeled-demo>`;
    writeFileSync(join(project, "host.html"), html);
    const { page, address } = await hostFrom(t, project);
    await page.goto(`${address}host.html`);
    const demo = page.locator("unlabeled-demo");
    await demo.evaluate((element) => element.seek(2));
    const state = await stateOf(demo);
    await page.goto(await demo.evaluate((element) => element.link()));
    assert.ok(page.url().startsWith(`${address}${from}embed.html#`));
    assert.deepEqual(await stateOf(demo), state);
  });
}

test("the npm pack tarball needs no Rust", async (t) => {
  const folder = mkdtempSync(join(scratch, "tarball-"));
  // With no scripts, since a new build would take dist away from the tests that run beside this.
  await runIn(".", "npm", ["pack", "--ignore-scripts", "--pack-destination", folder], env);
  const hasRust = (path) => ["cargo", "cargo.exe"].some((name) => existsSync(join(path, name)));
  const paths = process.env.PATH.split(delimiter);
  const PATH = paths.filter((path) => !hasRust(path) || existsSync(join(path, "node")));
  const UNLABELED_CACHE = join(folder, "tools");
  const withoutRust = { ...env, PATH: PATH.join(delimiter), UNLABELED_CACHE };
  await installAndUse(t, join(folder, readdirSync(folder)[0]), withoutRust);
  assert.equal(existsSync(UNLABELED_CACHE), false);
});

test("an install from git builds the package", async (t) => {
  // A commit of the files as they now stand, so that the shared target folder stays true to them.
  const repository = join(scratch, "unlabeled.git");
  await runIn(".", "git", ["init", "--quiet", "--bare", repository]);
  const settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"];
  const git = [...settings.flatMap((setting) => ["-c", setting]), "--git-dir", repository];
  await runIn(".", "git", [...git, "--work-tree=.", "add", "--all"]);
  await runIn(".", "git", [...git, "--work-tree=.", "commit", "--quiet", "-m", "Test"]);
  const CARGO_TARGET_DIR = resolve(process.env.CARGO_TARGET_DIR ?? "target");
  await installAndUse(t, `git+${pathToFileURL(repository)}`, { ...env, CARGO_TARGET_DIR });
});
