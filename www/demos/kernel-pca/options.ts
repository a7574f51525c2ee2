import { evenMoons, evenRings } from "../../data/beyond.ts";
import { ownPoints } from "../../data/own.ts";
import { threeBlobs } from "../../data/shapes.ts";
import { short } from "../../plot/format.ts";
import {
  choice,
  integer,
  number,
  type OptionValues,
  type Preset,
  rows,
  toggle,
} from "../../shell/kit.ts";
import { standardizeOption } from "../shared/points.ts";

export const sources = {
  rings: evenRings,
  moons: evenMoons,
  "three-blobs": threeBlobs,
  own: ownPoints({ columns: [2, 2], rows: [2, 500] }),
};

export const WIDTHS = { min: 0.05, max: 20 };

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "rings",
    place: "toolbar",
    resets: ["probe"],
  }),
  kernel: choice({
    label: { en: "Kernel", zh: "核函数" },
    choices: {
      gaussian: { en: "Gaussian", zh: "高斯核" },
      polynomial: { en: "Polynomial", zh: "多项式核" },
      linear: { en: "Linear", zh: "线性核" },
    },
    default: "gaussian",
    place: "toolbar",
    onChange: "keep",
  }),
  sigma: number({
    label: { en: "Width $\\sigma$", zh: "宽度 $\\sigma$" },
    default: 1.2,
    ...WIDTHS,
    log: true,
    show: (width) => short(width, 2),
    onChange: "keep",
  }),
  degree: integer({
    label: { en: "Degree $p$", zh: "次数 $p$" },
    default: 2,
    min: 1,
    max: 6,
    onChange: "keep",
  }),
  center: toggle({
    label: { en: "Centre the features", zh: "特征中心化" },
    default: true,
    onChange: "keep",
  }),
  standardize: standardizeOption(["probe"]),
  /** A new point, which is scored but not fitted. */
  probe: rows({ label: { en: "New point", zh: "新的点" }, cols: 2, most: 1, onChange: "keep" }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  rings: {
    title: { en: "Rings", zh: "同心圆环" },
    about: {
      en: "No line separates the rings, but the first component does. Drag the new point across them.",
      zh: "没有哪条直线能分开两个圆环，第一个成分却能。拖动新的点穿过它们看看。",
    },
    options: {},
  },
  moons: {
    title: { en: "Moons", zh: "双月" },
    about: {
      en: "With a width below the gap, each moon is similar only to itself.",
      zh: "宽度小于间隙时，每个月牙只与自己相似。",
    },
    options: { source: "moons", sigma: 0.4 },
  },
  quadratic: {
    title: { en: "Quadratic kernel", zh: "二次核" },
    about: {
      en: "Five features, so five components. Step on to find the one that measures the radius.",
      zh: "五个特征，所以有五个成分。继续单步运行，找出度量半径的那一个。",
    },
    options: { kernel: "polynomial", sigma: 1 },
  },
  linear: {
    title: { en: "Plain PCA", zh: "普通 PCA" },
    about: {
      en: "With the linear kernel the contours are straight, and the map is only a rotation.",
      zh: "用线性核时等高线是直的，得到的地图只是一次旋转。",
    },
    options: { kernel: "linear" },
  },
  "too-narrow": {
    title: { en: "Too narrow", zh: "宽度太小" },
    about: {
      en: "Each point resembles only its nearest neighbours, so a component is one small clump.",
      zh: "每个点只与最近的邻居相似，所以一个成分只对应一小团点。",
    },
    options: { sigma: 0.12 },
  },
  "too-wide": {
    title: { en: "Too wide", zh: "宽度太大" },
    about: {
      en: "The kernel hardly curves across the data, and we are back at PCA.",
      zh: "核函数在数据范围内几乎不弯曲，于是又回到了 PCA。",
    },
    options: { sigma: 12 },
  },
  uncentered: {
    title: { en: "Not centred", zh: "未中心化" },
    about: {
      en: "Every score has the same sign: the first component only points at the mean.",
      zh: "所有得分都同号：第一个成分只是指向了均值。",
    },
    options: { source: "moons", sigma: 0.6, center: false },
  },
};
