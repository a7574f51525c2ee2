import {
  choice,
  integer,
  type OptionValues,
  optional,
  type Preset,
  seed,
  text,
} from "../../shell/kit.ts";

export const options = {
  source: choice({
    label: { en: "Corpus", zh: "语料" },
    choices: {
      "three-subjects": { en: "Synthetic corpus", zh: "合成语料" },
      blank: { en: "Your documents only", zh: "只用你的文档" },
    },
    default: "three-subjects",
    place: "toolbar",
    resets: ["probe"],
  }),
  k: integer({ label: "$K$", default: 3, min: 1, max: 6, place: "toolbar" }),
  seed: seed({ default: 1, place: "toolbar" }),
  init: choice({
    label: { en: "Start", zh: "初始化" },
    choices: {
      random: { en: "Random topics", zh: "随机主题" },
      uniform: { en: "Equal topics", zh: "相同的主题" },
    },
    default: "random",
  }),
  documents: text({
    label: { en: "Your documents, one a line", zh: "你的文档：每行一篇，词间加空格" },
    default: "",
    most: 4000,
    lines: true,
    onChange: "end",
  }),
  /** Counts the words of all the documents, from 0. */
  probe: optional(
    integer({
      label: { en: "Selected word", zh: "选中的词" },
      default: 0,
      min: 0,
      max: 4000,
      onChange: "keep",
    }),
  ),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  apple: {
    title: { en: "One word, two meanings", zh: "一词两义" },
    about: {
      en: "“apple” is a fruit in document 2, a maker of phones in document 4, and both in document 11. Click each.",
      zh: "“苹果”在第 2 篇里是水果，在第 4 篇里是手机厂商，在第 11 篇里两者兼有。逐个点点看。",
    },
    options: { probe: 63 },
    step: "end",
  },
  "local-optimum": {
    title: { en: "Local optimum", zh: "局部最优" },
    about: {
      en: "From this seed, the phone topic keeps “flour” and “oven”, and loses “virus”. Roll the die for another start.",
      zh: "从这个种子出发，手机主题占着“面粉”和“烤箱”不放，却丢了“病毒”。掷骰子换个起点。",
    },
    options: { seed: 0 },
    step: "end",
  },
  "too-many": {
    title: { en: "Too many topics", zh: "主题过多" },
    about: {
      en: "The likelihood is higher than with three topics, but the extra ones only memorise documents.",
      zh: "似然比三个主题时更高，但多出来的主题只是在死记个别文档。",
    },
    options: { k: 6 },
    step: "end",
  },
  equal: {
    title: { en: "Equal topics", zh: "相同的主题" },
    about: {
      en: "Topics that start alike get equal shares of every word, and so stay alike for ever.",
      zh: "起点相同的主题均分每一个词，因此永远相同。",
    },
    options: { init: "uniform" },
    step: "end",
  },
};
