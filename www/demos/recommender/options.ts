import { ownPoints } from "../../data/own.ts";
import { movielens, sixFilms, threeCells } from "../../data/ratings.ts";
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

export const tables = {
  "six-films": sixFilms,
  "three-ratings": threeCells,
  own: ownPoints({ columns: [2, 10], rows: [2, 12], blanks: true }),
};

/** Well-known films to rate, by their numbers in MovieLens, a shelf at a time. */
export const SHELVES = [
  [99, 113, 0, 525, 213, 255],
  [137, 141, 195, 130, 214, 240],
  [705, 1008, 211, 783, 181, 343],
];

const { own, ...named } = tables;
const trained = { onChange: "keep" } as const;
const factors = { label: "$k$", min: 1, place: "toolbar", ...trained } as const;
const rate = {
  label: { en: "Rate $\\eta$", zh: "学习率 $\\eta$" },
  min: 0.0001,
  max: 1,
  log: true,
  ...trained,
};

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: { ...named, movielens, own },
    default: "six-films",
    place: "toolbar",
    resets: ["edits"],
  }),
  k: integer({ ...factors, default: 2, max: 4 }),
  rate: number({ ...rate, default: 0.05 }),
  // Tens of thousands of ratings call for more factors and smaller steps than a few dozen do.
  movielensK: integer({ ...factors, default: 20, max: 36 }),
  movielensRate: number({ ...rate, default: 0.01 }),
  penalty: number({
    label: { en: "Penalty $\\alpha$", zh: "惩罚 $\\alpha$" },
    default: 0.08,
    min: 0,
    max: 0.5,
    step: 0.01,
    ...trained,
  }),
  biases: toggle({ label: { en: "Biases", zh: "偏置" }, default: true, ...trained }),
  seed: seed(trained),
  /** Row and column, counted from 1, and stars. No stars is a blank. */
  edits: rows({
    label: { en: "Changed cells", zh: "改动的格子" },
    cols: 3,
    most: 120,
    place: "none",
    onChange: "end",
  }),
  /** The reader's own: film and stars. */
  ratings: rows({
    label: { en: "Your ratings", zh: "你的评分" },
    cols: 2,
    most: 100,
    place: "none",
    onChange: "end",
  }),
  shelf: integer({
    label: { en: "Films on offer", zh: "可评分的电影" },
    default: 1,
    min: 1,
    max: SHELVES.length,
    place: "none",
    ...trained,
  }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  filled: {
    title: { en: "Filled in", zh: "填满空白" },
    about: {
      en: "The zero-filled SVD takes every blank for a dislike. Click a cell to change it.",
      zh: "补零的 SVD 把每个空白都当成了差评。点击格子可以修改评分。",
    },
    options: {},
    step: "end",
  },
  "by-hand": {
    title: { en: "By hand", zh: "手算" },
    about: {
      en: "One factor, and every entry starts at 1. What belongs in the blank?",
      zh: "只有一个因子，所有分量都从 1 出发。空白处该填什么？",
    },
    options: { source: "three-ratings", k: 1, rate: 0.1, penalty: 0, biases: false },
  },
  "unrated-film": {
    title: { en: "An unrated film", zh: "无人评分的电影" },
    about: {
      en: "Nobody has rated Dumbo, so it stays at the origin, and gets each person’s usual rating.",
      zh: "没有人给《小飞象》评分，所以它停在原点，只能得到每个人的惯常分数。",
    },
    options: { edits: [1, 3, 4, 6].map((user) => [user, 6, 0]) },
    step: "end",
  },
  "rate-too-large": {
    title: { en: "Too large a rate", zh: "学习率太大" },
    about: {
      en: "Each step overshoots, and the next error is larger still.",
      zh: "每一步都迈过了头，下一次的误差就更大。",
    },
    options: { rate: 0.45 },
    step: "end",
  },
  movielens: {
    title: { en: "Real ratings", zh: "真实评分" },
    about: {
      en: "Every fifth rating is held out. Give some stars, and see your own list.",
      zh: "每五条评分留出一条。给几部电影打分，看看为你推荐什么。",
    },
    options: { source: "movielens" },
    step: "end",
  },
  overfit: {
    title: { en: "No penalty", zh: "不加惩罚" },
    about: {
      en: "The training error keeps falling while the held-out error turns up.",
      zh: "训练误差一路下降，留出误差却掉头上升。",
    },
    options: { source: "movielens", penalty: 0 },
    step: "end",
  },
};
