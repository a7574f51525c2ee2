import { iris, wine } from "../../data/classics.ts";
import { fourPoints } from "../../data/clouds.ts";
import { synthetic } from "../../data/data-set.ts";
import { holzinger, threeFactors } from "../../data/latent.ts";
import { ownPoints } from "../../data/own.ts";
import { blob } from "../../data/shapes.ts";
import { percent, short } from "../../plot/format.ts";
import {
  choice,
  integer,
  number,
  numbers,
  type OptionValues,
  type Preset,
  seed,
  toggle,
} from "../../shell/kit.ts";
import { standardizeOption } from "../shared/points.ts";

export const sources = {
  cloud: synthetic(
    { en: "A cloud (synthetic)", zh: "一团点（合成）" },
    { groups: [[40, blob(0, 0, 2.3, 0.65, 32)]], seed: 3 },
  ),
  "four-points": fourPoints,
  "three-factors": threeFactors,
  iris,
  holzinger,
  wine,
  own: ownPoints({ columns: [2, 16], rows: [5, 1000] }),
};

export const NOISE = { min: 0.001, max: 2 };

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "cloud",
    place: "toolbar",
    resets: ["start"],
  }),
  k: integer({ label: "$k$", default: 3, min: 1, max: 15, place: "toolbar", onChange: "end" }),
  holdNoise: toggle({
    label: { en: "Hold $\\sigma^2$", zh: "固定 $\\sigma^2$" },
    default: false,
    onChange: "end",
  }),
  /** In units of the mean variance of the columns. */
  noise: number({
    label: { en: "Held $\\sigma^2$ ÷ mean variance", zh: "固定的 $\\sigma^2$ ÷ 平均方差" },
    default: 0.5,
    ...NOISE,
    log: true,
    step: 0.001,
    show: (share) => short(share, 2),
    onChange: "end",
  }),
  missing: number({
    label: { en: "Blanks", zh: "空缺" },
    default: 0,
    min: 0,
    max: 0.6,
    step: 0.05,
    show: (share) => percent(share, 0),
    place: "toolbar",
    onChange: "keep",
  }),
  prior: toggle({ label: { en: "Pruning prior", zh: "剪枝先验" }, default: false }),
  init: choice({
    label: { en: "Start", zh: "初始化" },
    choices: { random: { en: "Random", zh: "随机" }, pca: { en: "Closed form", zh: "闭式解" } },
    default: "random",
    resets: ["start"],
  }),
  seed: seed({ default: 1, resets: ["start"] }),
  standardize: standardizeOption(["start"]),
  /** For two columns: w. Overrides `init` and `seed`. */
  start: numbers({ label: { en: "Starting w", zh: "初始的 w" }, most: 2 }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  "to-pca": {
    title: { en: "Towards PCA", zh: "趋向 PCA" },
    about: {
      en: "Drag the noise level down. The pull towards the mean fades, and the points drop straight onto the line.",
      zh: "把噪声水平往下拖。朝向均值的拉力逐渐消失，各点垂直地落到直线上。",
    },
    options: { init: "pca", holdNoise: true, noise: 0.8 },
    step: "end",
  },
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "Four points whose covariance has the eigenvalues 4.5 and 0.5.",
      zh: "四个点，其协方差的特征值是 4.5 和 0.5。",
    },
    options: { source: "four-points", init: "pca" },
  },
  blanks: {
    title: { en: "Missing cells", zh: "有空缺的表" },
    about: {
      en: "Three cells in ten are blank, so hardly a row is whole. EM finds the factors, and they fill the blanks.",
      zh: "三成的格子是空的，几乎没有一行是完整的。EM 照样找出因子，再用因子填补空缺。",
    },
    options: { source: "three-factors", missing: 0.3 },
  },
  "choose-k": {
    title: { en: "Too many components", zh: "成分过多" },
    about: {
      en: "Three factors made this data. The training likelihood always wants more; the held-out one does not.",
      zh: "数据由三个因子生成。训练似然总想要更多成分，留出似然却不然。",
    },
    options: { source: "three-factors", k: 9, init: "pca" },
  },
  prune: {
    title: { en: "A prior that prunes", zh: "会剪枝的先验" },
    about: {
      en: "Nine components start. Press Play, and watch those that cannot pay their penalty fade.",
      zh: "从九个成分开始。点击播放，看那些抵偿不了惩罚的成分逐渐消失。",
    },
    options: { source: "three-factors", k: 9, init: "pca", prior: true },
  },
  saddle: {
    title: { en: "Stuck on a saddle", zh: "困在鞍点" },
    about: {
      en: "w starts exactly along the second eigenvector, so EM never turns it, and can only shrink it. Nudge the arrow.",
      zh: "w 恰好从第二个特征向量的方向出发，EM 永远转不动它，只能让它缩短。轻轻拨一下箭头试试。",
    },
    options: { source: "four-points", start: [1, -1] },
    step: "end",
  },
};
