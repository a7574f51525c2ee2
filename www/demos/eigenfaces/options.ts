import { faces } from "../../data/faces.ts";
import { ownPictures } from "../../data/own.ts";
import type { Pictures } from "../../data/pictures.ts";
import { percent } from "../../plot/format.ts";
import {
  choice,
  integer,
  number,
  type OptionValues,
  type Preset,
  toggle,
} from "../../shell/kit.ts";
import { eigenOptions, newPicture } from "../shared/eigen/options.ts";

const FACES = 398;

export const sources = {
  faces,
  /** Nothing says who is in a picture, so each stands for a person of its own. */
  own: ownPictures(
    { count: [2, FACES], channels: 1, width: 69, height: 84 },
    ({ width, height, values, names }): Pictures => ({
      data: { values, cols: width * height },
      labels: Uint16Array.from(names, (_, i) => i + 1),
      width,
      height,
      tone: "grey",
    }),
  ),
};

/** Counted from 1, and round again past the last. */
const photograph = { min: 1, max: FACES, ...newPicture };

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "faces",
    place: "toolbar",
    ...newPicture,
  }),
  sample: integer({ label: { en: "Photograph", zh: "照片" }, default: 51, ...photograph }),
  other: integer({ label: { en: "Blend with", zh: "融合对象" }, default: 41, ...photograph }),
  blend: number({
    label: { en: "Blend", zh: "融合" },
    default: 0,
    min: 0,
    max: 1,
    show: (share) => percent(share, 0),
    place: "none",
    ...newPicture,
  }),
  /** Fits without any photograph of the person in `sample`. */
  holdOut: toggle({
    label: { en: "Hold out", zh: "留出" },
    default: false,
    place: "toolbar",
    ...newPicture,
  }),
  ...eigenOptions,
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  seen: {
    title: { en: "A face in the data", zh: "数据中的人脸" },
    about: {
      en: "Far fewer components than pixels, and yet nothing is missing.",
      zh: "主成分远少于像素，却分毫不差。",
    },
    options: {},
    step: "end",
  },
  "held-out": {
    title: { en: "A stranger", zh: "陌生人" },
    about: {
      en: "The same face, with PCA fitted to the other 39 people. Every component is in use.",
      zh: "同一张脸，但 PCA 只用其余 39 人拟合。已经用上了全部主成分。",
    },
    options: { holdOut: true },
    step: "end",
  },
  blend: {
    title: { en: "Between two faces", zh: "两张脸之间" },
    about: {
      en: "Half of each face’s scores. Slide the blend, then add components until the seams show.",
      zh: "两张脸的得分各取一半。拖动融合比例，再增加主成分，直到看出重影。",
    },
    options: { sample: 1, other: 41, blend: 0.5 },
    step: 40,
  },
  atlas: {
    title: { en: "A map of faces", zh: "人脸地图" },
    about: {
      en: "None of these faces is real: each is the mean plus two components.",
      zh: "这些脸都不是真的：每一张都只是均值加上两个主成分。",
    },
    options: { view: "map", atlas: true },
    step: 2,
  },
};
