import { ownPoints } from "../../data/own.ts";
import { tumors } from "../../data/tumors.ts";
import {
  choice,
  integer,
  number,
  type OptionValues,
  optional,
  type Preset,
  seed,
} from "../../shell/kit.ts";

/** Benign tumours in the validation set, and in the test set. The other 157 can train. */
export const HELD_OUT = 100;

const refit = { onChange: "end", resets: ["logEpsilon"] } as const;

export const sources = {
  tumors,
  own: ownPoints({ columns: [1, 100], rows: [5, 3000], classes: true }),
};

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "tumors",
    place: "toolbar",
    resets: ["logEpsilon"],
  }),
  covariance: choice({
    label: { en: "Model", zh: "模型" },
    choices: {
      diagonal: { en: "Per feature", zh: "逐特征" },
      full: { en: "Full Σ", zh: "全协方差" },
    },
    default: "full",
    place: "toolbar",
    ...refit,
  }),
  seed: seed({ default: 0, place: "toolbar", ...refit }),
  training: integer({
    label: { en: "Benign in training", zh: "训练集良性数" },
    default: 157,
    min: 2,
    max: 157,
    ...refit,
  }),
  contamination: integer({
    label: { en: "Malignant in training", zh: "训练集恶性数" },
    default: 0,
    min: 0,
    max: 100,
    ...refit,
  }),
  anomalies: integer({
    label: { en: "Malignant in each other set", zh: "验证集与测试集恶性数" },
    default: 10,
    min: 1,
    max: 50,
    ...refit,
  }),
  /** Where the threshold was left. It shows only at the step of the sweep that it belongs to. */
  logEpsilon: optional(
    number({
      label: "$\\log \\varepsilon$",
      default: 0,
      min: -1e150,
      max: 1e150,
      onChange: "keep",
    }),
  ),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  sweep: {
    title: { en: "Sweep from the start", zh: "从头扫描" },
    about: {
      en: "Each step moves ε past one more tumour. Watch precision and recall trade places.",
      zh: "每一步都让 ε 再越过一个肿瘤。留意精确率与召回率的此消彼长。",
    },
    options: {},
  },
  contaminated: {
    title: { en: "Anomalies in training", zh: "训练集混入异常" },
    about: {
      en: "The model has learnt that malignant tumours are ordinary, and they slide in among the benign.",
      zh: "模型把恶性肿瘤也当成了平常的样本，它们于是混进了良性肿瘤之中。",
    },
    options: { contamination: 20 },
    step: "end",
  },
  "few-samples": {
    title: { en: "Too few samples", zh: "样本太少" },
    about: {
      en: "25 tumours cannot fill 30 dimensions. Compare the per-feature model.",
      zh: "25 个肿瘤撑不满 30 维空间。请与逐特征模型比较。",
    },
    options: { training: 25 },
    step: "end",
  },
  "few-anomalies": {
    title: { en: "Two anomalies", zh: "只有两个异常" },
    about: {
      en: "With two positives in each set, the scores are mostly luck. Try a few seeds.",
      zh: "每个集合只有两个正例，得分多半靠运气。换几个种子试试。",
    },
    options: { anomalies: 2 },
    step: "end",
  },
};
