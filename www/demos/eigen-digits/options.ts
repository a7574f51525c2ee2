import { choice, integer, type OptionValues, type Preset, type Text } from "../../shell/kit.ts";
import { eigenOptions, newPicture } from "../shared/eigen/options.ts";
import { drawingOption } from "./drawing.ts";

const only = (digit: number): [string, Text] => [
  String(digit),
  { en: `Only the ${digit}s`, zh: `只看 ${digit}` },
];

export const options = {
  digit: choice<string>({
    label: { en: "Data", zh: "数据" },
    choices: {
      all: { en: "All digits", zh: "全部数字" },
      ...Object.fromEntries(Array.from({ length: 10 }, (_, digit) => only(digit))),
    },
    default: "all",
    place: "toolbar",
    ...newPicture,
  }),
  /** Counted from 1 among the digits in use, and round again past the last. */
  sample: integer({
    label: { en: "Picture", zh: "图像" },
    default: 31,
    min: 1,
    max: 10_000,
    onChange: "keep",
    resets: [...newPicture.resets, "drawing"],
  }),
  /** Overrides `sample`. */
  drawing: drawingOption,
  ...eigenOptions,
};

export type Options = OptionValues<typeof options>;

/** A preset that stops where `percents` of the variance is first kept. */
function keeping(percents: number, step: number): Preset<Options> {
  return {
    title: { en: `Keep ${percents}%`, zh: `保留 ${percents}%` },
    about: {
      en: `The fewest components that keep ${percents}% of the variance. Drag the dashed line to set another target.`,
      zh: `保留 ${percents}% 方差所需的最少主成分。拖动虚线可以换一个目标。`,
    },
    options: { view: "variance", share: percents / 100 },
    step,
  };
}

export const presets: Record<string, Preset<Options>> = {
  mean: {
    title: { en: "From the mean", zh: "从均值开始" },
    about: {
      en: "No components yet. Add them one by one, and watch the residual drain away.",
      zh: "还没有任何主成分。逐个加入，看残差一点点消失。",
    },
    options: {},
  },
  drawn: {
    title: { en: "A drawn 2", zh: "手写的 2" },
    about: {
      en: "Drawn small and in a corner, then scaled and centred as MNIST’s digits are.",
      zh: "写得又小又偏，再按 MNIST 的方式缩放、居中。",
    },
    options: {
      drawing: [
        [
          18, 22, 24, 14, 33, 11, 42, 14, 45, 23, 41, 35, 31, 47, 21, 55, 14, 55, 15, 49, 24, 47,
          35, 51, 45, 55, 54, 53,
        ],
      ],
    },
    step: 30,
  },
  "not-a-digit": {
    title: { en: "Not a digit", zh: "不是数字" },
    about: {
      en: "The components were made for digits. A star needs many more of them.",
      zh: "这些主成分是为数字准备的，重构五角星需要多得多的主成分。",
    },
    options: { drawing: [[50, 10, 76, 88, 9, 39, 91, 39, 24, 88, 50, 10]] },
    step: 30,
  },
  fifty: {
    title: { en: "Fifty numbers", zh: "五十个数" },
    about: {
      en: "Fifty scores in place of 784 pixels. Try other digits, and see the numbers stored.",
      zh: "用 50 个得分代替 784 个像素。换几个数字看看，并留意需保存的数的个数。",
    },
    options: {},
    step: 50,
  },
  ninety: keeping(90, 84),
  "ninety-five": keeping(95, 149),
  "ninety-nine": keeping(99, 323),
  map: {
    title: { en: "The map", zh: "数字地图" },
    about: {
      en: "Colours come from the labels, which PCA never saw. Drag the ring.",
      zh: "颜色来自标签，而 PCA 从未见过标签。请拖动圆环。",
    },
    options: { view: "map" },
    step: 2,
  },
  ones: {
    title: { en: "Only the 1s", zh: "只看 1" },
    about: {
      en: "PCA of the 1s alone. Drag the ring along the arch to turn the stroke.",
      zh: "只对数字 1 做 PCA。沿着拱形拖动圆环，笔画会随之转动。",
    },
    options: { view: "map", digit: "1" },
    step: 2,
  },
};
