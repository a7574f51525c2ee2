import { choice, type OptionValues } from "../../shell/kit.ts";
import { defineWorksheet } from "../shared/worksheet/define.ts";
import { commonOptions, ddofOption, typed } from "../shared/worksheet/given.ts";
import { strings } from "./strings.ts";
import { work } from "./work.ts";

const options = {
  ...commonOptions("(12, 21), (11, 22), (8, 19), (9, 18)"),
  probes: typed(strings.probes, "(11.5, 21.5), (11.5, 18.5)", "keep"),
  epsilon: typed(strings.epsilon, "0.01", "keep"),
  covariance: choice({
    label: { en: "Model", zh: "模型" },
    choices: {
      diagonal: { en: "Per feature", zh: "逐特征" },
      full: { en: "Full", zh: "全协方差" },
    },
    default: "full",
    buttons: true,
    place: "toolbar",
    onChange: "keep",
  }),
  ddof: ddofOption,
};

export type Options = OptionValues<typeof options>;

export default defineWorksheet({
  title: { en: "Anomaly detection by hand", zh: "手算异常检测" },
  options,
  presets: {
    "one-feature": {
      title: { en: "One feature", zh: "单个特征" },
      about: {
        en: "The second probe is three standard deviations from the mean.",
        zh: "第二个探针离均值有三个标准差。",
      },
      options: { points: "2, 4, 4, 4, 5, 5, 7, 9", probes: "6, 11", point: 2 },
      step: 3,
    },
    singular: {
      title: { en: "Singular covariance", zh: "奇异的协方差" },
      about: {
        en: "Points on a line give the full model no density. The per-feature model still has one.",
        zh: "点共线时，全协方差模型没有密度，逐特征模型仍然有。",
      },
      options: { points: "(1, 2), (2, 4), (3, 6)", probes: "(2.5, 5), (2, 5)" },
      step: 3,
    },
  },
  work,
});
