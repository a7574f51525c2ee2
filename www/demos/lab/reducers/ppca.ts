import { short } from "../../../plot/format.ts";
import { fill } from "../../../shell/kit.ts";
import { finish } from "./fitting.ts";
import type { Reducer } from "./reducer.ts";

const summary = {
  en: "{{k}} {{k|component|components}}, and noise of variance **{{noise}}** in every column",
  zh: "{{k}} 个分量，外加每一列上方差为 **{{noise}}** 的噪声",
};

/** Both factor models leave a dimension for the noise, and start from an unsliced eigenproblem. */
export const factorLimits: Pick<Reducer, "most" | "mostColumns"> = {
  most: ({ data }) => data.cols - 1,
  mostColumns: 500,
};

export const ppca: Reducer = {
  title: { en: "Probabilistic PCA", zh: "概率 PCA" },
  stem: "z",
  axis: { en: "latent z{{j}}", zh: "隐变量 z{{j}}" },
  about: {
    en: "PCA’s directions, each as long as the spread that the noise does not explain.",
    zh: "方向与 PCA 相同，长度是噪声解释不了的那部分标准差。",
  },
  ...factorLimits,
  async fit({ engine, data, k }) {
    const run = await engine.open("Ppca", data, { components: k });
    const state = await finish(run);
    return {
      state,
      scores: await run.call("transform", data),
      summary: fill(summary, { k, noise: short(state.noise, 3) }),
      loadings: state.loadings,
      lists: { strength: state.strengths },
      figures: { noise: state.noise, "log likelihood": state.logLikelihood },
    };
  },
};
