import { percent } from "../../../plot/format.ts";
import { fill } from "../../../shell/kit.ts";
import { finish, radiusOf } from "./fitting.ts";
import type { Reducer } from "./reducer.ts";

const summary = {
  en: "{{nonzero}} of {{all}} loadings are left, and keep **{{share}}** of the variance",
  zh: "{{all}} 个载荷中剩下 {{nonzero}} 个，保留了 **{{share}}** 的方差",
};

export const sparsePca: Reducer = {
  title: { en: "Sparse PCA", zh: "稀疏 PCA" },
  parameters: ["penalty"],
  stem: "spc",
  axis: { en: "sparse PC{{j}}", zh: "稀疏主成分 {{j}}" },
  about: {
    en: "The components are not orthogonal, so they have no separate shares.",
    zh: "各分量并不正交，所以没有各自的方差占比。",
  },
  async fit({ engine, data, parameters, k }) {
    // In units of a typical column's deviation, so that one slider suits every table.
    const penalty = (parameters.penalty * (await radiusOf(engine, data))) / Math.sqrt(data.cols);
    const run = await engine.open("SparsePca", data, { components: k, penalty });
    const state = await finish(run);
    const { nonzero, kept } = state;
    return {
      state,
      scores: await run.call("transform", data, {}),
      summary: fill(summary, { nonzero, all: k * data.cols, share: percent(kept) }),
      loadings: state.components,
      figures: { penalty, nonzero, kept },
    };
  },
};
