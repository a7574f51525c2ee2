import { faithful, iris, penguins, wine } from "../../data/classics.ts";
import * as clouds from "../../data/clouds.ts";
import { ownPoints } from "../../data/own.ts";
import { fixed } from "../../plot/format.ts";
import { choice, number, type OptionValues, type Preset, toggle } from "../../shell/kit.ts";
import { EDITS, editOptions, standardizeOption } from "../shared/points.ts";

/** Those with more than two features are mapped onto a plane, the others onto a line. */
export const sources = {
  sepals: clouds.sepals,
  faithful,
  "four-points": clouds.fourPoints,
  round: clouds.round,
  "off-center": clouds.offCenter,
  outlier: clouds.outlier,
  line: clouds.onALine,
  iris,
  wine,
  penguins,
  own: ownPoints({ columns: [2, 5000], rows: [1, 20_000] }),
};

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "sepals",
    place: "toolbar",
    resets: EDITS,
  }),
  angle: number({
    label: { en: "Starting angle", zh: "初始角度" },
    default: 110,
    min: -180,
    max: 180,
    step: 1,
    show: (degrees) => `${fixed(degrees, 0)}°`,
  }),
  center: toggle({ label: { en: "Centre", zh: "中心化" }, default: true, onChange: "end" }),
  standardize: {
    ...standardizeOption(EDITS, false),
    onChange: "end" as const,
    place: "toolbar" as const,
  },
  regression: toggle({
    label: { en: "Regression line", zh: "回归直线" },
    default: false,
    onChange: "keep",
  }),
  ...editOptions,
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  sepals: {
    title: { en: "Turn the line", zh: "转动直线" },
    about: {
      en: "Find the angle that keeps the most, then let power iteration find it.",
      zh: "先自己找出保留方差最多的角度，再让幂迭代来找。",
    },
    options: {},
  },
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "Four points with their scores. Work out $Sw$ on paper, then step to check it.",
      zh: "四个点及其得分。先在纸上算出 $Sw$，再单步运行核对。",
    },
    options: { source: "four-points", angle: 0 },
  },
  regression: {
    title: { en: "Not regression", zh: "不是回归" },
    about: {
      en: "Regression measures its errors vertically, and PCA at right angles to the line.",
      zh: "回归沿竖直方向度量误差，PCA 则沿垂直于直线的方向。",
    },
    options: { regression: true },
    step: "end",
  },
  round: {
    title: { en: "No clear direction", zh: "没有明显方向" },
    about: {
      en: "The eigenvalues are close, so the curve is flat and the steps are small.",
      zh: "两个特征值很接近，所以曲线平坦，每一步都走得很小。",
    },
    options: { source: "round", angle: 150 },
  },
  stuck: {
    title: { en: "Stuck on the worst line", zh: "困在最差的直线上" },
    about: {
      en: "The worst direction is an eigenvector too. Nudge the handle and step again.",
      zh: "最差的方向也是特征向量。轻轻拨一下手柄，再单步运行。",
    },
    options: { source: "four-points", angle: 135 },
    step: "end",
  },
  uncentered: {
    title: { en: "Not centred", zh: "未中心化" },
    about: {
      en: "Pinned to the origin, the line points at the cloud. Turn on Centre.",
      zh: "直线被钉在原点上，只能指向点云。试试打开“中心化”。",
    },
    options: { source: "off-center", center: false },
    step: "end",
  },
  units: {
    title: { en: "Unequal scales", zh: "尺度悬殊" },
    about: {
      en: "Drawn to one scale, the eruptions hardly vary at all. Switch Standardise on and off.",
      zh: "按同一比例作图，喷发时长几乎没有变化。试试切换“标准化”。",
    },
    options: { source: "faithful", angle: 20 },
    step: "end",
  },
  outlier: {
    title: { en: "One outlier", zh: "一个离群点" },
    about: {
      en: "One point outweighs the other 24. Drag it back towards them.",
      zh: "一个点压过了其余 24 个点。把它拖回点云附近看看。",
    },
    options: { source: "outlier", angle: 60 },
    step: "end",
  },
  iris: {
    title: { en: "Map of Iris", zh: "鸢尾花的地图" },
    about: {
      en: "Four measurements on one plane. The colours are for you: PCA never sees them.",
      zh: "把四个测量值画在一个平面上。颜色是给你看的，PCA 看不到。",
    },
    options: { source: "iris" },
    step: "end",
  },
  "wine-raw": {
    title: { en: "Wine, unscaled", zh: "葡萄酒（未缩放）" },
    about: {
      en: "The feature with the biggest numbers takes the whole first component.",
      zh: "数值最大的那个特征独占了第一主成分。",
    },
    options: { source: "wine" },
    step: "end",
  },
  wine: {
    title: { en: "Wine, standardised", zh: "葡萄酒（已标准化）" },
    about: {
      en: "With all 13 features on one scale, the cultivars come apart.",
      zh: "13 个特征统一尺度之后，各个品种分开了。",
    },
    options: { source: "wine", standardize: true },
    step: "end",
  },
  penguins: {
    title: { en: "Map of penguins", zh: "企鹅的地图" },
    about: {
      en: "Flipper length and body mass point the same way: they say nearly the same thing.",
      zh: "鳍长与体重的箭头方向相同：两者说的几乎是同一件事。",
    },
    options: { source: "penguins", standardize: true },
    step: "end",
  },
};
