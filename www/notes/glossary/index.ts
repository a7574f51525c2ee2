import type { Glossary } from "../types.ts";

const glossary: Glossary = {
  symbols: [
    {
      tex: "n,\\ d",
      meaning: { en: "The numbers of samples and of features.", zh: "样本数与特征数。" },
    },
    {
      tex: "x_i",
      meaning: {
        en: "Sample $i$: a vector of $d$ features.",
        zh: "第 $i$ 个样本，即含 $d$ 个特征的向量。",
      },
    },
    {
      tex: "X",
      meaning: {
        en: "The $n \\times d$ data matrix, one sample a row.",
        zh: "$n \\times d$ 的数据矩阵，每行一个样本。",
      },
    },
    { tex: "\\bar x", meaning: { en: "The mean of the samples.", zh: "样本的均值。" } },
    {
      tex: "z,\\ \\hat x",
      meaning: {
        en: "A point’s code, and the point rebuilt from it.",
        zh: "一个点的编码，以及由编码重构的点。",
      },
    },
  ],
  terms: [
    {
      term: { en: "unsupervised learning", zh: "无监督学习" },
      meaning: {
        en: "Finding structure in inputs that come with no answers.",
        zh: "在不带答案的输入中寻找结构。",
      },
      section: "codes",
    },
    {
      term: { en: "clustering", zh: "聚类" },
      meaning: {
        en: "Dividing samples into groups of similar ones.",
        zh: "把样本分成若干组，使组内彼此相似。",
      },
      section: "three-questions",
    },
    {
      term: { en: "density estimation", zh: "密度估计" },
      meaning: {
        en: "Learning $p(x)$, which says how usual each point is.",
        zh: "学习 $p(x)$，它说明每个点有多常见。",
      },
      section: "three-questions",
    },
    {
      term: { en: "dimension reduction", zh: "降维" },
      meaning: {
        en: "Describing each sample by fewer than $d$ numbers.",
        zh: "用少于 $d$ 个数来描述每个样本。",
      },
      section: "three-questions",
    },
    {
      term: { en: "one-hot code", zh: "独热编码" },
      meaning: {
        en: "A list of zeros with a single 1, whose place is the label.",
        zh: "只有一位是 1、其余为 0 的编码，1 的位置就是标签。",
      },
      section: "label",
    },
  ],
};

export default glossary;
