import { islands, outliers } from "../../data/clustering.ts";
import { ownPoints } from "../../data/own.ts";
import { blobs, fivePoints, rectangle, uniform } from "../../data/shapes.ts";
import { choice, integer, type OptionValues, type Preset, seed } from "../../shell/kit.ts";
import { EDITS, editOptions, standardizeOption } from "../shared/points.ts";

export const sources = {
  islands,
  blobs,
  outliers,
  uniform,
  rectangle,
  "five-points": fivePoints,
  own: ownPoints({ columns: [2, 2], rows: [1, 2000] }),
};

export const racers = {
  samples: { en: "Uniform sampling", zh: "均匀抽样" },
  "kmeans++": { en: "k-means++", zh: "k-means++" },
  farthest: { en: "Always the farthest", zh: "总选最远点" },
};

export const RACE_SEEDS = 100;

const shown = ["racer", "run"];

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "islands",
    place: "toolbar",
    resets: [...shown, ...EDITS],
  }),
  k: integer({ label: "$K$", default: 8, min: 1, max: 10, place: "toolbar", resets: shown }),
  seed: seed({ place: "toolbar", resets: shown }),
  standardize: standardizeOption([...shown, ...EDITS]),
  /** With `run`, which end of the race is on show. */
  racer: choice({
    label: { en: "Method on show", zh: "显示的方法" },
    choices: racers,
    default: "kmeans++",
    place: "none",
    onChange: "keep",
  }),
  run: integer({
    label: { en: "Run on show", zh: "显示的运行" },
    default: 1,
    min: 1,
    max: RACE_SEEDS,
    place: "none",
    onChange: "keep",
  }),
  ...editOptions,
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "The first centre is at 0. Work out each point's chance of being the second.",
      zh: "第一个中心在 0 处。算一算每个点成为第二个中心的概率。",
    },
    options: { source: "five-points", k: 2, seed: 6 },
    step: 1,
  },
  race: {
    title: { en: "The race", zh: "起点大比拼" },
    about: {
      en: "Each method starts 100 runs of k-means. Further left is better; click a bar to see one.",
      zh: "每种方法各启动 100 次 k-means。越靠左越好；点击柱子可查看其中一次。",
    },
    options: { racer: "samples" },
    step: "end",
  },
  outliers: {
    title: { en: "Outliers", zh: "离群点" },
    about: {
      en: "Always taking the farthest point wastes centres on strays. Sampling mostly passes them by.",
      zh: "总选最远点会把中心浪费在离群点上，抽样则大多会绕开它们。",
    },
    options: { source: "outliers", k: 3, racer: "farthest" },
    step: "end",
  },
  rectangle: {
    title: { en: "Rectangle", zh: "矩形四角" },
    about: {
      en: "In the long run, uniform sampling ends badly one time in 3, and k-means++ one time in 34.",
      zh: "长期来看，均匀抽样每 3 次有 1 次结果不好，k-means++ 每 34 次才有 1 次。",
    },
    options: { source: "rectangle", k: 2 },
    step: "end",
  },
};
