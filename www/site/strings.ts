import type { Text } from "../text/phrase.ts";

export const siteStrings = {
  siteTitle: {
    en: "Unlabeled: unsupervised learning, where every formula runs",
    zh: "Unlabeled：每个公式都能运行的无监督学习课程",
  },
  languageName: { en: "EN", zh: "中文" },
  skip: { en: "Skip to the text", zh: "跳到正文" },
  chapter: { en: "Chapter {{number}}", zh: "第 {{number}} 章" },
  guide: { en: "Tools", zh: "工具" },
  lab: { en: "Lab", zh: "实验室" },
  teach: { en: "For teachers", zh: "教师指南" },
  chapters: { en: "Chapters", zh: "章节" },
  contents: { en: "Contents", zh: "本页目录" },
  theme: { en: "Switch between light and dark", zh: "切换浅色或深色" },
  turn: { en: "Neighbouring chapters", zh: "相邻章节" },
  previous: { en: "Previous", zh: "上一章" },
  next: { en: "Next", zh: "下一章" },
  backToText: { en: "Back to the text", zh: "回到正文" },
  needsScripts: { en: "This demo needs JavaScript.", zh: "这个演示需要 JavaScript。" },
  footer: {
    en: "Every figure is computed in your browser. Nothing is sent anywhere.",
    zh: "所有图形都在你的浏览器中计算，不向任何地方发送数据。",
  },

  search: { en: "Search", zh: "搜索" },
  searchHint: { en: "Search in English or Chinese", zh: "用中文或英文搜索" },
  close: { en: "Close", zh: "关闭" },
  found: { en: "{{n}} {{n|section|sections}}", zh: "{{n}} 个小节" },
  nothingFound: { en: "Nothing in the course matches.", zh: "课程中没有匹配的内容。" },
  searchFailed: { en: "The search index could not be loaded.", zh: "无法加载搜索索引。" },

  predict: { en: "Predict", zh: "先猜一猜" },
  mistake: { en: "Common mistake", zh: "常见误区" },
  example: { en: "Worked example", zh: "例题" },
  summary: { en: "In short", zh: "要点" },
  exercise: { en: "Exercise", zh: "习题" },
  solution: { en: "Answer", zh: "解答" },
  checkYourself: { en: "Check yourself", zh: "自测" },
  checkYourselfLede: {
    en: "These exercises answer back. Have paper at hand, and commit to an answer before you ask for help.",
    zh: "这些习题会即时给出反馈。请备好纸笔，先自己作答，再看提示。",
  },
  checksNeedScripts: { en: "These exercises need JavaScript.", zh: "这些习题需要 JavaScript。" },

  glossary: { en: "Glossary", zh: "术语表" },
  glossaryLede: {
    en: "The course’s notation, and its terms in English and Chinese, by the chapter that introduces them.",
    zh: "课程所用的记号与中英文术语，按首次出现的章节排列。",
  },
  credits: { en: "Credits", zh: "致谢" },
  creditsLede: {
    en: "The course’s code and notes are under the MIT licence. Each data set keeps its own terms.",
    zh: "课程的代码与讲义采用 MIT 许可。各数据集保留其各自的条款。",
  },
  data: { en: "Data", zh: "数据" },
  terms: { en: "Terms:", zh: "条款：" },
  syntheticData: {
    en: "All other data is synthetic, and is drawn in your browser from a fixed seed.",
    zh: "其余数据均为合成数据，由浏览器按固定的种子生成。",
  },
  software: { en: "Software and type", zh: "软件与字体" },
  softwareCredit: {
    en: "The engine uses nalgebra (Apache 2.0), and wasm-bindgen, serde, rand, wide and libm (MIT). Figures use parts of D3 and Delaunator (ISC), and Preact (MIT). Files are read with Papa Parse, read-excel-file and fflate (MIT). Formulas are set by KaTeX in its fonts (MIT), and the text in Adobe’s Source Serif 4 (SIL Open Font License 1.1). The cluster colours start from Okabe and Ito’s palette.",
    zh: "引擎使用了 nalgebra（Apache 2.0）以及 wasm-bindgen、serde、rand、wide 和 libm（MIT）。图形使用了 D3 的部分模块和 Delaunator（ISC），以及 Preact（MIT）。文件由 Papa Parse、read-excel-file 和 fflate（MIT）读取。公式由 KaTeX 及其字体排版（MIT），英文正文字体为 Adobe 的 Source Serif 4（SIL 开放字体许可 1.1）。簇的配色以 Okabe 与 Ito 的色板为基础。",
  },
  notices: { en: "The licences in full", zh: "许可证全文（英文）" },
  text: { en: "The notes", zh: "讲义" },
  textCredit: {
    en: "The notes in both languages were written by language models. Numbers that they quote from a run are computed by the engine when the site is built.",
    zh: "两种语言的讲义均由语言模型撰写。其中引用的运行结果，都是在构建网站时由引擎算出的。",
  },
} satisfies Record<string, Text>;
