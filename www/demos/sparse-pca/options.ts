import { iris, penguins, wine } from "../../data/classics.ts";
import { ownPoints } from "../../data/own.ts";
import { fixed } from "../../plot/format.ts";
import { choice, integer, number, type OptionValues, type Preset } from "../../shell/kit.ts";

/** Always standardised, so that a loading starts as a correlation and a penalty of 1 removes all. */
export const sources = {
  wine,
  iris,
  penguins,
  own: ownPoints({ columns: [2, 24], rows: [2, 20_000] }),
};

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "wine",
    place: "toolbar",
    onChange: "keep",
  }),
  penalty: number({
    label: { en: "Penalty $\\alpha$", zh: "惩罚 $\\alpha$" },
    default: 0.35,
    min: 0,
    max: 1,
    step: 0.01,
    show: (penalty) => fixed(penalty),
    place: "toolbar",
    onChange: "end",
  }),
  components: integer({
    label: { en: "Components $k$", zh: "成分个数 $k$" },
    default: 3,
    min: 1,
    max: 4,
    onChange: "end",
  }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  wine: {
    title: { en: "Wine", zh: "葡萄酒" },
    about: {
      en: "Every feature has a say in every component. Those inside the band are about to lose it.",
      zh: "每个特征都参与了每个成分。落在灰带之内的即将出局。",
    },
    options: {},
  },
  readable: {
    title: { en: "Three short lists", zh: "三张短名单" },
    about: {
      en: "Each component now names a few features, and most of the variance is still kept.",
      zh: "现在每个成分只涉及少数几个特征，而原先保留的方差大部分还在。",
    },
    options: { penalty: 0.35 },
    step: "end",
  },
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "One component of Iris. Take 0.5 off the size of each loading, then step to check.",
      zh: "鸢尾花的一个成分。把每个载荷的绝对值减去 0.5，再单步运行核对。",
    },
    options: { source: "iris", components: 1, penalty: 0.5 },
  },
  "too-much": {
    title: { en: "Too much penalty", zh: "惩罚过重" },
    about: {
      en: "A whole component has vanished, and its variance with it.",
      zh: "整个成分都消失了，它的方差也随之丢失。",
    },
    options: { penalty: 0.82 },
    step: "end",
  },
};
