import { ownPoints } from "../../data/own.ts";
import type { Sound } from "../../engine/generated/bindings.js";
import { fixed, short } from "../../plot/format.ts";
import {
  choice,
  number,
  type OptionValues,
  type Preset,
  rows,
  seed,
  type Text,
} from "../../shell/kit.ts";

const pair = (title: Text, ...sounds: Sound[]) => ({ title, sounds });

export const sources = {
  "tune-siren": pair({ en: "Tune and siren", zh: "旋律与警笛" }, "tune", "siren"),
  "tune-drum": pair({ en: "Tune and drum", zh: "旋律与鼓点" }, "tune", "drum"),
  "buzz-siren": pair({ en: "Buzz and siren", zh: "蜂鸣与警笛" }, "buzz", "siren"),
  "tune-hiss": pair({ en: "Tune and hiss", zh: "旋律与嘶声" }, "tune", "hiss"),
  "rumble-hiss": pair({ en: "Rumble and hiss", zh: "隆隆声与嘶声" }, "rumble", "hiss"),
  own: ownPoints({ columns: [2, 2], rows: [8, 20_000] }),
};

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "tune-drum",
    place: "toolbar",
    onChange: "keep",
  }),
  /** For the noise in the sounds. */
  seed: seed({ place: "toolbar", onChange: "keep" }),
  /** A, by rows: how loudly each microphone hears each source. */
  mixing: rows({
    label: { en: "Mixing matrix", zh: "混合矩阵" },
    cols: 2,
    most: 2,
    default: [
      [1.1, 0.6],
      [0.5, 0.85],
    ],
    onChange: "keep",
  }),
  /** Of w₁ before the first rotation, from the first principal component. */
  angle: number({
    label: { en: "Starting angle", zh: "起始角度" },
    default: 0,
    min: -180,
    max: 180,
    step: 1,
    show: (x) => `${short(x, 3)}°`,
    onChange: "keep",
  }),
  /** Where the close-up is, as a share of the whole. */
  closeUp: number({
    label: { en: "Close-up", zh: "放大位置" },
    default: 0.4,
    min: 0,
    max: 1,
    step: 0.002,
    show: (x) => fixed(x),
    onChange: "keep",
  }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  party: {
    title: { en: "Two sounds, two microphones", zh: "两个声音，两支话筒" },
    about: {
      en: "Press ▶ beside a microphone, then play the steps and listen to the outputs.",
      zh: "先按话筒旁的 ▶ 听一听，再播放各步，听听输出。",
    },
    options: {},
  },
  square: {
    title: { en: "Uncorrelated, not independent", zh: "不相关，但不独立" },
    about: {
      en: "Whitened, the cloud is a tilted square: a large $y_1$ forces a small $y_2$. Turn it upright.",
      zh: "白化后的点云是一个斜放的正方形：$y_1$ 很大时，$y_2$ 只能很小。把坐标轴转正试试。",
    },
    options: { source: "buzz-siren" },
    step: 1,
  },
  "one-gaussian": {
    title: { en: "One Gaussian source", zh: "一个高斯源" },
    about: {
      en: "The hiss is Gaussian and makes no peak. It is still found, at right angles to the tune.",
      zh: "嘶声服从高斯分布，没有自己的峰，但它与旋律垂直，所以仍然能被找到。",
    },
    options: { source: "tune-hiss" },
    step: "end",
  },
  "two-gaussians": {
    title: { en: "Two Gaussian sources", zh: "两个高斯源" },
    about: {
      en: "The whitened cloud is round, and the curve is flat. Nothing says which way to turn: roll the die for other noise.",
      zh: "白化后的点云是圆的，曲线是平的，没有任何线索指明该往哪里转。掷一下骰子，换一段噪声试试。",
    },
    options: { source: "rumble-hiss", seed: 5 },
    step: "end",
  },
};
