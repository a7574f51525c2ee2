export const strings = {
  merge: { en: "Merge", zh: "合并" },

  started: {
    en: "**Start.** Each of the {{n}} points is a cluster.",
    zh: "**开始。**{{n}} 个点各自成为一个簇。",
  },
  onePoint: {
    en: "**One point** is a whole tree already: there is nothing to merge.",
    zh: "**只有一个点**，它本身就是整棵树，没有什么可合并的。",
  },
  onePlace: {
    en: "**All {{n}} points lie in one place,** so every merge has the height 0 and the tree is flat.",
    zh: "**{{n}} 个点都在同一个位置**，所以每次合并的高度都是 0，整棵树是平的。",
  },
  merged: {
    en: "**Merged** {{a}} with {{b}}, at the height {{height}}.",
    zh: "**已合并** {{a}} 与 {{b}}，高度为 {{height}}。",
  },
  sizes: {
    en: "**{{K}} clusters,** of {{sizes}} points.",
    zh: "**{{K}} 个簇，**点数为 {{sizes}}。",
  },
  cutAt: {
    en: "**Cut at {{height}}.** The {{step}} {{step|merge below it leaves|merges below it leave}} {{K}} {{K|cluster|clusters}}.",
    zh: "**在 {{height}} 处切割。**其下有 {{step}} 次合并，剩下 {{K}} 个簇。",
  },
  next: {
    en: "Next come {{a}} and {{b}}, whose {{rule}}, {{height}}, is the smallest entry of the table.",
    zh: "现在表中最小的一项是 {{height}}，即 {{a}} 与 {{b}} 之间的{{rule}}，下一步合并它们。",
  },
  rules: {
    single: { en: "shortest distance", zh: "最短距离" },
    complete: { en: "longest distance", zh: "最长距离" },
    average: { en: "mean distance", zh: "平均距离" },
    ward: { en: "Ward distance", zh: " Ward 距离" },
  },
  done: {
    en: "The tree is complete. Drag the cut down to split it into clusters.",
    zh: "整棵树已经建成。向下拖动切割线，就能把它分成若干个簇。",
  },
  neighbors: {
    en: "**Side by side,** and yet {{gap}} apart: {{a}} and {{b}} are the least alike neighbours in this drawing of the tree.",
    zh: "**紧挨在一起，**却相距 {{gap}}：在树的这种画法里，{{a}} 与 {{b}} 是最不相似的一对相邻叶子。",
  },
  point: { en: "point {{i}}", zh: "{{i}} 号点" },
  cluster: { en: "a cluster of {{size}}", zh: "{{size}} 个点的簇" },

  plane: { en: "Points and their clusters", zh: "数据点及其所在的簇" },
  table: { en: "Distances between the clusters", zh: "簇与簇的距离" },
  partOfTable: {
    en: "Between {{shown}} of the {{K}} clusters",
    zh: "{{K}} 个簇中 {{shown}} 个簇的距离",
  },
  firstTable: { en: "Distances between the points", zh: "点与点的距离" },
  lastTable: { en: "Distances before the last merge", zh: "最后一次合并之前的距离" },
  inUnits: { en: "in units of {{unit}}", zh: "单位：{{unit}}" },
  tree: { en: "Dendrogram", zh: "树状图" },
  height: { en: "height", zh: "高度" },
  cut: { en: "The cut, at the height {{height}}", zh: "切割线，高度为 {{height}}" },
  joint: { en: "Turn the joint of merge {{t}}", zh: "翻转第 {{t}} 次合并的节点" },
};
