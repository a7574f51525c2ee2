import { faithful } from "../../data/classics.ts";
import * as clouds from "../../data/clouds.ts";
import { ownPoints } from "../../data/own.ts";
import { choice, integer, type OptionValues, type Preset } from "../../shell/kit.ts";
import { EDITS, editOptions, standardizeOption } from "../shared/points.ts";

export const sources = {
  sepals: clouds.sepals,
  faithful,
  "four-points": clouds.fourPoints,
  parabola: clouds.parabola,
  line: clouds.onALine,
  own: ownPoints({ columns: [2, 2], rows: [2, 5000] }),
};

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "sepals",
    place: "toolbar",
    onChange: "keep",
    resets: EDITS,
  }),
  standardize: {
    ...standardizeOption(EDITS, false),
    onChange: "keep" as const,
    place: "toolbar" as const,
  },
  /** Only for counting a Gaussian's parameters. */
  features: integer({ label: "$d$", default: 100, min: 2, max: 1000, log: true, onChange: "keep" }),
  ...editOptions,
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  sepals: {
    title: { en: "Turn, then stretch", zh: "先旋转，再伸缩" },
    about: {
      en: "Drag a point: both decompositions change, and still agree.",
      zh: "拖动一个点：两个分解都会变，但始终一致。",
    },
    options: {},
  },
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "The four points again: $\\sigma_1^2 = 18$ and $\\sigma_2^2 = 2$.",
      zh: "还是那四个点：$\\sigma_1^2 = 18$，$\\sigma_2^2 = 2$。",
    },
    options: { source: "four-points" },
  },
  parabola: {
    title: { en: "Uncorrelated, not independent", zh: "不相关，但不独立" },
    about: {
      en: "The covariance is diagonal, and yet $z_1$ tells you $z_2$ exactly.",
      zh: "协方差已是对角阵，可知道了 $z_1$ 就完全知道了 $z_2$。",
    },
    options: { source: "parabola" },
    step: 3,
  },
  line: {
    title: { en: "Nothing to whiten", zh: "无法白化" },
    about: {
      en: "The second singular value is zero, and whitening would divide by it.",
      zh: "第二个奇异值为零，而白化要用它作除数。",
    },
    options: { source: "line" },
    step: "end",
  },
};
