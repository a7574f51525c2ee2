import { short } from "../../../plot/format.ts";
import { fill } from "../../../shell/kit.ts";
import { finish, radiusOf, shareKept } from "./fitting.ts";
import type { Reducer } from "./reducer.ts";

const summary = {
  en: "At $\\sigma = {{width}}$, {{k}} {{k|component keeps|components keep}} **{{share}}** of the variance in feature space",
  zh: "$\\sigma = {{width}}$ 时，{{k}} 个分量保留了特征空间中 **{{share}}** 的方差",
};

export const kernelPca: Reducer = {
  title: { en: "Kernel PCA", zh: "核 PCA" },
  parameters: ["kernelWidth"],
  stem: "kpc",
  axis: { en: "kernel PC{{j}}", zh: "核主成分 {{j}}" },
  about: {
    en: "There are no loadings: a component weighs rows, not columns.",
    zh: "没有载荷：分量是对各行加权，而不是对各列。",
  },
  uses: "the sample to fit",
  mostRows: 1000,
  most: () => 20,
  async fit({ engine, data, rows, parameters, k, most }) {
    const width = parameters.kernelWidth * (await radiusOf(engine, rows));
    const run = await engine.open("KernelPca", rows, { components: most, width });
    const state = await finish(run);
    return {
      // The notice may concern only components that are not kept.
      state: state.eigenvalues?.[k - 1] ? { ...state, notices: [] } : state,
      scores: await run.call("transform", data, { components: k }),
      summary: fill(summary, { k, width: short(width, 2), share: shareKept(state.ratios, k) }),
      shares: state.ratios,
      lists: { eigenvalue: state.eigenvalues, ratio: state.ratios },
      figures: { width },
    };
  },
};
