// The worksheets against cases worked by hand, and against their own printed arithmetic.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withScenes } from "../../tools/scenes.ts";
import anomaly from "../../www/demos/anomaly-by-hand/index.ts";
import gmm from "../../www/demos/gmm-by-hand/index.ts";
import hac from "../../www/demos/hac-by-hand/index.ts";
import kmeans from "../../www/demos/kmeans-by-hand/index.ts";
import plusPlus from "../../www/demos/kmeans-plus-plus-by-hand/index.ts";
import pca from "../../www/demos/pca-by-hand/index.ts";
import { plainText } from "../../www/text/phrase.ts";
import { assertNear } from "../near.mjs";

const at = (demo, step, keys = {}) =>
  withScenes(({ scene }) => scene(demo, String(new URLSearchParams({ ...keys, step }))));
const column = ({ page }, name) =>
  page.grids.flatMap(({ columns }) => columns).find((one) => one.name === name).cells;
const linesOf = ({ page }) =>
  page.workings.flatMap(({ lines }) =>
    lines.map(({ pieces, result }) =>
      [...pieces, ...(result ? ["=", result] : [])]
        .map((piece) => plainText([piece], "en"))
        .join("")
        .replace(/\\[,;:!]|\\Big|\s/g, "")
        .replace(/\{([=+]|\\cdot)\}/g, "$1"),
    ),
  );

const close = (actual, expected, slack = 1e-6) => assertNear(actual, expected, slack);

test("k-means on five points", async () => {
  const scenes = [];
  for (let step = 1; step <= 7; step++) scenes.push(await at(kmeans, step));
  close(
    scenes.map(({ state }) => state.distortion),
    [168, 68, 47, 36.667, 23.889, 10, 10],
    1e-3,
  );
  close(scenes[6].state.centers, [2, 11]);
  assert.deepEqual(column(scenes[0], "squared distance to centre 2"), [4, 0, 4, 64, 100]);
  assert.equal(linesOf(scenes[0]).at(-1), "J=0+0+4+64+100=168");
  assert.equal(linesOf(scenes[1])[0], "\\mu_2=\\dfrac{1}{4}(2+4+10+12)=7");
});

test("k-means++ on the rectangle, and its draws are the algorithm's", async () => {
  const scene = await at(plusPlus, 1);
  close(column(scene, "probability"), [0, 1 / 34, 16 / 34, 17 / 34]);
  close(column(scene, "cumulative"), [0, 1 / 34, 0.5, 1]);
  close((await at(plusPlus, 2, { picks: "(4, 1), (0, 1)" })).state.chosen, [3, 1]);
  for (let seed = 0; seed < 10; seed++) {
    const { state, points } = await at(plusPlus, 3, { picks: "", k: 3, seed });
    const run = await withScenes(async ({ engine }) =>
      (await engine.open("KMeansPlusPlus", points, { k: 3, seed })).end(),
    );
    assert.deepEqual(state.chosen, run.chosen);
  }
});

test("EM on four points", async () => {
  const [e, m] = [await at(gmm, 1), await at(gmm, 2)];
  close(column(e, "responsibility 1"), [0.982014, 0.880797, 0.119203, 0.017986]);
  close(column(m, "mean"), [0.655175, 3.344825]);
  close(column(m, "covariance 11"), [0.691447, 0.691447]);
  close([e.state.logLikelihood, m.state.logLikelihood], [-7.158187, -6.461856]);
});

test("PCA on four points, with either divisor", async () => {
  const { state } = await at(pca, "end");
  close(state.eigenvalues, [4.5, 0.5]);
  close(state.components.slice(0, 2), [Math.SQRT1_2, Math.SQRT1_2]);
  close([state.scores[0], state.scores[4], state.error], [2.12132, -2.12132, 0.5]);
  assert.match(linesOf(await at(pca, 3))[0], /=\\lambda\^2-5\\lambda\+2\.25$/);
  close((await at(pca, 3, { ddof: 1 })).state.eigenvalues, [6, 2 / 3]);
});

