import { penguins } from "../../data/classics.ts";
import * as clouds from "../../data/clouds.ts";
import { withColumns } from "../../data/data-set.ts";
import { ownPoints } from "../../data/own.ts";
import { fixed } from "../../plot/format.ts";
import { choice, integer, number, type OptionValues, type Preset, seed } from "../../shell/kit.ts";
import { standardizeOption } from "../shared/points.ts";

export const sources = {
  "three-widths": clouds.loaf,
  pancake: clouds.pancake,
  ball: clouds.ball,
  sheet: clouds.rolledSheet,
  penguins: withColumns(penguins, [0, 2, 1]),
  own: ownPoints({ columns: [3, 3], rows: [1, 3000] }),
};

const view = {
  step: 1,
  onChange: "keep",
  show: (degrees: number) => `${fixed(degrees, 0)}°`,
} as const;

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "three-widths",
    place: "toolbar",
  }),
  components: integer({ label: "$k$", default: 3, min: 1, max: 3, place: "toolbar" }),
  standardize: standardizeOption([]),
  seed: seed({ default: 4, place: "toolbar" }),
  yaw: number({ label: { en: "Turn", zh: "水平视角" }, default: 20, min: -180, max: 180, ...view }),
  pitch: number({ label: { en: "Tilt", zh: "俯仰视角" }, default: 20, min: -90, max: 90, ...view }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  pancake: {
    title: { en: "Nearly flat", zh: "几乎是平的" },
    about: {
      en: "Two components take almost everything. What they leave is PCA’s error.",
      zh: "两个主成分几乎带走了全部方差，剩下的就是 PCA 的误差。",
    },
    options: { source: "pancake", components: 2, yaw: -28, pitch: 12 },
  },
  "close-eigenvalues": {
    title: { en: "Close eigenvalues", zh: "特征值接近" },
    about: {
      en: "No direction stands out, so each search creeps, and every component matters.",
      zh: "没有哪个方向特别突出，所以每轮迭代都很慢，而且哪个主成分都丢不得。",
    },
    options: { source: "ball" },
  },
  "curved-sheet": {
    title: { en: "A curved sheet", zh: "弯曲的纸" },
    about: {
      en: "The colour runs along the sheet. The best plane cannot unroll it, and loses its width.",
      zh: "颜色沿着纸面变化。最好的平面也无法把它展平，还丢掉了它的宽度。",
    },
    options: { source: "sheet", components: 2, yaw: 25, pitch: 15 },
  },
  penguins: {
    title: { en: "Penguins", zh: "企鹅" },
    about: {
      en: "Three standardised measurements of three species. Watch which species each deflation merges.",
      zh: "三种企鹅的三项标准化测量值。留意每次收缩把哪些种类混在了一起。",
    },
    options: { source: "penguins" },
  },
};
