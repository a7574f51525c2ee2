export const strings = {
  add: { en: "Try $K = {{k}}$", zh: "试试 $K = {{k}}$" },

  one: {
    en: "**One centre**, at the mean of all the points, leaves $J = {{J}}$. Add centres one by one, or click a curve to jump to any $K$.",
    zh: "**只有一个中心**时，它位于所有点的均值处，$J = {{J}}$。可以逐个增加中心，或点击曲线跳到任意 $K$。",
  },
  onePlace: {
    en: "**All the points lie in one place.** One centre leaves $J = 0$, so there is no $K$ to choose.",
    zh: "**所有点都在同一个位置。**一个中心就使 $J = 0$，没有 $K$ 可选。",
  },
  fitted: {
    en: "**{{k}} centres** leave $J = {{J}}$, which is {{drop}} less than with {{fewer}} {{fewer|centre|centres}}.",
    zh: "**{{k}} 个中心**时 $J = {{J}}$，比 {{fewer}} 个时少 {{drop}}。",
  },
  rose: {
    en: "**{{k}} centres** leave $J = {{J}}$, more than with {{fewer}}: every run got stuck.",
    zh: "**{{k}} 个中心**时 $J = {{J}}$，反而比 {{fewer}} 个时大：每次运行都卡住了。",
  },
  highest: {
    en: "The mean silhouette is {{s}}, its peak.",
    zh: "平均轮廓系数为 {{s}}，是各个 $K$ 中最高的。",
  },
  lower: {
    en: "The mean silhouette is {{s}}; it peaks at {{best}}, with {{bestK}} clusters.",
    zh: "平均轮廓系数为 {{s}}；$K = {{bestK}}$ 时最高，为 {{best}}。",
  },
  sizes: {
    en: "**With {{k}} {{k|size|sizes}}**, the typical customer is {{misfit}} cm from the nearest. More sizes always fit better; the curves cannot say what that is worth.",
    zh: "**做 {{k}} 个尺码**时，顾客与最近尺码的典型差距为 {{misfit}} 厘米。尺码越多越合身，但值不值得，曲线回答不了。",
  },
  probed: {
    en: "**Point {{i}}** is on average $a = {{a}}$ from its own cluster and $b = {{b}}$ from cluster {{neighbor}}, so $s = (b - a) / \\max(a, b) = {{s}}$.",
    zh: "**第 {{i}} 个点**到本簇的平均距离 $a = {{a}}$，到簇 {{neighbor}} 的平均距离 $b = {{b}}$，所以 $s = (b - a) / \\max(a, b) = {{s}}$。",
  },
  alone: {
    en: "**Point {{i}}** is alone in its cluster, so by convention $s = 0$.",
    zh: "**第 {{i}} 个点**独自成簇，按约定 $s = 0$。",
  },

  plane: {
    en: "$K = {{k}}$. Click a point for its silhouette.",
    zh: "$K = {{k}}$。点击一个点查看其轮廓系数。",
  },
  spokes: {
    en: "$K = 1$. The distortion $J$ adds up the squared lengths of the spokes.",
    zh: "$K = 1$。失真 $J$ 是所有连线长度的平方和。",
  },
  planeLabel: { en: "The best clustering found", zh: "找到的最优聚类" },
  elbow: { en: "Distortion $J$", zh: "失真 $J$" },
  misfit: { en: "Misfit $\\sqrt{J/n}$, in cm", zh: "典型差距 $\\sqrt{J/n}$（厘米）" },
  elbowLabel: { en: "Distortion against K", zh: "失真随 K 的变化" },
  means: { en: "Mean silhouette", zh: "平均轮廓系数" },
};