test("the four linkages on four points", async () => {
  const heights = {
    single: [1, 2, 4],
    complete: [1, 3, 7],
    average: [1, 2.5, 5.666667],
    ward: [1, 2.886751, 6.940221],
  };
  for (const [linkage, expected] of Object.entries(heights)) {
    close(column(await at(hac, "end", { linkage }), "height"), expected);
  }
  assert.deepEqual(column(await at(hac, 1, { linkage: "average" }), "ab"), [0, 2.5, 6.5]);
});

test("both anomaly models on two probes", async () => {
  const [full, diagonal] = [await at(anomaly, 4), await at(anomaly, 4, { covariance: "diagonal" })];
  close(column(full, "density"), [0.064355, 0.001179]);
  close(column(diagonal, "density"), [0.025883, 0.025883]);
  assert.deepEqual(
    [full.state.flagged, diagonal.state.flagged],
    [
      [false, true],
      [false, false],
    ],
  );
});

/** The value of printed arithmetic; undefined if it holds a symbol, a point or a matrix. */
function evaluate(tex) {
  let code = tex
    .replaceAll("−", "-")
    .replace(/(\d),(?=\d{3}\b)/g, "$1")
    .replaceAll("\\cdot", "*");
  code = code
    .replace(/\\dfrac\{/g, "frac{")
    .replaceAll("}{", ",")
    .replace(/\^\{([^}]*)\}/g, "**($1)");
  if (/(^|[^a-z])\((?:[^(),]+,)+[^(),]+\)/.test(code)) return;
  code = code
    .replace(/\|([^|]*)\|/g, "abs($1)")
    .replace(/[{[]/g, "(")
    .replace(/[}\]]/g, ")");
  code = code
    .replace(/([\d)]|\\pi)(?=\(|\\pi|\\sqrt|\\exp|abs)/g, "$1*")
    .replaceAll("^", "**")
    .replaceAll("\\", "");
  if (!/^(frac|sqrt|exp|min|max|abs|pi|[\d.,()*/+-])+$/.test(code)) return;
  const { sqrt, exp, min, max, abs, PI } = Math;
  const names = { frac: (a, b) => a / b, sqrt, exp, min, max, abs, pi: PI };
  return new Function(...Object.keys(names), `return ${code}`)(...Object.values(names));
}

const CLOUDS = [
  { points: "-3, -1/3, 0.5, 2, 7", two: "-1, 3" },
  { points: "(-1, 2), (0, -1/3), (3, 1), (4, 4), (2.5, -2)", two: "(-1, 1), (3, -1)" },
  {
    points: "(1, 0, 2), (-2, 1, 0), (3, 3, -1), (0, 4, 1), (2, -1, 5)",
    two: "(0, 1, 1), (2, -1, 0)",
  },
];

test("every line of printed arithmetic gives its printed result", async () => {
  const checked = new Map();
  for (const [d, { points, two }] of CLOUDS.entries()) {
    const cases = [
      [kmeans, { centers: two }],
      [plusPlus, { k: 3 }],
      ...(d < 2
        ? [
            [
              gmm,
              {
                means: two,
                weights: "1/4 3/4",
                covariances: d ? "[3 -1; -1 2] [4 1; 1 5]" : "2 5",
              },
            ],
          ]
        : []),
      ...[0, 1].map((ddof) => [pca, { ddof }]),
      ...["single", "complete", "average", "ward"].map((linkage) => [hac, { linkage }]),
      ...["full", "diagonal"].map((covariance) => [anomaly, { covariance, probes: two, ddof: 1 }]),
    ];
    for (const [demo, keys] of cases) {
      for (let step = 0; step <= (demo === pca ? 6 : 4); step++) {
        for (const line of linesOf(
          await at(demo, step, { ...keys, points, point: 2, digits: 8 }),
        )) {
          const [worked, result] = line.split("=").slice(-2).map(evaluate);
          if (worked === undefined || result === undefined) continue;
          assert.ok(
            Math.abs(worked - result) <= 1e-5 * Math.max(0.01, Math.abs(result)),
            `${line}: ${worked}`,
          );
          checked.set(demo, (checked.get(demo) ?? 0) + 1);
        }
      }
    }
  }
  assert.equal(checked.size, 6);
  for (const [demo, count] of checked) assert.ok(count >= 20, `${demo.title.en}: only ${count}`);
});

