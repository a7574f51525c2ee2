import { percent } from "../../plot/format.ts";
import { integer, number, type OptionValues, type Preset, seed } from "../../shell/kit.ts";

export const DIRECTIONS = 20;

const live = { onChange: "keep" } as const;

export const options = {
  /** The principal direction that the label depends on: 1 is the widest. */
  signal: integer({
    label: { en: "Signal in direction", zh: "信号所在方向" },
    default: 2,
    min: 1,
    max: DIRECTIONS,
    place: "toolbar",
    ...live,
  }),
  seed: seed({ default: 4, place: "toolbar", ...live }),
  samples: integer({
    label: { en: "Training samples", zh: "训练样本数" },
    default: 30,
    min: 10,
    max: 300,
    log: true,
    ...live,
  }),
  noise: number({
    label: { en: "Label noise", zh: "标签噪声" },
    default: 0.5,
    min: 0,
    max: 1,
    step: 0.05,
    ...live,
  }),
  share: number({
    label: { en: "PCA keeps", zh: "PCA 保留" },
    default: 0.95,
    min: 0.5,
    max: 1,
    step: 0.01,
    show: (share) => percent(share, 0),
    ...live,
  }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  wide: {
    title: { en: "A wide signal", zh: "信号在宽方向" },
    about: {
      en: "PCA happens to keep the direction that matters, so it helps. So does ridge.",
      zh: "PCA 恰好保留了有用的方向，所以有帮助。岭回归同样有帮助。",
    },
    options: {},
    step: 2,
  },
  narrow: {
    title: { en: "A narrow signal", zh: "信号在窄方向" },
    about: {
      en: "The signal is as strong as before, but PCA has thrown its direction away.",
      zh: "信号和原来一样强，但它所在的方向被 PCA 丢掉了。",
    },
    options: { signal: 12 },
    step: 2,
  },
  "more-data": {
    title: { en: "More data", zh: "更多数据" },
    about: {
      en: "Ten times the data cures the overfitting, but cannot bring back a discarded direction.",
      zh: "十倍的数据治好了过拟合，却找不回被舍弃的方向。",
    },
    options: { signal: 12, samples: 300 },
    step: 2,
  },
  "few-samples": {
    title: { en: "Fewer samples than features", zh: "样本比特征还少" },
    about: {
      en: "Least squares now fits the training labels exactly, noise and all.",
      zh: "最小二乘现在能完全拟合训练标签，连噪声也一并拟合了。",
    },
    options: { samples: 18 },
    step: 1,
  },
};
