import { iris, penguins, wine } from "../../data/classics.ts";
import { holzinger } from "../../data/latent.ts";
import { ownPoints } from "../../data/own.ts";
import { choice, integer, number, type OptionValues, type Preset, seed } from "../../shell/kit.ts";

export const sources = {
  holzinger,
  wine,
  penguins,
  iris,
  own: ownPoints({ columns: [2, 13], rows: [3, 5000] }),
};

export const MOST_NOISE = 4;

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "holzinger",
    place: "toolbar",
    resets: ["feature"],
  }),
  k: integer({ label: "$k$", default: 3, min: 1, max: 6, place: "toolbar" }),
  /** A variance, added after standardising. */
  noise: number({
    label: { en: "Added noise", zh: "附加噪声" },
    default: 3,
    min: 0,
    max: MOST_NOISE,
    step: 0.05,
    place: "toolbar",
    onChange: "end",
  }),
  feature: integer({
    label: { en: "Noisy feature", zh: "加噪的特征" },
    default: 2,
    min: 1,
    max: 13,
    onChange: "end",
  }),
  rotation: choice({
    label: { en: "Rotation", zh: "旋转" },
    choices: {
      varimax: { en: "Varimax", zh: "最大方差" },
      principal: { en: "Principal", zh: "主轴" },
    },
    default: "varimax",
    onChange: "keep",
  }),
  init: choice({
    label: { en: "Start", zh: "初始化" },
    choices: { pca: { en: "From PPCA", zh: "从 PPCA 出发" }, random: { en: "Random", zh: "随机" } },
    default: "pca",
  }),
  seed: seed(),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  holzinger: {
    title: { en: "Three abilities", zh: "三种能力" },
    about: {
      en: "From a tangle of random loadings, EM sorts the nine tests into verbal, visual and speed.",
      zh: "从一团乱麻似的随机载荷出发，EM 把九项测验分成语言、视觉和速度三组。",
    },
    options: { noise: 0, init: "random" },
  },
  noisy: {
    title: { en: "One noisy test", zh: "一项带噪的测验" },
    about: {
      en: "Drag the end of any bar. The first component chases the noise, and the factors ignore it.",
      zh: "拖动任何一根横条的末端。第一主成分会追着噪声跑，因子却不为所动。",
    },
    options: {},
    step: "end",
  },
  heywood: {
    title: { en: "A Heywood case", zh: "Heywood 情形" },
    about: {
      en: "The noise of petal length creeps towards 0: the factor is turning into that one feature.",
      zh: "花瓣长的噪声缓缓趋向 0：因子正在变成这一个特征本身。",
    },
    options: { source: "iris", k: 1, noise: 0 },
    step: "end",
  },
  "too-many": {
    title: { en: "Too many factors", zh: "因子过多" },
    about: {
      en: "Six factors have more free numbers than nine tests have covariances. Each seed ends elsewhere.",
      zh: "六个因子的自由参数比九项测验的协方差还多。换一个种子，结局就不同。",
    },
    options: { k: 6, noise: 0, init: "random" },
    step: "end",
  },
};
