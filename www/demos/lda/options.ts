import { eightPoints, longClasses } from "../../data/beyond.ts";
import { iris, penguins, wine } from "../../data/classics.ts";
import { withColumns } from "../../data/data-set.ts";
import { ownPoints } from "../../data/own.ts";
import { rings } from "../../data/shapes.ts";
import { choice, number, type OptionValues, optional, type Preset, rows } from "../../shell/kit.ts";
import { standardizeOption } from "../shared/points.ts";

/** Those with two features get a line to turn, and the others a comparison with PCA. */
export const sources = {
  "long-classes": longClasses,
  "eight-points": eightPoints,
  bills: { ...withColumns(penguins, [0, 1]), title: { en: "Penguin bills", zh: "企鹅的喙" } },
  rings,
  iris,
  wine,
  own: ownPoints({ columns: [2, 200], rows: [2, 10_000], classes: true }),
};

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "long-classes",
    place: "toolbar",
    resets: ["angle", "shifts"],
  }),
  standardize: {
    ...standardizeOption(["shifts"], false),
    onChange: "keep" as const,
    place: "toolbar" as const,
  },
  /** Of the line at step 0. Without it, the line is the first principal component. */
  angle: optional(
    number({ label: { en: "Starting angle", zh: "初始角度" }, default: 0, min: -180, max: 180 }),
  ),
  /** A class, counted from 0, and how far it has been moved along each axis. */
  shifts: rows({
    label: { en: "Moved classes", zh: "移动过的类" },
    cols: 3,
    most: 256,
    onChange: "keep",
  }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  "long-classes": {
    title: { en: "Two long classes", zh: "两个狭长的类" },
    about: {
      en: "The line of most variance mixes the classes. Turn it until they come apart.",
      zh: "方差最大的直线把两类混在了一起。转动它，直到两类分开。",
    },
    options: {},
  },
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "Work out $S_W^{-1}(\\mu_2 - \\mu_1)$ on paper, then step to check it.",
      zh: "先在纸上算出 $S_W^{-1}(\\mu_2 - \\mu_1)$，再单步运行核对。",
    },
    options: { source: "eight-points" },
  },
  "same-mean": {
    title: { en: "The same mean", zh: "均值相同" },
    about: {
      en: "LDA tells classes apart by their means alone, and these nearly coincide.",
      zh: "LDA 只靠均值来区分类别，而这两类的均值几乎重合。",
    },
    options: { source: "rings" },
    step: "end",
  },
  iris: {
    title: { en: "Iris", zh: "鸢尾花" },
    about: {
      en: "Three species give two directions, and the first does nearly all the work.",
      zh: "三个品种给出两个方向，而第一个方向几乎包办了一切。",
    },
    options: { source: "iris" },
  },
  wine: {
    title: { en: "Wine", zh: "葡萄酒" },
    about: {
      en: "Switch Standardise on and off. PCA’s map changes, and LDA’s does not.",
      zh: "试试切换“标准化”：PCA 的地图变了，LDA 的却不变。",
    },
    options: { source: "wine" },
    step: "end",
  },
};
