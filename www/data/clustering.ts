// Synthetic points for choosing a start and choosing K.
import { type DataSet, synthetic, typed } from "./data-set.ts";
import { blob } from "./shapes.ts";

export const islands = synthetic(
  { en: "Eight islands", zh: "八座小岛" },
  {
    seed: 11,
    groups: [
      [30, blob(-4.9, 3.2, 0.55)],
      [30, blob(-5.1, -1.6, 0.55)],
      [30, blob(-0.4, 4.1, 0.55)],
      [30, blob(-1.2, 0.1, 0.55)],
      [30, blob(-1.0, -4.1, 0.55)],
      [30, blob(4.4, 3.6, 0.55)],
      [30, blob(3.1, -0.2, 0.55)],
      [30, blob(4.6, -3.9, 0.55)],
    ],
  },
);

export const outliers = synthetic(
  { en: "Groups and strays", zh: "点群与离群点" },
  {
    seed: 12,
    groups: [
      [90, blob(-2.4, -1.2, 0.45)],
      [90, blob(2.4, -1.2, 0.45)],
      [90, blob(0, 2.2, 0.45)],
      [1, blob(-8.5, 5, 0)],
      [1, blob(8.8, 4.2, 0)],
      [1, blob(7.5, -5.6, 0)],
    ],
  },
);

export const oneStray = synthetic(
  { en: "Two groups and a stray", zh: "两个群与一个离群点" },
  {
    seed: 14,
    groups: [
      [15, blob(-1.5, 0, 0.4)],
      [15, blob(1.5, 0, 0.4)],
      [1, blob(10, 8, 0)],
    ],
  },
);

export const twoPairs = typed(
  { en: "Two pairs", zh: "两对点" },
  [0, 1, 4, 5].map((x) => [x, 0]),
);

const customers = synthetic(
  { en: "Shirt sizes (synthetic)", zh: "衬衫尺码（合成数据）" },
  { seed: 13, groups: [[300, blob(172, 96, 9.5, 3.6, 42)]] },
);

export const clothing: DataSet = {
  ...customers,
  load: async (engine) => ({
    ...(await customers.load(engine)),
    columns: [
      { en: "height (cm)", zh: "身高（厘米）" },
      { en: "chest (cm)", zh: "胸围（厘米）" },
    ],
  }),
};
