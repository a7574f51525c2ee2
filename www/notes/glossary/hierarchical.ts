import type { Glossary } from "../types.ts";

const glossary: Glossary = {
  terms: [
    {
      term: { en: "hierarchical agglomerative clustering", zh: "凝聚式层次聚类" },
      meaning: {
        en: "Starts with each point alone, and merges the two nearest clusters until one is left.",
        zh: "从每个点自成一簇开始，反复合并最近的两个簇，直到只剩一个。",
      },
      section: "merge",
    },
    {
      term: { en: "dendrogram", zh: "树状图" },
      meaning: {
        en: "The tree of merges, each drawn at its height. A level cut through it is a clustering.",
        zh: "按高度画出各次合并的树。用水平线切割它，就得到一个聚类。",
      },
      section: "cut",
    },
    {
      term: { en: "linkage", zh: "连接准则" },
      meaning: {
        en: "The rule that turns distances between points into a distance between clusters.",
        zh: "由点与点的距离得出簇与簇的距离的规则。",
      },
      section: "linkages",
    },
    {
      term: { en: "single linkage", zh: "单连接" },
      meaning: {
        en: "Measures two clusters by their nearest pair of points.",
        zh: "以最近的一对点的距离作为两个簇的距离。",
      },
      section: "linkages",
    },
    {
      term: { en: "complete linkage", zh: "全连接" },
      meaning: {
        en: "Measures two clusters by their farthest pair of points.",
        zh: "以最远的一对点的距离作为两个簇的距离。",
      },
      section: "linkages",
    },
    {
      term: { en: "average linkage", zh: "平均连接" },
      meaning: {
        en: "Measures two clusters by the mean distance over all their pairs.",
        zh: "以所有点对的平均距离作为两个簇的距离。",
      },
      section: "linkages",
    },
    {
      term: { en: "Ward’s linkage", zh: "Ward 连接" },
      meaning: {
        en: "Makes the merge that adds least to the distortion $J$.",
        zh: "选择使失真 $J$ 增加最少的合并。",
      },
      section: "ward",
    },
    {
      term: { en: "Lance–Williams update", zh: "Lance–Williams 递推公式" },
      meaning: {
        en: "Gives a merged cluster’s distances from those of its two parts.",
        zh: "由合并前两个簇的距离算出新簇到其余各簇的距离。",
      },
      section: "update",
    },
    {
      term: { en: "chaining", zh: "链式效应" },
      meaning: {
        en: "Single linkage joining distinct groups through a thin trail of points.",
        zh: "单连接顺着一串稀疏的点，把本来不同的群体连成一簇。",
      },
      section: "chaining",
    },
    {
      term: { en: "cophenetic distance", zh: "共表型距离" },
      meaning: {
        en: "The height at which two points first share a cluster.",
        zh: "两个点首次进入同一个簇时的高度。",
      },
      section: "leaves",
    },
  ],
  symbols: [
    {
      tex: "D(A, B)",
      meaning: {
        en: "The distance between the clusters $A$ and $B$.",
        zh: "簇 $A$ 与簇 $B$ 之间的距离。",
      },
    },
    { tex: "h_t", meaning: { en: "The height of merge $t$.", zh: "第 $t$ 次合并的高度。" } },
  ],
};

export default glossary;
