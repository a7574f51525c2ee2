import { faithful } from "../../data/classics.ts";
import { synthetic, typed } from "../../data/data-set.ts";
import { ownPoints } from "../../data/own.ts";
import { tenPenguins } from "../../data/penguin-samples.ts";
import * as shapes from "../../data/shapes.ts";
import type { Shape } from "../../engine/generated/bindings.js";
import {
  choice,
  number,
  numbers,
  type OptionValues,
  optional,
  type Preset,
  toggle,
} from "../../shell/kit.ts";
import { linkageOption } from "../shared/linkage.ts";
import { EDITS, editOptions, standardizeOption } from "../shared/points.ts";

const onALine = (xs: number[]) => xs.map((x) => [x, 0]);
const STONES = [-1.4, -1, -0.62, -0.2, 0.2, 0.6, 1.02, 1.4];

export const sources = {
  "ten-penguins": tenPenguins,
  "four-points": typed({ en: "Four points", zh: "四个点" }, onALine([0, 1, 3, 7])),
  "even-points": typed({ en: "Evenly spaced", zh: "等间距的点" }, onALine([0, 1, 2, 3])),
  bridge: synthetic(
    { en: "Two clouds and a bridge", zh: "两团点与一座桥" },
    {
      seed: 0,
      groups: [
        [26, shapes.blob(-2.5, 0, 0.55)],
        [26, shapes.blob(2.5, 0, 0.55)],
        ...STONES.map((x): [number, Shape] => [1, shapes.blob(x, 0, 0.01, 0.06)]),
      ],
    },
  ),
  faithful,
  blobs: shapes.blobs,
  rings: shapes.rings,
  moons: shapes.moons,
  uniform: shapes.uniform,
  // Every step reads all n² distances.
  own: ownPoints({ columns: [2, 2], rows: [1, 2000] }),
};

const everything = ["cut", "flipped", ...EDITS];

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "ten-penguins",
    place: "toolbar",
    resets: everything,
  }),
  linkage: linkageOption(["cut", "flipped"]),
  standardize: standardizeOption(everything),
  neighbors: toggle({
    label: { en: "Mark the least alike neighbours", zh: "标出最不相似的相邻叶子" },
    default: false,
    onChange: "keep",
  }),
  /** Where the cut was left. The step decides the clusters; this only places the line among them. */
  cut: optional(
    number({
      label: { en: "Height of the cut", zh: "切割高度" },
      default: 0,
      min: 0,
      max: 1e150,
      onChange: "keep",
    }),
  ),
  /** Merges, counted from 0, whose two branches have changed sides. */
  flipped: numbers({
    label: { en: "Turned joints", zh: "翻转过的节点" },
    most: 1000,
    onChange: "keep",
  }),
  ...editOptions,
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  penguins: {
    title: { en: "Three species", zh: "三个物种" },
    about: {
      en: "The cut lies in the tallest gap of the tree. Drag it, or drag a penguin.",
      zh: "切割线位于树上最长的空档里。可以拖动它，也可以拖动企鹅。",
    },
    options: {},
    step: 7,
  },
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "Four points on a line. Work out each new row of the table, then step to check it.",
      zh: "直线上的四个点。先算出距离表的新一行，再单步运行核对。",
    },
    options: { source: "four-points" },
  },
  chaining: {
    title: { en: "Chaining", zh: "链式效应" },
    about: {
      en: "Single linkage crosses the bridge, and cuts off a straggler instead. Try the other linkages.",
      zh: "单连接顺着桥把两团连在一起，切下来的只是掉队的点。试试其他准则。",
    },
    options: { source: "bridge" },
    step: 58,
  },
  rings: {
    title: { en: "Rings", zh: "同心圆环" },
    about: {
      en: "Here a chain is what we want: only single linkage finds the two rings.",
      zh: "这里正需要顺着链走：只有单连接能找出两个圆环。",
    },
    options: { source: "rings" },
    step: 318,
  },
  neighbors: {
    title: { en: "Unlike neighbours", zh: "相邻却不相似" },
    about: {
      en: "The two marked leaves are side by side, and far apart. Click a joint of the tree to turn it.",
      zh: "标出的两片叶子紧挨着，实际却相距很远。点击树上的节点可以翻转它。",
    },
    options: { neighbors: true, flipped: [2, 4, 8] },
    step: "end",
  },
  ties: {
    title: { en: "Tied heights", zh: "高度相同" },
    about: {
      en: "All three merges have the same height. Stepping can give two clusters; dragging the cut cannot.",
      zh: "三次合并的高度完全相同。单步运行能得到两个簇，拖动切割线却不能。",
    },
    options: { source: "even-points" },
    step: 2,
  },
  noise: {
    title: { en: "No clusters", zh: "没有簇" },
    about: {
      en: "Uniform noise has no clusters, and still gets a convincing tree.",
      zh: "均匀噪声里没有簇，却照样得到一棵像模像样的树。",
    },
    options: { source: "uniform", linkage: "ward" },
    step: 296,
  },
};
