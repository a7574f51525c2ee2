import type { Text } from "../text/phrase.ts";
import type { DataSet } from "./data-set.ts";
import { CC_BY } from "./data-set.ts";
import { fromCsv } from "./formats.ts";

const MEASURES = {
  radius: "半径",
  texture: "纹理",
  perimeter: "周长",
  area: "面积",
  smoothness: "平滑度",
  compactness: "紧致度",
  concavity: "凹度",
  "concave points": "凹点数",
  symmetry: "对称性",
  "fractal dimension": "分形维数",
};

/** Each measure of a cell nucleus is summed up three ways over the nuclei of one image. */
const SUMMARIES: ((en: string, zh: string) => Text)[] = [
  (en, zh) => ({ en: `mean ${en}`, zh: `${zh}（均值）` }),
  (en, zh) => ({ en: `${en} error`, zh: `${zh}（标准误）` }),
  (en, zh) => ({ en: `worst ${en}`, zh: `${zh}（最差值）` }),
];

const columns = SUMMARIES.flatMap((name) =>
  Object.entries(MEASURES).map(([en, zh]) => name(en, zh)),
);

export const tumors: DataSet = {
  title: { en: "Breast tumours", zh: "乳腺肿瘤" },
  measured: true,
  credit: {
    name: { en: "Breast Cancer Wisconsin (Diagnostic)", zh: "威斯康星乳腺癌诊断数据" },
    source: {
      en: "Wolberg, Mangasarian and Street, from the UCI Machine Learning Repository by way of scikit-learn. 569 tumours, of which 212 are malignant; we draw only a few of those, to make them rare.",
      zh: "Wolberg、Mangasarian 与 Street，来自 UCI 机器学习库，经 scikit-learn 获得。共 569 个肿瘤，其中 212 个为恶性；我们只抽取少数恶性样本，使其成为罕见情形。",
    },
    terms: CC_BY,
  },
  load: fromCsv("wdbc.csv", {
    columns: Object.fromEntries(columns.map((name) => [name.en, name])),
    label: {
      column: "diagnosis",
      classes: { benign: { en: "benign", zh: "良性" }, malignant: { en: "malignant", zh: "恶性" } },
    },
  }),
};
