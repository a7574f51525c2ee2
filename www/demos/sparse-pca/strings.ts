export const strings = {
  loadings: { en: "The loadings of each component", zh: "各成分的载荷" },
  component: { en: "component {{j}}", zh: "成分 {{j}}" },
  edge: { en: "The penalty", zh: "惩罚" },
  kept: { en: "Variance kept", zh: "保留的方差" },
  nonzero: { en: "Loadings left", zh: "剩余的载荷" },
  path: {
    en: "Variance kept and loadings left, at every penalty",
    zh: "各个惩罚下保留的方差与剩余的载荷",
  },
  varianceKey: { en: "variance", zh: "方差" },
  loadingsKey: { en: "loadings", zh: "载荷" },
  penalty: { en: "penalty α", zh: "惩罚 α" },
  hint: {
    en: "Drag the edge of the grey band. A loading is the part of its bar that sticks out.",
    zh: "拖动灰带的边缘。载荷就是横条伸出灰带的那一部分。",
  },
  start: {
    en: "**PCA** keeps {{kept}} of the variance with {{count}} loadings. {{inside}} of them {{inside|is|are}} no larger than $\\alpha = {{penalty}}$.",
    zh: "**PCA** 用 {{count}} 个载荷保留了 {{kept}} 的方差，其中 {{inside}} 个的绝对值不超过 $\\alpha = {{penalty}}$。",
  },
  round: {
    en: "**Round {{step}}** refits the scores and shrinks the loadings. The objective goes from {{before}} to {{after}}.",
    zh: "**第 {{step}} 轮**重新拟合得分，再收缩载荷。目标函数从 {{before}} 变为 {{after}}。",
  },
  converged: {
    en: "**Settled.** {{count}} {{count|loading keeps|loadings keep}} {{kept}} of the variance, against PCA’s {{pca}}.",
    zh: "**已稳定。**{{count}} 个载荷保留了 {{kept}} 的方差，而 PCA 保留 {{pca}}。",
  },
  empty: {
    en: "The penalty has emptied a whole component.",
    zh: "惩罚清空了整个成分。",
  },
  shrink: { en: "Shrink", zh: "收缩" },
};
