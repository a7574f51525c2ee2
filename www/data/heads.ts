import type { DataSet } from "./data-set.ts";
import { fromCsv } from "./formats.ts";

export const frets: DataSet = {
  title: { en: "Brothers’ heads", zh: "兄弟的头部尺寸" },
  measured: true,
  credit: {
    name: { en: "Frets’ heads", zh: "Frets 的头部测量数据" },
    source: {
      en: "Frets (1921), as distributed in R’s boot package. The first and second sons of 25 families.",
      zh: "Frets（1921），取自 R 的 boot 包，为 25 个家庭中长子与次子的测量值。",
    },
    terms: { en: "Unlimited use and distribution.", zh: "可不受限制地使用和分发。" },
  },
  load: fromCsv("frets.csv", {
    columns: {
      l1: { en: "head length (mm)", zh: "头长（毫米）" },
      b1: { en: "breadth (mm)", zh: "头宽（毫米）" },
      l2: { en: "head length (mm)", zh: "头长（毫米）" },
      b2: { en: "breadth (mm)", zh: "头宽（毫米）" },
    },
  }),
};
