import type { Text } from "../../../text/phrase.ts";

export const strings = {
  figure: { en: "Figure", zh: "图" },
  figureAbout: { en: "2,400 pixels wide, for print", zh: "宽 2,400 像素，可供印刷" },
  results: { en: "Results", zh: "结果" },
  resultsAbout: { en: "The numbers at this step", zh: "当前这一步的数值" },
  table: { en: "Table", zh: "表格" },
  trace: { en: "Step trace", zh: "逐步记录" },
  traceAbout: { en: "One row a step, to the end", zh: "每步一行，直到结束" },
  python: { en: "Python script", zh: "Python 脚本" },
  pythonAbout: {
    en: "Repeats the run with scikit-learn or SciPy",
    zh: "用 scikit-learn 或 SciPy 复现",
  },
  saved: { en: "Saved file", zh: "存档文件" },
  savedAbout: { en: "Data, edits, options and step", zh: "数据、修改、设置和步骤" },
  save: { en: "Save", zh: "保存" },
  open: { en: "Open…", zh: "打开…" },
  offline: { en: "Download this demo", zh: "下载这个演示" },
  offlineAbout: { en: "One page that needs no network", zh: "单个网页，无需联网" },
  others: { en: "It goes with:", zh: "配套的文件：" },
  nothing: {
    en: "There is nothing of that kind to export yet.",
    zh: "目前还没有这类内容可以导出。",
  },
  private: {
    en: "Files are made in your browser; nothing is uploaded.",
    zh: "文件在你的浏览器中生成，不会上传任何内容。",
  },
  credits: { en: "Credits and terms of the data", zh: "数据的来源与使用条款" },
  licence: {
    en: "From Unlabeled, a course on unsupervised learning, under the MIT licence. Data keeps its own terms.",
    zh: "出自无监督学习课程 Unlabeled，采用 MIT 许可证。数据沿用各自的使用条款。",
  },
} satisfies Record<string, Text>;

export const tableStrings = {
  numbers: strings.resultsAbout,
  sheets: { en: "Tables", zh: "表格" },
  close: { en: "Close the table", zh: "关闭表格" },
  none: { en: "This step has no such numbers yet.", zh: "这一步还没有这类数值。" },
  rows: {
    range: {
      en: "Rows {{from}}–{{to}} of {{count}}",
      zh: "第 {{from}}–{{to}} 行，共 {{count}} 行",
    },
    earlier: { en: "Earlier rows", zh: "前几行" },
    later: { en: "Later rows", zh: "后几行" },
  },
  columns: {
    range: {
      en: "Columns {{from}}–{{to}} of {{count}}",
      zh: "第 {{from}}–{{to}} 列，共 {{count}} 列",
    },
    earlier: { en: "Earlier columns", zh: "前几列" },
    later: { en: "Later columns", zh: "后几列" },
  },
};
