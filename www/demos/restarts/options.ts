import { faithful } from "../../data/classics.ts";
import { islands } from "../../data/clustering.ts";
import { ownPoints } from "../../data/own.ts";
import { blobs, rectangle, uniform } from "../../data/shapes.ts";
import {
  choice,
  integer,
  type OptionValues,
  optional,
  type Preset,
  seed,
} from "../../shell/kit.ts";
import { seedings } from "../shared/clusters.ts";
import { standardizeOption } from "../shared/points.ts";

export const sources = {
  islands,
  blobs,
  faithful,
  uniform,
  rectangle,
  own: ownPoints({ columns: [2, 2], rows: [1, 5000] }),
};

const MOST_RUNS = 300;
const batch = { resets: ["run"], onChange: "end" } as const;

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "islands",
    place: "toolbar",
    ...batch,
  }),
  k: integer({ label: "$K$", default: 8, min: 1, max: 10, place: "toolbar", ...batch }),
  init: choice({
    label: { en: "Start", zh: "初始化" },
    choices: seedings,
    default: "samples",
    place: "toolbar",
    ...batch,
  }),
  runs: integer({
    label: { en: "Runs $R$", zh: "运行次数 $R$" },
    default: 100,
    min: 1,
    max: MOST_RUNS,
    log: true,
    ...batch,
  }),
  seed: seed(batch),
  standardize: { ...standardizeOption([]), ...batch },
  show: choice({
    label: { en: "Show", zh: "显示" },
    choices: { best: { en: "Best", zh: "最好" }, worst: { en: "Worst", zh: "最差" } },
    default: "best",
    place: "none",
    ...batch,
  }),
  /** Counted from 1. Overrides `show`. */
  run: optional(
    integer({
      label: { en: "Run to replay", zh: "重放的运行" },
      default: 1,
      min: 1,
      max: MOST_RUNS,
    }),
  ),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  best: {
    title: { en: "The best run", zh: "最好的一次" },
    about: {
      en: "One centre on each island. Lower the number of runs, and see when this end is lost.",
      zh: "每座小岛上恰有一个中心。减少运行次数，看看何时会错过这个结果。",
    },
    options: { show: "best" },
    step: "end",
  },
  worst: {
    title: { en: "The worst run", zh: "最差的一次" },
    about: {
      en: "This run converged too. Some centres share an island, and others are stuck at sea.",
      zh: "这次运行同样收敛了：有的中心挤在同一座岛上，有的困在几座岛之间。",
    },
    options: { show: "worst" },
    step: "end",
  },
  "plus-plus": {
    title: { en: "With k-means++", zh: "改用 k-means++" },
    about: {
      en: "Better starts move the pile to the left, but some runs still get stuck.",
      zh: "更好的起点让直方图整体左移，但仍有一些运行会卡住。",
    },
    options: { init: "kmeans++" },
    step: "end",
  },
  "no-clusters": {
    title: { en: "No clusters", zh: "没有簇" },
    about: {
      en: "Without real groups there are many fixed points, all about as good as each other.",
      zh: "数据不成群时，不动点很多，而且好坏都差不多。",
    },
    options: { source: "uniform" },
    step: "end",
  },
};
