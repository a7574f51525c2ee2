export const sentences = {
  start: {
    en: "**Start.** The same centres divide the plane softly, and sharply. Each circle has radius $\\sqrt\\varepsilon$, one standard deviation.",
    zh: "**开始。**同样的中心，一边的分界柔和，另一边则截然分明。每个圆的半径为 $\\sqrt\\varepsilon$，即一个标准差。",
  },
  assign: {
    en: "**Assign.** With $\\varepsilon = {{epsilon}}$, the nearest centre gets {{share}} of a point on average. In k-means it gets all.",
    zh: "**分配。**$\\varepsilon = {{epsilon}}$ 时，最近的中心平均分得一个点的 {{share}}；在 k-means 中则是全部。",
  },
  update: {
    en: "**Update.** Each soft centre moved to a weighted mean of all the points. It is at most {{gap}} from its k-means twin.",
    zh: "**更新。**每个软中心移到了全部点的加权均值处，与 k-means 中对应的中心至多相距 {{gap}}。",
  },
  end: {
    en: "**Finished.** With $\\varepsilon = {{epsilon}}$, the nearest centre gets {{share}} of a point on average, and the centres end at most {{gap}} from those of k-means.",
    zh: "**结束。**$\\varepsilon = {{epsilon}}$ 时，最近的中心平均分得一个点的 {{share}}，最终各中心与 k-means 的至多相距 {{gap}}。",
  },
};

export const strings = {
  soft: {
    en: "Soft k-means, $\\Sigma = \\varepsilon I$",
    zh: "软 k-means，$\\Sigma = \\varepsilon I$",
  },
  hard: { en: "k-means, from the same start", zh: "k-means，起点相同" },
  sweep: {
    en: "Final distance between matching centres, against $\\varepsilon$",
    zh: "对应中心的最终距离随 $\\varepsilon$ 的变化",
  },
  gap: { en: "Largest distance now", zh: "当前的最大距离" },
  hint: {
    en: "Slide $\\varepsilon$, or drag a centre to restart both.",
    zh: "滑动 $\\varepsilon$，或拖动一个中心让两边重新开始。",
  },
};
