// The lab's whole pipelines and its exported tables, against scikit-learn 1.9 and SciPy.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withScenes } from "../../tools/scenes.ts";
import lab from "../../www/demos/lab/index.ts";
import { tableOf } from "../tables.mjs";

const assertRelative = (actual, expected) =>
  assert.ok(Math.abs(actual / expected - 1) < 1e-9, `${actual} is not ${expected}`);
const runsOf = (query) => withScenes(async ({ scene }) => (await scene(lab, query)).state.runs);

/** Each sheet as an object of columns. */
function sheetsOf(query) {
  return withScenes(async ({ scene, engine }) => {
    const sheets = await lab.results(await scene(lab, query), {}, engine);
    return Object.fromEntries(
      sheets.map(({ name, columns }) => [name, Object.fromEntries(columns)]),
    );
  });
}

test("the comparisons in the presets", async () => {
  const [unscaled, standardized] = await runsOf("preset=scaling");
  assertRelative(unscaled.figures.distortion, 2370689.686782969);
  assertRelative(unscaled.adjustedRand, 0.37111371823084754);
  assertRelative(standardized.figures.distortion, 1277.9284888446423);
  assertRelative(standardized.adjustedRand, 0.8974949815093207);
  const [kmeans, mixture] = await runsOf("preset=shapes");
  assertRelative(kmeans.adjustedRand, 0.7302382722834697);
  assertRelative(mixture.adjustedRand, 0.9038742317748124);
});

test("wine, standardised, reduced and cut by each linkage", async () => {
  const expected = {
    ward: 0.8960646870999063,
    average: 0.7693395662660879,
    complete: 0.6583461164879671,
    single: 0.00277324863465752,
  };
  for (const [linkage, index] of Object.entries(expected)) {
    assertRelative((await runsOf(`method=hac&linkage=${linkage}&step=end`))[0].adjustedRand, index);
  }
});

test("the least likely wines are flagged", async () => {
  const { rows } = await sheetsOf("reduce=none&method=anomaly&flag=0.02&step=end");
  assert.deepEqual([...rows.row.filter((_, i) => rows.flagged[i])], [70, 74, 96, 122]);
});

test("a tree of a sample leaves the other rows blank, and k-means does not", async () => {
  const sheets = await sheetsOf("source=tumors&compare=true&method-b=hac&sample=200&step=end");
  const labeled = (column) => column.filter((cluster) => cluster >= 1).length;
  assert.deepEqual([sheets.rows["cluster-a"], sheets.rows["cluster-b"]].map(labeled), [569, 200]);
  for (const side of ["a", "b"]) {
    const sizes = [1, 2, 3].map(
      (k) => sheets.rows[`cluster-${side}`].filter((c) => c === k).length,
    );
    assert.deepEqual([...sheets[`profiles-${side}`].size], sizes);
    const totals = [1, 2, 3].map((k) =>
      sheets[`confusion-${side}`][`cluster ${k}`].reduce((a, b) => a + b),
    );
    assert.deepEqual(totals, sizes);
  }
});

test("two runs refuse a table that only one has room for", () => {
  const own = { ...tableOf([[0, 0]]), values: new Float64Array(25_000_002) };
  const compare = ({ scene }) => scene(lab, "source=own&compare=true");
  return assert.rejects(withScenes(compare, own), {
    code: "too-large",
    message: /25,000,000 cells/,
  });
});
