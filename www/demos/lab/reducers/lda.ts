import { fill } from "../../../shell/kit.ts";
import { finish, shareKept } from "./fitting.ts";
import type { Reducer } from "./reducer.ts";

const strings = {
  summary: {
    en: "{{k}} {{k|direction holds|directions hold}} **{{share}}** of the separation between the classes",
    zh: "{{k}} 个方向包含了类别间 **{{share}}** 的分离度",
  },
  noLabels: {
    en: "LDA needs a label column with two or more classes, and this table has none.",
    zh: "LDA 需要至少有两个类别的标签列，而这张表没有。",
  },
};

export const lda: Reducer = {
  title: { en: "LDA", zh: "LDA" },
  stem: "ld",
  axis: { en: "LD{{j}}", zh: "判别方向 {{j}}" },
  caution: {
    en: "LDA has seen the labels, which flatters the agreement.",
    zh: "LDA 看过标签，所以一致性偏高。",
  },
  most: ({ data, known }) => Math.min(data.cols, (known?.names.length ?? 0) - 1),
  objection: ({ subject }) => (subject.known ? null : strings.noLabels),
  async fit({ engine, subject, data, k, most }) {
    const labels = subject.known?.labels ?? [];
    const run = await engine.open("Lda", data, { labels, components: most });
    const state = await finish(run);
    return {
      state,
      scores: await run.call("transform", data, { components: k }),
      summary: fill(strings.summary, { k, share: shareKept(state.ratios, k) }),
      shares: state.ratios,
      loadings: state.components,
      lists: { eigenvalue: state.eigenvalues, ratio: state.ratios },
    };
  },
};
