import { faithful, iris, penguins } from "../../data/classics.ts";
import { type DataSet, withColumns } from "../../data/data-set.ts";
import { ownPoints } from "../../data/own.ts";
import { percent } from "../../plot/format.ts";
import { choice, number, type OptionValues, type Preset, rows, seed } from "../../shell/kit.ts";

const fourPoints: DataSet = {
  title: { en: "Four points", zh: "四个点" },
  load: async () => ({
    data: { values: Float64Array.of(0, 0, 1, 2, 3, 4, 4, 5), cols: 2 },
    columns: ["x", "y"].map((name) => ({ en: name, zh: name })),
  }),
};

export const sources = {
  penguins: withColumns(penguins, [2, 3]),
  faithful,
  iris: withColumns(iris, [2, 3]),
  "four-points": fourPoints,
  own: ownPoints({ columns: [2, 2], rows: [2, 3000], blanks: true }),
};

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "penguins",
    place: "toolbar",
    resets: ["erased"],
  }),
  pattern: choice({
    label: { en: "Erase", zh: "擦除" },
    choices: {
      random: { en: "Erase at random", zh: "随机擦除" },
      right: { en: "Erase y on the right", zh: "擦除右侧的 y" },
      top: { en: "Erase y at the top", zh: "擦除顶部的 y" },
    },
    default: "random",
    place: "toolbar",
  }),
  share: number({
    label: { en: "Rows", zh: "比例" },
    default: 0.4,
    min: 0,
    max: 0.9,
    step: 0.01,
    show: (share) => percent(share, 0),
    place: "toolbar",
    onChange: "keep",
  }),
  seed: seed(),
  /** Row number and which coordinate is blank: 0 neither, 1 x, 2 y. Overrides the pattern. */
  erased: rows({ label: { en: "Erased by hand", zh: "手动擦除" }, cols: 2, most: 3000 }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "Four points and one blank. Work out a round on paper, then step to check it.",
      zh: "四个点，一个空缺。先在纸上算一轮，再单步运行核对。",
    },
    options: { source: "four-points", share: 0, erased: [[3, 2]] },
  },
  "by-x": {
    title: { en: "Blanks that depend on x", zh: "空缺取决于 x" },
    about: {
      en: "No long-flippered bird was weighed. Dropping those rows biases the mean; EM follows the slope.",
      zh: "鳍长的企鹅都没有称重。丢掉这些行会让均值偏低，EM 则顺着斜率推算。",
    },
    options: { pattern: "right", share: 0.25 },
    step: "end",
  },
  "by-y": {
    title: { en: "Blanks that depend on y", zh: "空缺取决于 y 自身" },
    about: {
      en: "The heavy birds broke the scales. Being blank is now evidence, which EM ignores, so it guesses low.",
      zh: "重的企鹅超出了秤的量程。此时“空缺”本身就是证据，而 EM 对此视而不见，所以猜得偏低。",
    },
    options: { pattern: "top", share: 0.4 },
    step: "end",
  },
  "mostly-blank": {
    title: { en: "Mostly blank", zh: "大半是空缺" },
    about: {
      en: "Nine rows in ten lack a value. Each round mostly hears its own guesses back, so EM is slow.",
      zh: "十行里有九行缺值。每一轮听到的多半是自己的猜测，所以 EM 走得很慢。",
    },
    options: { share: 0.9 },
  },
};
