import { faithful, iris, penguins } from "../../data/classics.ts";
import { oneStray } from "../../data/clustering.ts";
import { withColumns } from "../../data/data-set.ts";
import { ownPoints } from "../../data/own.ts";
import * as shapes from "../../data/shapes.ts";
import { choice, integer, type OptionValues, type Preset, rows, seed } from "../../shell/kit.ts";
import { seedings } from "../shared/clusters.ts";
import { EDITS, editOptions, probeOption, standardizeOption } from "../shared/points.ts";

export const sources = {
  faithful,
  iris: withColumns(iris, [2, 1]),
  penguins: withColumns(penguins, [0, 3]),
  blobs: shapes.blobs,
  unequal: shapes.unequal,
  stripes: shapes.stripes,
  rings: shapes.rings,
  moons: shapes.moons,
  stray: oneStray,
  uniform: shapes.uniform,
  rectangle: shapes.rectangle,
  "five-points": shapes.fivePoints,
  blank: shapes.blank,
  own: ownPoints({ columns: [2, 2], rows: [1, 20_000] }),
};

const start = { place: "toolbar", resets: ["centers"] } as const;
const everything = ["centers", "probe", ...EDITS];

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "faithful",
    place: "toolbar",
    resets: everything,
  }),
  k: integer({ label: "$K$", default: 3, min: 1, max: 10, ...start }),
  init: choice({
    label: { en: "Start", zh: "初始化" },
    choices: seedings,
    default: "uniform",
    ...start,
  }),
  seed: seed({ ...start, default: 12 }),
  standardize: standardizeOption(everything),
  /** Overrides `init` and `seed`. */
  centers: rows({ label: { en: "Starting centres", zh: "初始中心" }, cols: 2, most: 10 }),
  probe: probeOption,
  ...editOptions,
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "Five points on a line. Work out each move on paper, then step to check it.",
      zh: "直线上的五个点。先在纸上算出每一步，再单步运行核对。",
    },
    options: {
      source: "five-points",
      k: 2,
      centers: [
        [0, 0],
        [2, 0],
      ],
    },
  },
  "local-optimum": {
    title: { en: "Local optimum", zh: "局部最优" },
    about: {
      en: "Two centres end up sharing one blob, and one straddles two. Drag a centre across to free them.",
      zh: "两个中心挤在同一个点团里，另一个却横跨两团。把一个中心拖过去就能解开。",
    },
    options: {
      source: "blobs",
      k: 5,
      centers: [
        [-4.3, 2.9],
        [-2.4, 1.4],
        [-1.8, -2.8],
        [-0.6, 1],
        [2.2, -0.2],
      ],
    },
  },
  rectangle: {
    title: { en: "Stuck on four points", zh: "困在四个点上" },
    about: {
      en: "Top and bottom is a fixed point, although left and right is far better.",
      zh: "上下划分是一个不动点，尽管左右划分要好得多。",
    },
    options: {
      source: "rectangle",
      k: 2,
      centers: [
        [2, 0],
        [2, 1],
      ],
    },
  },
  "empty-cluster": {
    title: { en: "Empty cluster", zh: "空簇" },
    about: {
      en: "Centre 3 starts too far out to win a point, so it has no mean to move to.",
      zh: "中心 3 起点太远，分不到任何点，也就没有均值可去。",
    },
    options: {
      k: 3,
      centers: [
        [-0.6, -0.4],
        [0.2, 0.3],
        [-1.7, 1.9],
      ],
    },
    step: 1,
  },
  unscaled: {
    title: { en: "Unscaled units", zh: "未统一量纲" },
    about: {
      en: "Grams dwarf millimetres, so only body mass counts (note the axes). Turn on Standardise.",
      zh: "克的数值远大于毫米，于是只有体重起作用（注意坐标轴）。试试打开“标准化”。",
    },
    options: { source: "penguins", k: 3, init: "kmeans++", standardize: false },
    step: "end",
  },
  unequal: {
    title: { en: "Unequal sizes", zh: "大小悬殊" },
    about: {
      en: "Started on the three true centres, k-means still hands part of the big cluster to the small ones.",
      zh: "即使从三个真实中心出发，k-means 仍会把大簇的一部分划给小簇。",
    },
    options: {
      source: "unequal",
      k: 3,
      centers: [
        [0, -0.6],
        [-2.7, 2.5],
        [2.7, 2.5],
      ],
    },
    step: "end",
  },
  outlier: {
    title: { en: "An outlier", zh: "离群点" },
    about: {
      en: "Centre 1 sits on a lone stray, and two real groups share centre 2. No other split has a lower J.",
      zh: "中心 1 被一个离群点独占，两个真正的群只好共用中心 2。没有哪种划分的 J 更低。",
    },
    options: { source: "stray", k: 2, init: "farthest" },
    step: "end",
  },
  rings: {
    title: { en: "Rings", zh: "同心圆环" },
    about: {
      en: "Two centres can only cut the plane with a straight line, and no line parts the rings.",
      zh: "两个中心只能用一条直线切分平面，而没有哪条直线能分开两个圆环。",
    },
    options: { source: "rings", k: 2 },
    step: "end",
  },
};
