import { arch, loop, wave } from "../../data/beyond.ts";
import { iris } from "../../data/classics.ts";
import { fourPoints } from "../../data/clouds.ts";
import { ownPoints } from "../../data/own.ts";
import { short } from "../../plot/format.ts";
import { choice, integer, number, type OptionValues, type Preset, seed } from "../../shell/kit.ts";
import { EDITS, editOptions, standardizeOption } from "../shared/points.ts";

/** Two features are squeezed into a code of one number, and more into a code of two. */
export const sources = {
  arch,
  wave,
  loop,
  "four-points": fourPoints,
  iris,
  own: ownPoints({ columns: [2, 10], rows: [2, 400] }),
};

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "arch",
    place: "toolbar",
    resets: EDITS,
  }),
  network: choice({
    label: { en: "Network", zh: "网络" },
    choices: {
      linear: { en: "Linear", zh: "线性" },
      tanh: { en: "Tanh", zh: "Tanh" },
      deep: { en: "Deep", zh: "深层" },
    },
    default: "linear",
    buttons: true,
    place: "toolbar",
  }),
  seed: seed({ default: 1, place: "toolbar", onChange: "keep" }),
  units: integer({
    label: { en: "Units in a hidden layer", zh: "每个隐藏层的单元数" },
    default: 6,
    min: 1,
    max: 10,
    onChange: "keep",
  }),
  optimizer: choice({
    label: { en: "Update", zh: "更新方式" },
    choices: {
      adam: { en: "Adam", zh: "Adam" },
      gradient: { en: "Plain gradient", zh: "普通梯度下降" },
    },
    default: "adam",
  }),
  rate: number({
    label: { en: "Rate $\\eta$", zh: "学习率 $\\eta$" },
    default: 0.02,
    min: 0.001,
    max: 3,
    log: true,
    show: (rate) => short(rate, 2),
    onChange: "keep",
  }),
  standardize: standardizeOption(EDITS, false),
  ...editOptions,
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  linear: {
    title: { en: "Linear", zh: "线性网络" },
    about: {
      en: "The error falls to PCA’s and stops there, from any start.",
      zh: "无论从哪里出发，误差都降到 PCA 的水平，然后停住。",
    },
    options: {},
  },
  bent: {
    title: { en: "Bend along the arch", zh: "沿拱形弯曲" },
    about: {
      en: "It passes PCA’s line on the way, and then learns to bend.",
      zh: "它先经过 PCA 的直线，然后学会弯曲。",
    },
    options: { network: "tanh" },
  },
  wave: {
    title: { en: "A deep one on a wave", zh: "深层网络与波浪" },
    about: {
      en: "Two tanh layers on each side of the code. Drag a point, and it trains again.",
      zh: "编码两侧各有两个 tanh 层。拖动一个点，网络会重新训练。",
    },
    options: { source: "wave", network: "deep" },
    step: "end",
  },
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "The four points of chapter 5. Which error must it end on?",
      zh: "第 5 章的四个点。误差最终必然是多少？",
    },
    options: { source: "four-points" },
  },
  subspace: {
    title: { en: "The plane, not the axes", zh: "同一平面，不同的轴" },
    about: {
      en: "Roll the die. The error stays PCA’s, but the code’s grid is skewed anew each time.",
      zh: "掷一下骰子：误差始终等于 PCA 的误差，编码的网格却每次歪得不同。",
    },
    options: { source: "iris", seed: 0 },
    step: "end",
  },
  loop: {
    title: { en: "A closed loop", zh: "闭合的圆环" },
    about: {
      en: "One number cannot go round a circle without a break. Look for the gap.",
      zh: "一个数无法不间断地绕圆一周。找找缺口在哪里。",
    },
    options: { source: "loop", network: "deep" },
    step: "end",
  },
  "too-fast": {
    title: { en: "Too large a rate", zh: "学习率太大" },
    about: {
      en: "Each update overshoots by more than the last. Lower the rate.",
      zh: "每次更新都比上一次冲过头更多。请调低学习率。",
    },
    options: { optimizer: "gradient", rate: 1.1 },
    step: "end",
  },
};
