import { faithful, iris, penguins } from "../../data/classics.ts";
import { typed, withColumns } from "../../data/data-set.ts";
import { ownPoints } from "../../data/own.ts";
import * as shapes from "../../data/shapes.ts";
import { short } from "../../plot/format.ts";
import {
  choice,
  integer,
  number,
  type OptionValues,
  type Preset,
  rows,
  seed,
  toggle,
} from "../../shell/kit.ts";
import { EDITS, editOptions, probeOption, standardizeOption } from "../shared/points.ts";

export const MOST_COMPONENTS = 6;

/** Fitted in one dimension: only its first column counts. */
export const LINE = "four-points";

export const sources = {
  faithful,
  iris: withColumns(iris, [2, 1]),
  penguins: withColumns(penguins, [0, 1]),
  stripes: shapes.stripes,
  unequal: shapes.unequal,
  blobs: shapes.blobs,
  moons: shapes.moons,
  [LINE]: typed(
    { en: "Four points", zh: "四个点" },
    [0, 1, 3, 4].map((x) => [x, 0]),
  ),
  blank: shapes.blank,
  own: ownPoints({ columns: [2, 2], rows: [1, 5000] }),
};

const display = { onChange: "keep" } as const;

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "faithful",
    place: "toolbar",
    resets: ["start", "probe", ...EDITS],
  }),
  k: integer({
    label: "$K$",
    default: 2,
    min: 1,
    max: MOST_COMPONENTS,
    place: "toolbar",
    resets: ["start"],
  }),
  covariance: choice({
    label: { en: "Covariance", zh: "协方差" },
    choices: {
      full: { en: "Full Σ", zh: "全协方差" },
      tied: { en: "Tied Σ", zh: "共享协方差" },
      diagonal: { en: "Diagonal Σ", zh: "对角协方差" },
      spherical: { en: "Spherical Σ", zh: "球形协方差" },
    },
    default: "full",
    place: "toolbar",
    onChange: "keep",
  }),
  init: choice({
    label: { en: "Start", zh: "初始化" },
    choices: {
      uniform: { en: "Start anywhere", zh: "任意位置初始化" },
      samples: { en: "Start on samples", zh: "随机样本初始化" },
      kmeans: { en: "Start from k-means", zh: "k-means 初始化" },
    },
    default: "uniform",
    resets: ["start"],
  }),
  seed: seed({ default: 11, resets: ["start"] }),
  standardize: standardizeOption(["start", "probe", ...EDITS]),
  /** Overrides `init` and `seed`. Weight, x, y, two standard deviations, and the first one's angle. */
  start: rows({
    label: { en: "Starting components", zh: "初始分量" },
    cols: 6,
    most: MOST_COMPONENTS,
  }),
  floor: number({
    label: { en: "Variance floor", zh: "方差下限" },
    default: 1e-6,
    min: 1e-12,
    max: 0.1,
    log: true,
    show: (floor) => short(floor, 2),
    onChange: "end",
  }),
  labels: choice({
    label: { en: "Labels", zh: "标签" },
    choices: { soft: { en: "Soft labels", zh: "软标签" }, hard: { en: "Hard", zh: "硬标签" } },
    default: "soft",
    buttons: true,
    ...display,
  }),
  contours: toggle({
    label: { en: "Density contours", zh: "密度等高线" },
    default: true,
    ...display,
  }),
  compare: toggle({
    label: { en: "Compare $K$ by BIC", zh: "用 BIC 比较 $K$" },
    default: false,
    ...display,
  }),
  probe: probeOption,
  ...editOptions,
};

export type Options = OptionValues<typeof options>;

const round = (x: number, y: number, deviation: number) => [1, x, y, deviation, deviation, 0];

export const presets: Record<string, Preset<Options>> = {
  "poor-start": {
    title: { en: "A poor start", zh: "很差的起点" },
    about: {
      en: "Both Gaussians start beside the data. Watch them stretch, then slide apart.",
      zh: "两个高斯分布都从数据旁边出发。看它们先拉长，再各自滑向一端。",
    },
    options: { start: [round(-0.75, 0.95, 0.45), round(0.35, -1.1, 0.45)] },
  },
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "Four points on a line. Work out one round on paper, then step to check it.",
      zh: "直线上的四个点。先在纸上算一轮，再单步运行核对。",
    },
    options: { source: LINE, start: [round(1, 0, 1), round(3, 0, 1)] },
  },
  "kmeans-fails": {
    title: { en: "Where k-means fails", zh: "k-means 失败之处" },
    about: {
      en: "The start is k-means’ final answer, which cuts across the stripes. EM turns it round.",
      zh: "起点就是 k-means 的最终结果，它把条带拦腰切断。EM 能把它扭转过来。",
    },
    options: { source: "stripes", k: 3, init: "kmeans", seed: 0, contours: false },
  },
  "choose-k": {
    title: { en: "Choosing K", zh: "选择 K" },
    about: {
      en: "More components fit better, but BIC charges for each. Click a dot on its curve to see that fit.",
      zh: "分量越多拟合越好，但 BIC 对每个分量都要收费。点击曲线上的点，查看对应的拟合。",
    },
    options: { init: "kmeans", seed: 0, compare: true },
    step: "end",
  },
  curved: {
    title: { en: "Curved clusters", zh: "弯曲的簇" },
    about: {
      en: "Two moons take many Gaussians. The density is good, but its components are not the clusters.",
      zh: "两弯月牙要用许多个高斯分布来拼。密度拟合得不错，但分量并不等于簇。",
    },
    options: { source: "moons", k: 6, init: "kmeans", seed: 0, compare: true },
    step: "end",
  },
  collapse: {
    title: { en: "Collapse", zh: "坍缩" },
    about: {
      en: "Component 3 starts near one stray point, and shrinks onto it. Only the floor stops ℓ going to infinity.",
      zh: "分量 3 从一个孤立点附近出发，最后缩到这个点上。全靠方差下限，ℓ 才没有趋于无穷。",
    },
    options: {
      k: 3,
      painted: [[-1.4, 1.5]],
      start: [round(-1.25, -1.2, 0.4), round(0.7, 0.7, 0.4), round(-0.9, 1.1, 0.25)],
    },
  },
  twins: {
    title: { en: "Twin starts", zh: "相同的起点" },
    about: {
      en: "Two identical components, one on top of the other, can never part. Drag one aside.",
      zh: "两个完全相同的分量叠在一起，永远分不开。把其中一个拖开试试。",
    },
    options: { start: [round(0.3, -0.5, 0.5), round(0.3, -0.5, 0.5)] },
  },
  "local-optimum": {
    title: { en: "Local maximum", zh: "局部极大值" },
    about: {
      en: "Two components share one blob, and one spans two. Drag a spare one across.",
      zh: "两个分量挤在同一个点团里，另一个却横跨两团。把多余的那个拖过去试试。",
    },
    options: {
      source: "blobs",
      k: 5,
      seed: 0,
      start: [
        round(-4, 2.4, 0.5),
        round(-2.8, 1.4, 0.5),
        round(-3, -1.5, 0.5),
        round(0, 0.5, 0.5),
        round(3, 0, 0.5),
      ],
    },
    step: "end",
  },
};
