export const strings = {
  plane: { en: "The data, over the contours of a component", zh: "数据，以及某个成分的等高线" },
  map: { en: "The points by their scores", zh: "按得分画出的各点" },
  spectrum: { en: "Share of the features' variance", zh: "在特征总方差中的占比" },
  probe: { en: "A new point", zh: "一个新的点" },
  width: { en: "The kernel’s width", zh: "核的宽度" },
  component: { en: "Component {{j}}", zh: "成分 {{j}}" },
  mistaken: { en: "Misplaced by $z_{ {{j}} }$ alone", zh: "只看 $z_{ {{j}} }$ 时错位的点" },
  share: { en: "Variance along $z_{ {{j}} }$", zh: "沿 $z_{ {{j}} }$ 的方差" },
  found: {
    en: "**Component {{j}}** has variance $\\lambda = {{lambda}}$, and gives the new point the score {{z}}.",
    zh: "**成分 {{j}}** 的方差为 $\\lambda = {{lambda}}$，它给新的点的得分是 {{z}}。",
  },
  uncentered: {
    en: "**Not centred**, component {{j}} has a mean square of {{lambda}}, which is not its variance.",
    zh: "**未中心化**时，成分 {{j}} 的均方为 {{lambda}}，这并不是它的方差。",
  },
  against: {
    en: "It puts {{count}} {{count|point|points}} nearer another group’s mean; PCA’s first puts {{pca}}.",
    zh: "它使 {{count}} 个点离别组的均值更近；PCA 的第一主成分则有 {{pca}} 个。",
  },
  nothing: {
    en: "The kernel cannot tell these points apart, so every score is 0. Try another width.",
    zh: "核函数无法区分这些点，所有得分都是 0。请换一个宽度。",
  },
  next: { en: "Next component", zh: "下一个成分" },
};
