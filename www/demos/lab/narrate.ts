import { fixed } from "../../plot/format.ts";
import { fill, type Phrase, type Text } from "../../shell/kit.ts";
import type { Run } from "./run.ts";
import type { Scene } from "./scene.ts";

const strings = {
  run: { en: "[{{side}}] {{sentence}}", zh: "〔{{side}}〕{{sentence}}" },
  withLabels: {
    en: "Agreement with the labels (adjusted Rand): **{{index}}**.",
    zh: "与标签的一致性（调整兰德指数）：**{{index}}**。",
  },
  bothWithLabels: {
    en: "Adjusted Rand with the labels: **{{a}}** against **{{b}}**.",
    zh: "与标签的调整兰德指数：**{{a}}** 对 **{{b}}**。",
  },
  between: { en: "Between the runs: **{{index}}**.", zh: "两次运行之间：**{{index}}**。" },
  onlyBetween: {
    en: "Adjusted Rand between the runs: **{{index}}**.",
    zh: "两次运行之间的调整兰德指数：**{{index}}**。",
  },
  unfinished: { en: "It stopped before it converged.", zh: "它在收敛之前就停止了。" },
};

const singular = {
  en: "A covariance was singular, and has been raised to a floor: try fewer columns.",
  zh: "有协方差矩阵是奇异的，已抬高到下限；可以试试减少列数。",
};
const empty = { en: "A cluster is empty.", zh: "有一个簇是空的。" };

const NOTICES: Record<string, Text> = {
  "empty-cluster": empty,
  "empty-component": empty,
  "covariance-floor": singular,
  "too-few-samples": singular,
  "constant-feature": singular,
  "redundant-features": singular,
};

function tell({ fit: { sentence, state }, reduction, declined }: Run): Phrase {
  const notices = new Set(state.notices.flatMap(({ code }) => NOTICES[code] ?? []));
  const unfinished = state.stop === "max-iter" ? strings.unfinished : [];
  return [declined ?? [], sentence, ...notices, unfinished, reduction?.remarks ?? []];
}

export function narrate({ runs, between }: Scene): Phrase {
  const [a, b] = runs.map(({ agreement }) => agreement && fixed(agreement.adjustedRand));
  if (runs.length === 1) return [tell(runs[0]), a ? fill(strings.withLabels, { index: a }) : []];
  const both = a && b ? fill(strings.bothWithLabels, { a, b }) : null;
  const index = fixed(between?.adjustedRand);
  return [
    runs.map((run) => fill(strings.run, { side: run.side, sentence: [tell(run)] })),
    both ?? [],
    between ? fill(both ? strings.between : strings.onlyBetween, { index }) : [],
  ];
}
