// Runs the Python scripts that Export writes. Each compares scikit-learn or SciPy with the demo.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { loadDemos } from "../../tools/build/course.ts";
import { settingsOf, withScenes } from "../../tools/scenes.ts";
import { setUpPython } from "../../tools/setup/python.ts";
import { scripts } from "../../www/shell/parts/export/scripts.ts";
import { AWKWARD, awkwardTable } from "../tables.mjs";

const python = setUpPython();
const demos = await loadDemos();
const root = mkdtempSync(join(tmpdir(), "unlabeled-"));
after(() => rmSync(root, { recursive: true }));

/** One interpreter for many scripts, since importing scikit-learn is slower than any of them. */
const RUNNER = `
import contextlib, io, json, runpy, sys
results = []
for path in sys.argv[1:]:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        names = runpy.run_path(path)
    results.append({"printed": printed.getvalue(), "columns": names.get("columns")})
print(json.dumps(results))`;

const runAll = (paths) => JSON.parse(execFileSync(python, ["-c", RUNNER, ...paths]));

/** Writes what the button would, and gives each script's path and text. */
function exportScripts(demo, query, own) {
  return withScenes(async ({ scene, engine }) => {
    const showing = { ...settingsOf(demo, query), scene: await scene(demo, query) };
    const use = (work) => work(engine);
    const folder = mkdtempSync(join(root, "run-"));
    const written = [];
    for (const { name, write } of await scripts({ bench: { demo }, name: "demo", showing, use })) {
      const [path, text] = [join(folder, name), await (await write(use)).text()];
      writeFileSync(path, text);
      if (name.endsWith(".py")) written.push({ query, path, text });
    }
    return written;
  }, own);
}

const VARIED = ["covariance", "linkage", "method", "standardize"];

function queriesFor(demo) {
  const varied = VARIED.filter((key) => key in demo.options).flatMap((key) => {
    const { choices = { true: 0, false: 0 } } = demo.options[key].control;
    return Object.keys(choices).map((value) => `${key}=${value}`);
  });
  return ["", ...varied, ...Object.keys(demo.presets).map((preset) => `preset=${preset}`)];
}

test("k-means, GMM, PCA and HAC all have scripts", () => {
  for (const name of ["kmeans", "gmm", "pca-projection", "hac", "lab"]) {
    assert.ok(demos.get(name).recipes, name);
  }
});

for (const [name, demo] of [...demos].filter(([, demo]) => demo.recipes)) {
  test(`the scripts of ${name} give the demo's numbers`, async () => {
    const written = [];
    for (const query of queriesFor(demo)) written.push(...(await exportScripts(demo, query)));
    // These say that a guard has acted, which scikit-learn does not share.
    const repeatable = written.filter(({ text }) => !/WAS empty|DID act/.test(text));
    assert.ok(repeatable.length > written.length / 2);
    // Presets that differ only in what they show write the same script.
    const distinct = [...new Map(repeatable.map((script) => [script.text, script])).values()];
    for (const [i, { printed }] of runAll(distinct.map(({ path }) => path)).entries()) {
      assert.match(printed, /as in the demo/);
      assert.doesNotMatch(printed, /DIFFERS/, `${distinct[i].query}\n${printed}`);
    }
  });
}

test("column names reach Python as the text that they are", async () => {
  const query = "source=own&k=2&standardize=false";
  const [{ path }] = await exportScripts(demos.get("kmeans"), query, awkwardTable);
  assert.deepEqual(runAll([path])[0].columns, AWKWARD.columns);
});

test("a script notices when the numbers differ", async () => {
  const [{ path, text }] = await exportScripts(demos.get("kmeans"), "preset=by-hand");
  writeFileSync(path, text.replace("distortion, [10]", "distortion, [10.001]"));
  assert.match(runAll([path])[0].printed, /centers: as in the demo.*distortion: DIFFERS/s);
});
