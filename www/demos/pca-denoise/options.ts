import { digits } from "../../data/digits.ts";
import { faces } from "../../data/faces.ts";
import { choice, integer, type OptionValues, type Preset, seed } from "../../shell/kit.ts";

export const sources = { digits, faces };
export const SAMPLES = 40;

const live = { onChange: "keep" } as const;

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "digits",
    place: "toolbar",
    ...live,
  }),
  /** τ, in grey levels. */
  noise: integer({
    label: { en: "Noise $\\tau$", zh: "噪声 $\\tau$" },
    default: 60,
    min: 0,
    max: 150,
    place: "none",
    ...live,
  }),
  k: integer({
    label: { en: "Components $k$", zh: "主成分个数 $k$" },
    default: 50,
    min: 0,
    max: 784,
    log: true,
    place: "none",
    ...live,
  }),
  /** Among the pictures that were left out of the fit. */
  sample: integer({
    label: { en: "Picture", zh: "图像" },
    default: 1,
    min: 1,
    max: SAMPLES,
    ...live,
  }),
  seed: seed(live),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  "too-few": {
    title: { en: "Too few", zh: "太少" },
    about: {
      en: "The noise is gone, and so is much of the digit.",
      zh: "噪声没有了，数字也丢了大半。",
    },
    options: { k: 5 },
    step: 1,
  },
  "too-many": {
    title: { en: "Too many", zh: "太多" },
    about: {
      en: "Hardly any of the digit is lost, but most of the noise is rebuilt along with it.",
      zh: "数字几乎没有损失，但大部分噪声也被一起重构了出来。",
    },
    options: { k: 600 },
    step: 2,
  },
  best: {
    title: { en: "The bottom of the U", zh: "U 形的谷底" },
    about: {
      en: "From here on, a further component brings more noise than picture.",
      zh: "从这里起，再加主成分，带来的噪声就多于图像了。",
    },
    options: { k: 106 },
    step: "end",
  },
  loud: {
    title: { en: "Loud noise", zh: "强噪声" },
    about: {
      en: "Twice the noise makes its line four times as steep, and the best k moves left.",
      zh: "噪声加倍，它的那条线就陡了四倍，最优的 k 随之左移。",
    },
    options: { noise: 120, k: 42 },
    step: "end",
  },
  "no-noise": {
    title: { en: "No noise", zh: "没有噪声" },
    about: {
      en: "With nothing to remove, dropping components can only do harm.",
      zh: "没有噪声可去，舍弃主成分就只有坏处。",
    },
    options: { noise: 0 },
    step: "end",
  },
  faces: {
    title: { en: "A noisy face", zh: "含噪的人脸" },
    about: {
      en: "The components come from other people, so part of this face is lost at any k.",
      zh: "主成分来自其他人的脸，所以无论 k 多大，这张脸总有一部分会丢失。",
    },
    options: { source: "faces", noise: 70, k: 60 },
  },
};
