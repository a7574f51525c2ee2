export const strings = {
  merge: { en: "Merge the nearest", zh: "合并最近的一对" },
  between: { en: "Distances between points", zh: "点与点之间的距离" },
  height: { en: "Nearest pair", zh: "最近的一对" },
  newRow: { en: "The new row", zh: "新的一行" },
  other: { en: "Distance to", zh: "到哪个簇" },
  before: { en: "Before the merge, with the least marked", zh: "合并之前（标出最小者）" },
  after: { en: "After it, with the new distances marked", zh: "合并之后（标出新的距离）" },
  merges: { en: "Merges", zh: "各次合并" },
  merged: { en: "Clusters", zh: "合并的簇" },
  tie: { en: "Another pair is just as near.", zh: "另有一对同样近。" },
  started: {
    en: "**Start.** Each of the {{n}} points is a cluster of its own, named by a letter. The least distance is marked.",
    zh: "**开始。**{{n}} 个点各成一簇，用字母命名。最小的距离已经标出。",
  },
  alone: {
    en: "**One point** is one cluster already, and there is nothing to merge.",
    zh: "**只有一个点**，它已经是一个簇，没有什么可合并的。",
  },
  joined: {
    en: "**Merge {{t}}.** Clusters {{a}} and {{b}} join at height {{h}}, which leaves {{left}} {{left|cluster|clusters}}.",
    zh: "**第 {{t}} 次合并。**簇 {{a}} 与 {{b}} 在高度 {{h}} 处合并，还剩 {{left}} 个簇。",
  },
};
