import { iris } from "../../data/classics.ts";
import type { DataSet, Points } from "../../data/data-set.ts";
import { europe, ringRoad, usa } from "../../data/distances.ts";
import { ownPoints } from "../../data/own.ts";
import { choice, type OptionValues, type Preset, rows, seed } from "../../shell/kit.ts";

const MOST_ROWS = 200;

function everyTenth({ data, columns, labels, classes }: Points): Points {
  const values = data.values.filter((_, at) => Math.floor(at / data.cols) % 10 === 0);
  return {
    data: { ...data, values },
    columns,
    classes,
    labels: labels?.filter((_, i) => i % 10 === 0),
  };
}

const irises: DataSet = {
  title: { en: "15 irises", zh: "15 朵鸢尾花" },
  load: async (engine) => engine.memo(everyTenth, await iris.load(engine)),
};

export const sources = {
  europe,
  usa,
  "ring-road": ringRoad,
  iris: irises,
  own: ownPoints({ columns: [2, MOST_ROWS], rows: [3, MOST_ROWS] }),
};

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "europe",
    place: "toolbar",
    resets: ["edits", "placed"],
  }),
  init: choice({
    label: { en: "Start", zh: "起点" },
    choices: { classical: { en: "Classical", zh: "经典解" }, random: { en: "Random", zh: "随机" } },
    default: "classical",
    place: "toolbar",
    resets: ["placed"],
  }),
  seed: seed({ place: "toolbar", resets: ["placed"] }),
  /** Two row numbers, counted from 0, and the new distance between them. */
  edits: rows({
    label: { en: "Edited distances", zh: "修改过的距离" },
    cols: 3,
    most: 1000,
    resets: ["placed"],
  }),
  /** Where every point starts, once one has been dragged. */
  placed: rows({ label: { en: "Starting map", zh: "起始地图" }, cols: 2, most: MOST_ROWS }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  europe: {
    title: { en: "A map from a table", zh: "从里程表到地图" },
    about: {
      en: "No coordinates went in. Change a distance, or drag a city away and step.",
      zh: "输入中没有任何坐标。改一个距离，或者把一座城市拖走再单步执行。",
    },
    options: {},
  },
  "same-as-pca": {
    title: { en: "The same as PCA", zh: "与 PCA 相同" },
    about: {
      en: "These distances are Euclidean, so each dot starts inside its ring, which is PCA’s score.",
      zh: "这些是欧氏距离，所以起初每个点都恰好落在自己的圆圈里，圆圈就是 PCA 的得分。",
    },
    options: { source: "iris" },
  },
  "ring-road": {
    title: { en: "No map exists", zh: "不存在的地图" },
    about: {
      en: "Four stops on a ring road. One eigenvalue is negative: no dimension can hold these distances.",
      zh: "环路上的四个车站。有一个特征值为负：无论多少维都容不下这些距离。",
    },
    options: { source: "ring-road" },
  },
  typo: {
    title: { en: "One wrong number", zh: "一个写错的数" },
    about: {
      en: "Athens to Calais is typed as 317 km, not 3175, and Calais lands in the Alps. Stress steps bring it only halfway back.",
      zh: "雅典到加来的 3175 千米被写成了 317，加来落到了阿尔卑斯山。降低应力也只能把它拉回一半。",
    },
    options: { edits: [[0, 3, 317]] },
  },
  "local-minimum": {
    title: { en: "A folded map", zh: "折叠的地图" },
    about: {
      en: "From this random start, stress stops falling with Athens on the wrong side of Europe. Drag it across to Rome.",
      zh: "从这个随机起点出发，应力不再下降时，雅典还留在欧洲错误的一侧。试着把它拖到罗马那边。",
    },
    options: { init: "random", seed: 1 },
    step: "end",
  },
};
