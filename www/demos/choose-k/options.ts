import { faithful, iris } from "../../data/classics.ts";
import { clothing, islands, twoPairs } from "../../data/clustering.ts";
import { withColumns } from "../../data/data-set.ts";
import { ownPoints } from "../../data/own.ts";
import { blobs, rings, uniform } from "../../data/shapes.ts";
import { choice, integer, type OptionValues, type Preset, seed } from "../../shell/kit.ts";
import { EDITS, editOptions, probeOption, standardizeOption } from "../shared/points.ts";

export const sources = {
  blobs,
  islands,
  faithful,
  // Both petal measurements are in centimetres, so they keep their scales.
  iris: { ...withColumns(iris, [2, 3]), measured: false },
  uniform,
  rings,
  clothing,
  "two-pairs": twoPairs,
  // The silhouette takes n² distances for each K.
  own: ownPoints({ columns: [2, 2], rows: [1, 2000] }),
};

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "blobs",
    place: "toolbar",
    resets: ["probe", ...EDITS],
    onChange: "keep",
  }),
  runs: integer({
    label: { en: "Runs for each $K$", zh: "每个 $K$ 的运行次数" },
    default: 10,
    min: 1,
    max: 30,
    onChange: "keep",
  }),
  seed: seed({ onChange: "keep" }),
  standardize: { ...standardizeOption(EDITS), onChange: "keep" as const },
  probe: probeOption,
  ...editOptions,
  tool: { ...editOptions.tool, place: "toolbar" as const },
};

export type Options = OptionValues<typeof options>;

/** Step s shows K = s + 1. */
export const presets: Record<string, Preset<Options>> = {
  elbow: {
    title: { en: "A clear elbow", zh: "明显的肘部" },
    about: {
      en: "Five blobs: the distortion bends, and the silhouette peaks, at the same K.",
      zh: "五个点团：失真曲线的转折与轮廓系数的峰值出现在同一个 K 处。",
    },
    options: {},
    step: 4,
  },
  "no-elbow": {
    title: { en: "No elbow", zh: "没有肘部" },
    about: {
      en: "There are no groups here. J falls smoothly, and every K has much the same silhouette.",
      zh: "这里根本没有群。J 平滑下降，各个 K 的轮廓系数也都差不多。",
    },
    options: { source: "uniform" },
    step: 4,
  },
  clothing: {
    title: { en: "Shirt sizes", zh: "衬衫尺码" },
    about: {
      en: "One cloud of customers. K is how many sizes you can afford; each is marked height/chest.",
      zh: "顾客连成一片。K 取决于你做得起几个尺码；每个尺码标为“身高/胸围”。",
    },
    options: { source: "clothing" },
    step: 2,
  },
  iris: {
    title: { en: "Three species", zh: "三个品种" },
    about: {
      en: "Two of the three species touch, so the silhouette prefers two clusters.",
      zh: "三个品种中有两个紧挨着，所以轮廓系数更偏向两个簇。",
    },
    options: { source: "iris" },
    step: 1,
  },
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "Work out a, b and s for a point, then click it to check.",
      zh: "先算出某个点的 a、b 和 s，再点击它核对。",
    },
    options: { source: "two-pairs", probe: 0 },
    step: 1,
  },
};
