// Each of the lab's reducers, from the link to the exported tables. Figures are scikit-learn 1.9's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withScenes } from "../../tools/scenes.ts";
import lab from "../../www/demos/lab/index.ts";
import { reducers } from "../../www/demos/lab/reducers/index.ts";
import { views } from "../../www/demos/lab/views/index.ts";
import { plainText } from "../../www/text/phrase.ts";
import { assertNear } from "../near.mjs";
import { tableOf } from "../tables.mjs";

const REDUCERS = Object.keys(reducers).filter((name) => name !== "none");

/** The last scene's runs, all that it says in both languages, and its sheets as objects of columns. */
function analyze(query, own) {
  return withScenes(async ({ scene, engine }) => {
    const found = await scene(lab, `${query}&step=end${own ? "&source=own" : ""}`);
    const sheets = await lab.results(found, {}, engine);
    const words = [
      lab.narrate(found),
      ...found.runs.map(({ reduction }) => reduction?.notes ?? []),
    ];
    words.push(...found.shown.map(({ title }) => title ?? []));
    return {
      ...Object.fromEntries(sheets.map(({ name, columns }) => [name, Object.fromEntries(columns)])),
      runs: found.state.runs,
      said: plainText(words, "en") + plainText(words, "zh"),
    };
  }, own);
}

const wavy = (n, d) =>
  Array.from({ length: n }, (_, i) =>
    Array.from({ length: d }, (_, j) => 2 + Math.sin((i + 1) * (j + 1.3)) + (i % 2)),
  );

test("the presets' comparisons", async () => {
  const expected = {
    kernel: [-0.0029, 1],
    supervised: [0.8951, 1],
    factors: [0.3711, 0.8144],
  };
  for (const [preset, indices] of Object.entries(expected)) {
    const { runs } = await analyze(`preset=${preset}`);
    const found = runs.map((run) => run.adjustedRand);
    assertNear(found, indices, 1e-3);
  }
  const wide = await analyze("preset=kernel&kernel-width-b=1");
  assert.ok(wide.runs[1].adjustedRand < 0.01);
});

test("LDA, kernel PCA and PPCA of the wines", async () => {
  const lda = await analyze("reduce=lda&components=5");
  assertNear(lda.components.ratio, [0.6874788878860784, 0.31252111211392175]);
  assert.match(lda.said, /has seen the labels/);
  const kernel = await analyze("reduce=kernel-pca");
  assertNear(kernel.components.eigenvalue.slice(0, 2), [0.13917772215411459, 0.08488114027278018]);
  assert.match(kernel.said, /no loadings/);
  assertNear((await analyze("reduce=ppca")).reduction.noise, [0.5270160012362195]);
});

test("sparse PCA, MDS, ICA and NMF of the wines", async () => {
  const { w2 } = (await analyze("reduce=sparse-pca")).loadings;
  assertNear(w2, [0.672, 0, 0, 0, 0.151, 0, 0, 0, 0, 0.49, 0, 0, 0.535], 0.01);
  assertNear((await analyze("reduce=mds")).reduction.stress, [20857], 20);
  const { loadings } = await analyze("reduce=ica");
  const alcohol = [loadings.w1[0], loadings.w2[0]].map(Math.abs).sort();
  assertNear(alcohol, [0.0397, 0.3107], 0.002);
  // Multiplicative updates stop short of the optimum, which is 0.00644.
  const nmf = await analyze("reduce=nmf&standardize=false");
  const [error] = nmf.reduction["relative error"];
  assert.ok(error > 0.00643 && error < 0.02, `${error}`);
  assert.ok([...nmf.rows.part1, ...nmf.rows.part2].every((score) => score >= 0));
});

test("factor analysis of the wines does not depend on their units", async () => {
  const { loadings, rows } = await analyze("reduce=factor-analysis");
  assertNear(loadings.noise.slice(0, 4), [0.4664, 0.7632, 0.895, 0.842], 0.002);
  assertNear((await analyze("reduce=factor-analysis&standardize=false")).rows.f1, rows.f1, 1e-6);
});

