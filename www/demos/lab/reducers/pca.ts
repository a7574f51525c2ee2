import { fill } from "../../../shell/kit.ts";
import { pcaRecipes } from "../../shared/pca-results.ts";
import { shareKept } from "./fitting.ts";
import type { Reducer } from "./reducer.ts";

const summary = {
  en: "Scree and loadings: {{k}} {{k|component keeps|components keep}} **{{share}}** of the variance",
  zh: "碎石图与载荷：{{k}} 个分量保留了 **{{share}}** 的方差",
};

export const pca: Reducer = {
  title: { en: "PCA", zh: "PCA" },
  stem: "pc",
  axis: { en: "PC{{j}}", zh: "主成分 {{j}}" },
  quick: true,
  async fit({ engine, data, k, most }) {
    const run = await engine.open("Pca", data, { components: most });
    const state = await run.end();
    return {
      state,
      scores: await run.call("transform", data, { components: k }),
      summary: fill(summary, { k, share: shareKept(state.ratios, k) }),
      shares: state.ratios,
      loadings: state.components,
      lists: { eigenvalue: state.eigenvalues, ratio: state.ratios },
      recipes: (engine, columns) => pcaRecipes(engine, data, { columns }),
    };
  },
};
