import type { OptionValues } from "../../shell/kit.ts";
import { defineWorksheet } from "../shared/worksheet/define.ts";
import { commonOptions, ddofOption } from "../shared/worksheet/given.ts";
import { work } from "./work.ts";

const options = { ...commonOptions("(12, 21), (11, 22), (8, 19), (9, 18)"), ddof: ddofOption };

export type Options = OptionValues<typeof options>;

export default defineWorksheet({
  title: { en: "PCA by hand", zh: "手算 PCA" },
  options,
  presets: {
    collinear: {
      title: { en: "Points on a line", zh: "共线的点" },
      about: {
        en: "The determinant is 0, so one eigenvalue is 0, and one score rebuilds each point exactly.",
        zh: "行列式为 0，所以有一个特征值为 0，一个得分就能精确重构每个点。",
      },
      options: { points: "(1, 2), (2, 4), (3, 6)" },
      step: 3,
    },
    square: {
      title: { en: "Equal eigenvalues", zh: "特征值相等" },
      about: {
        en: "The variance is the same in every direction, so any two perpendicular directions are right.",
        zh: "各个方向的方差都一样，任何两个互相垂直的方向都是正确答案。",
      },
      options: { points: "(1, 1), (1, -1), (-1, 1), (-1, -1)" },
      step: 4,
    },
  },
  work,
  hasScript: true,
});
