import type { DataSet } from "../../data/data-set.ts";
import { digits } from "../../data/digits.ts";
import { faces } from "../../data/faces.ts";
import { ownPictures } from "../../data/own.ts";
import { segments, threePoints, wedge } from "../../data/parts.ts";
import type { Pictures } from "../../data/pictures.ts";
import {
  choice,
  integer,
  numbers,
  type OptionValues,
  type Preset,
  rows,
  seed,
} from "../../shell/kit.ts";

export const MOST_PARTS = 36;
export const MOST_PICTURES = 1000;

export const pictureSources: Record<"digits" | "faces" | "segments" | "own", DataSet<Pictures>> = {
  digits,
  faces,
  segments,
  own: ownPictures(
    { count: [2, 400], channels: 1, width: 48, height: 56 },
    ({ width, height, values, names }): Pictures => ({
      data: { values, cols: width * height },
      labels: Uint16Array.from(names.keys()),
      width,
      height,
      tone: "grey",
    }),
  ),
};
export const planeSources = { "three-points": threePoints, wedge };

const SWITCHES = ["partsOff", "componentsOff"];
const switches = { most: MOST_PARTS, place: "none", onChange: "keep" } as const;
const { own, ...named } = pictureSources;

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: { ...named, ...planeSources, own },
    default: "digits",
    place: "toolbar",
    resets: [...SWITCHES, "sample", "parts"],
  }),
  k: integer({
    label: "$k$",
    default: 25,
    min: 1,
    max: MOST_PARTS,
    place: "toolbar",
    resets: SWITCHES,
  }),
  seed: seed({ place: "toolbar", resets: SWITCHES }),
  /** Counted from 1, and round again past the last. */
  sample: integer({
    label: { en: "Picture", zh: "图像" },
    default: 31,
    min: 1,
    max: MOST_PICTURES,
    onChange: "keep",
  }),
  /** Left out of the rebuilt picture, counted from 1. */
  partsOff: numbers({ label: { en: "Parts left out", zh: "去掉的部件" }, ...switches }),
  componentsOff: numbers({ label: { en: "Components left out", zh: "去掉的主成分" }, ...switches }),
  /** Where the two parts start, in the plane. */
  parts: rows({ label: { en: "Starting parts", zh: "初始部件" }, cols: 2, most: 2, place: "none" }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  strokes: {
    title: { en: "Strokes", zh: "笔画" },
    about: {
      en: "Nobody told NMF about strokes. Click a part to take it out of the digit.",
      zh: "没有人告诉 NMF 什么是笔画。点击一个部件，把它从数字中去掉。",
    },
    options: {},
    step: 120,
  },
  "too-few": {
    title: { en: "Too few parts", zh: "部件太少" },
    about: {
      en: "With four to share, each part has to be most of a digit.",
      zh: "只有四个部件可用，每个部件都只好是大半个数字。",
    },
    options: { k: 4 },
    step: "end",
  },
  faces: {
    title: { en: "Faces", zh: "人脸" },
    about: {
      en: "These faces are not aligned, so the parts are half-lit heads, not eyes and noses.",
      zh: "这些人脸没有对齐，所以部件是一张张半明半暗的脸，而不是眼睛和鼻子。",
    },
    options: { source: "faces", k: 16 },
    step: "end",
  },
  clock: {
    title: { en: "Clock digits", zh: "数码管数字" },
    about: {
      en: "Seven bars made these digits, yet NMF fits them with other parts. Roll the die for more.",
      zh: "这些数字由七段笔画拼成，NMF 却用别的部件拟合了它们。掷骰子再看几组。",
    },
    options: { source: "segments", k: 7, sample: 4 },
    step: "end",
  },
  "by-hand": {
    title: { en: "By hand", zh: "手算" },
    about: {
      en: "Two parts reach only the cone between them. Watch it open.",
      zh: "两个部件只能到达它们之间的锥。看这个锥怎样张开。",
    },
    options: { source: "three-points" },
  },
  "not-unique": {
    title: { en: "Not unique", zh: "解不唯一" },
    about: {
      en: "Any cone that holds the points fits exactly. Drag a part outwards, and play again.",
      zh: "任何包住这些点的锥都能精确拟合。把一个部件往外拖，再播放一次。",
    },
    options: { source: "wedge" },
    step: "end",
  },
  "stuck-at-zero": {
    title: { en: "Stuck at zero", zh: "卡在零上" },
    about: {
      en: "Both parts start with a second entry of 0, and no multiplication can change that.",
      zh: "两个部件的第二个分量都从 0 出发，乘什么也改变不了它。",
    },
    options: {
      source: "three-points",
      parts: [
        [2, 0],
        [4, 0],
      ],
    },
    step: "end",
  },
};
