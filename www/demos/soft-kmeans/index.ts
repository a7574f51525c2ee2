import { fixed, percent, short } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { aboutK } from "../shared/any-points.ts";
import { kmeansRecipe } from "../shared/cluster-results.ts";
import { nextKMeansMove } from "../shared/clusters.ts";
import { responsibilitySheet } from "../shared/mixture-results.ts";
import { columnsOf, counting, namesOf } from "../shared/sheets.ts";
import { panels } from "./panels.ts";
import { compute, type Options, options, type Scene, SWEEP } from "./scene.ts";
import { sentences } from "./strings.ts";

function move({ state, gap, k }: Scene, { epsilon }: Options): Phrase {
  const { labels, responsibilities } = state;
  if (!labels || !responsibilities) return sentences.start;
  const share =
    labels.reduce((sum, label, i) => sum + responsibilities[i * k + label], 0) / labels.length;
  const values = { epsilon: short(epsilon, 2), share: percent(share), gap: fixed(gap, 4) };
  return fill(sentences[state.stop ? "end" : state.phase], values);
}

export default defineDemo({
  chapter: "mixtures",
  title: { en: "From soft k-means to k-means", zh: "从软 k-means 到 k-means" },
  options,
  presets: {
    soft: {
      title: { en: "Soft edges", zh: "柔和的边界" },
      about: {
        en: "Points between centres are shared, which draws the centres together. Slide ε down.",
        zh: "位于中心之间的点被分摊，各中心因此彼此靠拢。把 ε 调小试试。",
      },
      options: { source: "three-blobs", k: 3, epsilon: 2 },
      step: "end",
    },
    hard: {
      title: { en: "Nearly k-means", zh: "几乎就是 k-means" },
      about: {
        en: "With a tiny ε, every responsibility is nearly 0 or 1. Go back and compare step by step.",
        zh: "ε 很小时，每个责任度都几乎是 0 或 1。可以退回去逐步比较。",
      },
      options: { source: "three-blobs", k: 3, epsilon: 0.001 },
      step: "end",
    },
    merged: {
      title: { en: "Centres merge", zh: "中心合并" },
      about: {
        en: "Each Gaussian is wider than the data, so all of them settle on its mean.",
        zh: "每个高斯分布都比整个数据还宽，于是全都落到数据的均值上。",
      },
      options: { source: "three-blobs", k: 3, epsilon: 5 },
      step: "end",
    },
  },
  compute,
  narrate: (scene, options) => [move(scene, options), aboutK(scene.k, options.k)],
  results: ({ points, state, hard, k, sweep }) => [
    responsibilitySheet(points, k, state),
    {
      name: "centres",
      columns: [
        counting("cluster", k),
        ...columnsOf(
          state.centers,
          namesOf(points).map((name) => `soft: ${name}`),
        ),
        ...columnsOf(
          hard.state.centers,
          namesOf(points).map((name) => `k-means: ${name}`),
        ),
      ],
    },
    {
      name: "sweep",
      columns: [
        ["epsilon", SWEEP],
        ["final distance", sweep],
      ],
    },
  ],
  recipes: async ({ points, hard }, _, engine) => [
    await kmeansRecipe(engine, points, hard.trace[0].centers),
  ],
  nextMove: ({ state }) => nextKMeansMove(state),
  layout: {
    wide: `"soft soft hard hard" 1fr "sweep sweep sweep gap" 115px / 1fr 1fr 0.7fr 1.3fr`,
    narrow: `"soft" 250px "hard" 250px "sweep" 125px "gap" auto / 1fr`,
  },
  panels,
});
