import { percent } from "../../../plot/format.ts";
import { fill } from "../../../shell/kit.ts";
import { finish } from "./fitting.ts";
import { factorLimits } from "./ppca.ts";
import type { Reducer } from "./reducer.ts";

const summary = {
  en: "{{k}} {{k|factor explains|factors explain}} **{{share}}** of the average column",
  zh: "{{k}} 个因子平均解释了每列 **{{share}}** 的方差",
};

export const factorAnalysis: Reducer = {
  title: { en: "Factor analysis", zh: "因子分析" },
  parameters: ["rotation"],
  stem: "f",
  axis: { en: "factor {{j}}", zh: "因子 {{j}}" },
  about: {
    en: "A loading is a correlation. Noise is the share that a column has to itself.",
    zh: "载荷就是相关系数；噪声是一列独有的那部分方差。",
  },
  ...factorLimits,
  async fit({ engine, data, parameters: { rotation }, k }) {
    // The scores do not depend on units, so standardising only makes the loadings readable.
    const options = { components: k, rotation, standardize: true, tol: 1e-8, maxIter: 1000 };
    const run = await engine.open("FactorAnalysis", data, options);
    const state = await finish(run);
    const share = state.communalities.reduce((sum, part) => sum + part) / data.cols;
    return {
      state,
      scores: await run.call("transform", data),
      summary: fill(summary, { k, share: percent(share) }),
      loadings: state.loadings,
      noise: state.noise,
      figures: { "mean communality": share, "log likelihood": state.logLikelihood },
    };
  },
};
