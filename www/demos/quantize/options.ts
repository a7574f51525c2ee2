import { ownPictures } from "../../data/own.ts";
import { astronaut, cat, coffee, type Photo } from "../../data/photos.ts";
import { choice, integer, number, type OptionValues, type Preset, seed } from "../../shell/kit.ts";
import { seedings } from "../shared/clusters.ts";

const own = ownPictures(
  { count: [1, 1], channels: 3, width: 400, height: 300 },
  ({ width, height, values }): Photo => ({ width, height, pixels: { values, cols: 3 } }),
);

export const sources = { astronaut, coffee, cat, own };

const byDragging = { place: "none", onChange: "keep" } as const;

export const options = {
  source: choice({
    label: { en: "Photograph", zh: "照片" },
    choices: sources,
    default: "astronaut",
    place: "toolbar",
  }),
  k: integer({ label: "$K$", default: 8, min: 1, max: 64, log: true, place: "toolbar" }),
  init: choice({
    label: { en: "Start", zh: "初始化" },
    choices: seedings,
    default: "kmeans++",
    place: "toolbar",
  }),
  seed: seed(),
  /** The share of the width that shows the original. */
  split: number({
    label: { en: "Divider", zh: "分界线" },
    default: 0.42,
    min: 0,
    max: 1,
    ...byDragging,
  }),
  yaw: number({
    label: { en: "Turn", zh: "转角" },
    default: 15,
    min: -180,
    max: 180,
    ...byDragging,
  }),
  pitch: number({
    label: { en: "Tilt", zh: "仰角" },
    default: 18,
    min: -90,
    max: 90,
    ...byDragging,
  }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  "random-palette": {
    title: { en: "Random colours", zh: "随机颜色" },
    about: {
      en: "The palette starts anywhere in the colour cube. Play, and watch it move into the cloud.",
      zh: "调色板从颜色立方体中的任意位置出发。按“播放”，看它怎样移进点云。",
    },
    options: { init: "uniform", split: 0.2 },
  },
  two: {
    title: { en: "Two colours", zh: "两种颜色" },
    about: {
      en: "One bit for each pixel. The cut falls across the cloud's longest direction, dark to light.",
      zh: "每个像素只占一比特。切口横穿点云最长的方向，也就是由暗到亮的方向。",
    },
    options: { k: 2 },
    step: "end",
  },
  sixteen: {
    title: { en: "Sixteen colours", zh: "十六种颜色" },
    about: {
      en: "Four bits for each pixel, instead of 24. Drag the divider, and look for bands.",
      zh: "每个像素占 4 比特，而不是 24 比特。拖动分界线，找找色带。",
    },
    options: { k: 16 },
    step: "end",
  },
  "rare-colors": {
    title: { en: "Rare colours", zh: "少见的颜色" },
    about: {
      en: "The flag's blue has too few pixels to earn a centre. Drag the divider to see it come back.",
      zh: "旗帜上的蓝色像素太少，争不到一个中心。拖动分界线，它就回来了。",
    },
    options: { k: 5, split: 0 },
    step: "end",
  },
};
