export const strings = {
  multiply: { en: "Turn $w$ to $Sw$", zh: "把 $w$ 转向 $Sw$" },
  deflate: { en: "Subtract $w_{{j}}$", zh: "减去 $w_{{j}}$" },

  started: {
    en: "**Start.** A random direction $w$ has variance {{variance}}. The dot in the spectrum will climb to the top of the tallest bar.",
    zh: "**开始。**随机方向 $w$ 上的方差是 {{variance}}。特征值图中的圆点将一路爬到最高那根柱子的顶端。",
  },
  multiplied: {
    en: "**Multiply.** After {{count}} {{count|multiplication|multiplications}}, the variance along $w$ is {{variance}}.",
    zh: "**相乘。**乘了 {{count}} 次之后，$w$ 方向上的方差是 {{variance}}。",
  },
  settled: {
    en: "It has stopped turning: this is $w_{{j}}$.",
    zh: "它已不再转动，这就是 $w_{{j}}$。",
  },
  deflated: {
    en: "**Deflate.** Every point lost its part along $w_{{j}}$, and the variance $\\lambda_{{j}} = {{variance}}$ went with it.",
    zh: "**收缩。**每个点都减去了沿 $w_{{j}}$ 的部分，方差 $\\lambda_{{j}} = {{variance}}$ 也随之消失。",
  },
  exhausted: {
    en: "No variance is left, so any further direction will do.",
    zh: "方差已经用尽，其余方向可以任取。",
  },
  noVariance: {
    en: "**All the points coincide.** There is no variance, so no direction is better than another.",
    zh: "**所有点重合。**没有方差，哪个方向都一样。",
  },
  shapes: [
    {
      en: "The cloud is flat now, and holds the other {{share}}.",
      zh: "点云被压平了，还剩 {{share}} 的方差。",
    },
    {
      en: "The cloud is a line now, and holds the last {{share}}.",
      zh: "点云成了一条线，还剩 {{share}} 的方差。",
    },
    {
      en: "Nothing is left: three components keep everything.",
      zh: "什么都不剩了：三个主成分保留了一切。",
    },
  ],

  cloud: { en: "A cloud of points in three dimensions", zh: "三维点云" },
  orbit: { en: "Drag to turn", zh: "拖动以旋转" },
  edgeOn: { en: "Look across $w_1$", zh: "从 $w_1$ 的侧面看" },
  left: { en: "Variance left", zh: "剩余的方差" },
  spectrum: { en: "Eigenvalues of what is left", zh: "剩余部分的特征值" },
  covariance: { en: "Covariance $S$ of what is left", zh: "剩余部分的协方差 $S$" },
  map: { en: "The best plane", zh: "最好的平面" },
};