test("duplicates, one point, a line and extreme scales are worked to the end", async () => {
  const clouds = [
    ["5", "5"],
    ["(1, 2)", "(0, 0)"],
    ["0 0 0", "0"],
    ["(1, 1), (1, 1), (1, 1)", "(1, 1)"],
    ["(0.1, 0.2), (0.2, 0.4), (0.3, 0.6)", "(0, 1)"],
    ["(1, 5, 0), (2, 5, 0)", "(0, 1, 0)"],
    ["(1e9, 1e-30), (-1e9, 0), (0, 2e-30)", "(0, 1)"],
  ];
  for (const [points, one] of clouds) {
    const cases = [
      [kmeans, { centers: one }],
      [plusPlus, { k: 1 }],
      ...(one.split(",").length < 3 ? [[gmm, { means: one, weights: "1", covariances: "1" }]] : []),
      [pca, {}],
      [hac, { linkage: "ward" }],
      [anomaly, { probes: one }],
    ];
    for (const [demo, keys] of cases) {
      for (const step of [0, 1, 2, 3, 4, 5, "end"]) {
        const scene = await at(demo, step, { ...keys, points });
        const where = `${demo.title.en}, ${points}, step ${step}`;
        assert.equal(scene.mistake, null, where);
        const text = [...linesOf(scene), plainText(scene.page.narration, "zh")].join(" ");
        assert.doesNotMatch(text, /NaN|undefined|∞|–|\}\{0\}/, where);
      }
    }
  }
});

test("an empty cluster, a singular covariance and a collapse are named", async () => {
  const codes = ({ state }) => state.notices.map(({ code }) => code);
  const empty = await at(kmeans, 2, { preset: "empty-cluster" });
  close(empty.state.centers, [0.5, 10.5, 100]);
  assert.match(empty.page.workings[0].lines[0].note.en, /No points/);
  assert.deepEqual(codes(await at(anomaly, 3, { preset: "singular" })), ["redundant-features"]);
  assert.deepEqual(codes(await at(gmm, 2, { preset: "collapse" })), ["covariance-floor"]);
  assert.deepEqual(codes(await at(gmm, 2, { weights: "0 1" })), ["empty-component"]);
  assert.equal((await at(pca, 3, { preset: "collinear" })).state.eigenvalues[1], 0);
});

test("a start that does not suit the points is explained, with the name of its box", async () => {
  const cases = [
    [kmeans, { points: "1 2 3 4 5 6 7 8 9 10 11 12 13" }, /^Points: There are 13, .* room for 12/],
    [kmeans, { points: "1 2 3 4\n5 6 7 8" }, /4 coordinates/],
    [
      kmeans,
      { points: "(0, 0), (1, 1)", centers: "0 1 2" },
      /^Starting centres: .* the points have 2/,
    ],
    [kmeans, { points: "1" }, /There are 2, but only 1 point/],
    [plusPlus, { picks: "0" }, /0 is not a point's number/],
    [plusPlus, { picks: "2 2" }, /earlier centre/],
    [plusPlus, { picks: "1 2 3" }, /Raise K/],
    [plusPlus, { points: "1 1 2 2", k: 3 }, /only 2/],
    [gmm, { weights: "0.33 0.66" }, /^Weights: .* add up to 1/],
    [gmm, { covariances: "1 -1" }, /cannot be negative/],
    [gmm, { covariances: "1" }, /2 in all/],
    [gmm, { preset: "plane", covariances: "[1 2; 2 1] [1 0; 0 1]" }, /negative eigenvalue/],
    [pca, { points: "(1, 2)", ddof: 1 }, /With one point/],
    [anomaly, { epsilon: "0" }, /above 0/],
  ];
  for (const [demo, keys, cause] of cases) {
    const [notice] = (await at(demo, 1, keys)).state.notices;
    assert.equal(notice?.code, "bad-input", JSON.stringify(keys));
    assert.match(notice.message, cause);
  }
});
