import type { OptionValues } from "../../shell/kit.ts";
import { defineWorksheet } from "../shared/worksheet/define.ts";
import { clusterOption, commonOptions, typed } from "../shared/worksheet/given.ts";
import { strings } from "./strings.ts";
import { work } from "./work.ts";

const options = {
  ...commonOptions("0, 1, 3, 4", 2),
  weights: typed(strings.weights, "1/2, 1/2"),
  means: typed(strings.means, "1, 3"),
  /** For each component a variance, or in the plane a 2×2 matrix. */
  covariances: typed(strings.covariances, "1, 1"),
  cluster: clusterOption,
};

export type Options = OptionValues<typeof options>;

export default defineWorksheet({
  title: { en: "EM by hand", zh: "手算 EM" },
  options,
  mostCols: 2,
  presets: {
    plane: {
      title: { en: "In the plane", zh: "二维情形" },
      about: {
        en: "A covariance is typed row by row. A single number stands for that multiple of the identity.",
        zh: "协方差矩阵逐行输入；只写一个数，则表示单位矩阵的这个倍数。",
      },
      options: {
        points: "(0, 0), (1, 2), (2, 0), (4, 3), (5, 5), (6, 3)",
        means: "(1, 1), (4, 4)",
        covariances: "[2 0; 0 2], [2 1; 1 2]",
      },
      step: 1,
    },
    collapse: {
      title: { en: "Collapse", zh: "坍缩" },
      about: {
        en: "Component 2 takes one point for itself, and its variance falls to the floor.",
        zh: "第 2 个分量独占一个点，它的方差跌到了下限。",
      },
      options: { points: "0, 1, 2, 10", means: "1, 10", cluster: 2 },
      step: 2,
    },
  },
  work,
  hasScript: true,
});
