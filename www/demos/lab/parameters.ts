// The settings of reducers, methods and views. Each names those that it reads, and the rest hide.
import { percent, short } from "../../plot/format.ts";
import { choice, integer, number, type OptionValues, seed } from "../../shell/kit.ts";

/** There are this many colours and shapes. */
export const MOST_CLUSTERS = 10;
export const MOST_COMPONENTS = 50;

/** A change shows its outcome at once; the player goes back over how it came about. */
export const inSetup = { place: "none", onChange: "end", resets: ["cluster", "page"] } as const;

export const reducerParameters = {
  components: integer({
    label: { en: "Keep", zh: "保留" },
    default: 2,
    min: 1,
    max: MOST_COMPONENTS,
    ...inSetup,
  }),
  /** In units of the rows' root mean square distance from their mean. */
  kernelWidth: number({
    label: { en: "Width", zh: "宽度" },
    default: 1,
    min: 0.05,
    max: 10,
    log: true,
    show: (width) => short(width, 2),
    ...inSetup,
  }),
  penalty: number({
    label: { en: "Penalty", zh: "惩罚" },
    default: 0.3,
    min: 0,
    max: 1,
    ...inSetup,
  }),
  rotation: choice({
    label: { en: "Rotation", zh: "旋转" },
    choices: {
      principal: { en: "Unrotated", zh: "不旋转" },
      varimax: { en: "Varimax", zh: "最大方差旋转" },
    },
    default: "principal",
    ...inSetup,
  }),
};

export const covariances = {
  full: { en: "Full Σ", zh: "完整协方差" },
  tied: { en: "Tied Σ", zh: "共享协方差" },
  diagonal: { en: "Diagonal Σ", zh: "对角协方差" },
  spherical: { en: "Spherical Σ", zh: "球形协方差" },
};

export const linkages = {
  ward: { en: "Ward linkage", zh: "Ward 连接" },
  average: { en: "Average linkage", zh: "平均连接" },
  complete: { en: "Complete linkage", zh: "全连接" },
  single: { en: "Single linkage", zh: "单连接" },
};

export const methodParameters = {
  k: integer({ label: "$K$", default: 3, min: 1, max: MOST_CLUSTERS, ...inSetup }),
  covariance: choice({
    label: { en: "Covariance", zh: "协方差" },
    choices: covariances,
    default: "full",
    ...inSetup,
  }),
  linkage: choice({
    label: { en: "Linkage", zh: "连接准则" },
    choices: linkages,
    default: "ward",
    ...inSetup,
  }),
  detector: choice({
    label: { en: "Detector", zh: "检测器" },
    choices: { full: covariances.full, diagonal: covariances.diagonal },
    default: "full",
    ...inSetup,
  }),
  flag: number({
    label: { en: "Flag", zh: "标记" },
    default: 0.05,
    min: 0.001,
    max: 0.5,
    log: true,
    show: percent,
    ...inSetup,
  }),
};

export const parameters = {
  ...reducerParameters,
  ...methodParameters,
  starts: integer({
    label: { en: "k-means starts", zh: "k-means 重启次数" },
    default: 10,
    min: 1,
    max: 20,
    ...inSetup,
    place: "more",
  }),
  seed: seed({ ...inSetup, place: "more" }),
};

export type Parameters = OptionValues<typeof parameters>;
export type Parameter = keyof Parameters;
