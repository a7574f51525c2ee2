// A notebook's output cells, in a real JupyterLab with a real kernel.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { setUpPython } from "../../tools/setup/python.ts";
import { keysOf, newPage, stateOf } from "../browser/harness.mjs";
import { copyExample, scratch, untilScheme, workRectangle } from "./hosts.mjs";

const python = setUpPython();

/** Keeps its settings in the scratch folder, and asks for no news, updates or extensions. */
function startLab(folder, token) {
  const homes = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"];
  const env = Object.fromEntries(homes.map((name) => [name, join(scratch, name)]));
  const args = [
    ...["-m", "jupyterlab", "--no-browser", "--ip=127.0.0.1", "--port=0"],
    ...(process.getuid?.() === 0 ? ["--allow-root"] : []),
    "--expose-app-in-browser",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
  ];
  const server = spawn(python, args, {
    cwd: folder,
    env: { ...process.env, ...env, JUPYTER_TOKEN: token },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  const exited = once(server, "exit");
  const address = new Promise((found, failed) => {
    server.stderr.on("data", (text) => {
      log += text;
      const [address] = /http:\/\/127\.0\.0\.1:[1-9]\d*\//.exec(log) ?? [];
      if (address) found(address);
    });
    exited.then(() => failed(new Error(log)), failed);
  });
  return { address, stop: () => server.kill() && exited };
}

test("JupyterLab", async (t) => {
  const token = randomUUID();
  const lab = startLab(copyExample("jupyter"), token);
  // Before the page's own check, which would skip this if it failed.
  t.after(lab.stop);
  const address = await lab.address;
  const page = await newPage(t, { hosts: [address], viewport: { width: 1280, height: 1000 } });
  page.setDefaultTimeout(60_000);
  await page.goto(`${address}lab/tree/clustering.ipynb?token=${token}`);
  await page.getByText("Python 3 (ipykernel) | Idle").waitFor();
  const command = (name, args) =>
    page.evaluate(([name, args]) => void jupyterapp.commands.execute(name, args), [name, args]);
  await command("notebook:run-all-cells");

  const demos = page.locator(".jp-OutputArea unlabeled-demo");
  const [preset, own] = [demos.first(), demos.nth(1)];
  assert.equal((await keysOf(own)).source, "own");
  assert.equal(await own.evaluate(async (element) => (await element.step()).labels.length), 10);
  await workRectangle(page, preset);

  // In a notebook, ArrowDown selects the next cell, and 2 turns a cell into a heading.
  const activeCell = () =>
    page.evaluate(() => jupyterapp.shell.currentWidget.content.activeCellIndex);
  const before = await stateOf(preset);
  await preset.getByRole("button", { name: "Centre 1" }).press("ArrowDown");
  assert.ok((await stateOf(preset)).centers[1] < before.centers[1]);
  assert.equal(await activeCell(), 0);
  await preset.evaluate((element) => {
    element.removeAttribute("preset");
    element.setAttribute("name", "kmeans-by-hand");
  });
  const field = preset.getByRole("textbox").first();
  await field.click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("2 4");
  assert.equal(await field.inputValue(), "2 4");
  assert.equal(await page.locator(".jp-MarkdownCell").count(), 0);

  await command("apputils:change-theme", { theme: "JupyterLab Dark" });
  await untilScheme(own, "dark");
  await page.close();
});
