import { fill } from "../../../shell/kit.ts";
import { finish } from "./fitting.ts";
import type { Reducer } from "./reducer.ts";

const summary = {
  en: "Each column’s weight in {{k}} independent {{k|component|components}}",
  zh: "每一列在 {{k}} 个独立分量中的权重",
};

export const ica: Reducer = {
  title: { en: "ICA", zh: "ICA" },
  stem: "ic",
  axis: { en: "IC{{j}}", zh: "独立成分 {{j}}" },
  about: {
    en: "There are no shares: each component has variance 1, and their order is arbitrary.",
    zh: "没有方差占比：每个分量的方差都是 1，顺序也是任意的。",
  },
  uses: "the sample to fit",
  // It whitens by an SVD that cannot report progress.
  mostColumns: 300,
  async fit({ engine, data, rows, k }) {
    const run = await engine.open("Ica", rows, { components: k });
    const state = await finish(run);
    return {
      state,
      scores: await run.call("transform", data),
      summary: fill(summary, { k }),
      loadings: state.unmixing,
      lists: { "non-Gaussianity": state.nonGaussianity },
    };
  },
};