test("a reducer that does not apply says why, and the method gets every column", async () => {
  const negative = tableOf([...wavy(5, 2), [1, -1]]);
  const cases = [
    ["reduce=lda", negative, /needs a label column/],
    ["reduce=lda", tableOf(wavy(4, 2), { classes: [..."aaaa"] }), /two or more classes/],
    ["reduce=nmf", negative, /“c2” has one in row 6/],
    ["reduce=nmf", tableOf(wavy(6, 3)), /turn off “Standardise”/],
    ["reduce=ica", tableOf(wavy(6, 301)), /at most 300 columns here, and this table has 301/],
    ["reduce=sparse-pca&penalty=1", tableOf(wavy(9, 3)), /fewer than 3 different points/],
    ["reduce=ppca", tableOf(wavy(6, 501)), /at most 500 columns/],
    ["reduce=factor-analysis", tableOf(wavy(6, 1)), /needs a second column/],
    [
      "reduce=factor-analysis&standardize=false",
      tableOf(wavy(6, 3).map((row) => row.map((value) => value * 1e-145))),
      /too large or too small/,
    ],
  ];
  for (const [query, table, reason] of cases) {
    const [asked, plain] = [
      await analyze(query, table),
      await analyze(query.replace(/reduce=[\w-]+/, "reduce=none"), table),
    ];
    assert.match(asked.said, reason);
    assert.deepEqual(asked.runs, plain.runs);
  }
});

test("every reducer copes with odd tables", async () => {
  const tables = {
    "two rows": wavy(2, 3),
    "one column": wavy(9, 1),
    "more columns than rows": wavy(4, 30),
    "constant and repeated columns": wavy(12, 2).map(([a, b]) => [a, a, 7, b]),
    "all zeros": wavy(6, 3).map((row) => row.fill(0)),
    "huge values": wavy(12, 3).map((row) => row.map((value) => value * 1e100)),
  };
  for (const [name, rows] of Object.entries(tables)) {
    const table = tableOf(rows, { classes: rows.map((_, i) => "ab"[i % 2]) });
    const k = name === "all zeros" ? 1 : 3;
    for (const reduce of REDUCERS) {
      for (const rest of ["standardize=false&components=50", "components=1&method=gmm"]) {
        const where = `${reduce}, ${rest}, ${name}`;
        const found = await analyze(`reduce=${reduce}&${rest}&k=${k}`, table).catch((error) =>
          assert.fail(`${where}: ${error.message}`),
        );
        const cells = Object.values(found.rows).flatMap((column) => [...column]);
        assert.ok(cells.every(Number.isFinite), where);
        assert.doesNotMatch(found.said, /NaN|undefined|Infinity/, where);
        assert.equal(found.runs[0].reduce === "none", found.said.includes("Not reduced"), where);
      }
    }
  }
});

test("a fit to the sample says so, follows its seed, and scores every row", async () => {
  for (const reduce of ["kernel-pca", "ica", "nmf"]) {
    const query = `source=tumors&standardize=false&reduce=${reduce}&sample=100`;
    const score = `${reducers[reduce].stem}1`;
    const { rows, said } = await analyze(query);
    assert.match(said, /fitted to a seeded sample of 100 rows/);
    assert.equal(rows[score].filter(Number.isFinite).length, 569);
    assert.deepEqual((await analyze(query)).rows[score], rows[score]);
    assert.notDeepEqual((await analyze(`${query}&sample-seed=1`)).rows[score], rows[score]);
  }
});

test("MDS of a sample gives what it gives for those rows alone, and leaves the rest blank", async () => {
  const all = wavy(150, 4);
  for (const method of ["kmeans", "gmm", "hac", "anomaly"]) {
    const query = `reduce=mds&standardize=false&sample=100&method=${method}`;
    const whole = await analyze(query, tableOf(all));
    assert.match(whole.said, /places only a seeded sample of 100 rows/);
    const placed = (_, i) => !Number.isNaN(whole.rows.mds1[i]);
    const alone = await analyze(query, tableOf(all.filter(placed)));
    for (const sheet of ["rows", "responsibilities"]) {
      for (const [name, column] of Object.entries(whole[sheet] ?? {})) {
        if (/^(row|c\d)$/.test(name)) continue;
        assert.deepEqual(column.filter(placed), alone[sheet][name], name);
        assert.deepEqual([column.length, column.filter(Number.isNaN).length], [150, 50], name);
      }
    }
    assert.deepEqual(whole.profiles, alone.profiles);
  }
  for (const view of Object.keys(views)) {
    const query = `reduce=mds&sample=100&method=anomaly&starts=1&view=${view}`;
    assert.doesNotMatch((await analyze(query, tableOf(all))).said, /NaN/);
  }
});

test("MDS takes 1,000 rows of a larger table", async () => {
  const { runs, said } = await analyze("reduce=mds&components=1", tableOf(wavy(1001, 1)));
  assert.match(said, /sample of 1000 rows/);
  assert.equal(
    runs[0].counts.reduce((sum, count) => sum + count),
    1000,
  );
});
