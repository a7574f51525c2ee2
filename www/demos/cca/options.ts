import { penguins } from "../../data/classics.ts";
import type { DataSet } from "../../data/data-set.ts";
import { frets } from "../../data/heads.ts";
import { ownPoints } from "../../data/own.ts";
import { short } from "../../plot/format.ts";
import {
  choice,
  integer,
  number,
  type OptionValues,
  type Preset,
  seed,
  type Text,
} from "../../shell/kit.ts";

/** Four columns, two for each view; or the correlation that two synthetic clouds share. */
type Source = { views?: readonly [Text, Text] } & (DataSet | { title: Text; shared: number });

export const sources = {
  frets: {
    ...frets,
    views: [
      { en: "First son", zh: "长子" },
      { en: "Second son", zh: "次子" },
    ],
  },
  penguins: {
    ...penguins,
    views: [
      { en: "Bill", zh: "喙" },
      { en: "Body", zh: "身体" },
    ],
  },
  related: { title: { en: "Related clouds", zh: "相关的两团点" }, shared: 0.95 },
  unrelated: { title: { en: "Unrelated clouds", zh: "无关的两团点" }, shared: 0 },
  own: ownPoints({ columns: [4, 4], rows: [3, 3000] }),
} satisfies Record<string, Source>;

export const sourceOf = (name: keyof typeof sources): Source => sources[name];

const angle = (label: Text, start: number) =>
  number({ label, default: start, min: -180, max: 180, step: 1, show: (x) => `${short(x, 3)}°` });

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "frets",
    place: "toolbar",
  }),
  count: integer({
    label: "$n$",
    default: 150,
    min: 3,
    max: 1000,
    log: true,
    place: "toolbar",
    onChange: "end",
  }),
  seed: seed({ place: "toolbar", onChange: "keep" }),
  angleA: angle({ en: "Angle of $a$", zh: "$a$ 的角度" }, 115),
  angleB: angle({ en: "Angle of $b$", zh: "$b$ 的角度" }, -25),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  brothers: {
    title: { en: "How alike are brothers?", zh: "兄弟有多像？" },
    about: {
      en: "Turn either line. The correlation rises towards the dashed limit, and never passes it.",
      zh: "转动任意一条直线：相关系数可以逼近虚线所示的上限，却永远不会超过它。",
    },
    options: {},
  },
  "pca-misses": {
    title: { en: "What PCA misses", zh: "PCA 漏掉的东西" },
    about: {
      en: "The lines start along the clouds, where PCA puts them. All that the views share lies across them.",
      zh: "两条直线起初沿着点云的长轴，也就是 PCA 的方向；而两个视图共有的信息全在短轴上。",
    },
    options: { source: "related", angleA: 30, angleB: -40 },
  },
  chance: {
    title: { en: "Correlation from nothing", zh: "无中生有的相关" },
    about: {
      en: "Six rows of unrelated noise, and two free angles, give a high correlation. Raise $n$ and it fades.",
      zh: "六行互不相关的噪声，加上两个可以自由选择的角度，就凑出了很高的相关系数。增大 $n$，它就消失了。",
    },
    options: { source: "unrelated", count: 6, seed: 7 },
    step: "end",
  },
};
