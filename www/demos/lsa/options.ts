import { deerwester } from "../../data/documents.ts";
import { ownPoints } from "../../data/own.ts";
import { choice, type OptionValues, type Preset, rows, text } from "../../shell/kit.ts";

export const ownCounts = ownPoints({ columns: [2, 24], rows: [2, 14] });

export const options = {
  /** The course's text changes with every release, so it is not a `source`. */
  corpus: choice({
    label: { en: "Search", zh: "检索范围" },
    choices: {
      table: { en: "A small table", zh: "一张小表" },
      "course-en": { en: "This course, in English", zh: "本课程的英文版" },
      "course-zh": { en: "This course, in Chinese", zh: "本课程的中文版" },
    },
    default: "table",
    place: "toolbar",
    resets: ["query"],
  }),
  /** Empty stands for an example that suits the documents. */
  query: text({
    label: { en: "Query", zh: "查询" },
    default: "",
    most: 400,
    place: "toolbar",
    onChange: "keep",
  }),
  source: choice({
    label: { en: "Table", zh: "表格" },
    choices: { deerwester, own: ownCounts },
    default: "deerwester",
    resets: ["corpus", "query", "edits"],
  }),
  weighting: choice({
    label: { en: "Weights", zh: "权重" },
    choices: { counts: { en: "Counts", zh: "词频" }, "tf-idf": "tf-idf" },
    default: "counts",
    buttons: true,
    onChange: "keep",
  }),
  /** Document and term, counted from 1, and the new count. */
  edits: rows({
    label: { en: "Changed counts", zh: "改动的词频" },
    cols: 3,
    most: 336,
    place: "none",
    onChange: "keep",
  }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  "rank-two": {
    title: { en: "Rank 2", zh: "秩为 2" },
    about: {
      en: "c3 and c5 share no word with the query, and are found all the same.",
      zh: "c3 和 c5 与查询没有共同的词，却照样被找了出来。",
    },
    options: {},
    step: 2,
  },
  "rank-one": {
    title: { en: "Too low a rank", zh: "秩太低" },
    about: {
      en: "On a single line, everything points the same way.",
      zh: "只剩一条直线，所有文档的方向都一样。",
    },
    options: {},
    step: 1,
  },
  "full-rank": {
    title: { en: "Full rank", zh: "满秩" },
    about: {
      en: "The table is exact again, and so the gain is gone.",
      zh: "表格又完全精确了，好处也随之消失。",
    },
    options: {},
    step: "end",
  },
  "two-senses": {
    title: { en: "One word, two subjects", zh: "一词两用" },
    about: {
      en: "“Survey” occurs in both subjects, but gets only one direction, between them.",
      zh: "“survey”在两个主题中都出现，却只能得到一个方向，夹在两者之间。",
    },
    options: { query: "survey" },
    step: 2,
  },
  "course-en": {
    title: { en: "This course, in English", zh: "本课程的英文版" },
    about: {
      en: "Each paragraph is a document. Type a query of your own.",
      zh: "每个段落是一篇文档。请输入你自己的英文查询。",
    },
    options: { corpus: "course-en" },
    step: 4,
  },
  "course-zh": {
    title: { en: "This course, in Chinese", zh: "本课程的中文版" },
    about: {
      en: "The same mathematics, once the text has been cut into words. Type a query of your own.",
      zh: "先把文本切分成词，之后的数学完全一样。请输入你自己的查询。",
    },
    options: { corpus: "course-zh" },
    step: 4,
  },
};
