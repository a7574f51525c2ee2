export const strings = {
  probes: { en: "Probes to judge", zh: "探针" },
  probe: { en: "Probe", zh: "探针" },
  epsilon: { en: "Threshold $\\varepsilon$", zh: "阈值 $\\varepsilon$" },
  onePositive: { en: "It must be one number above 0.", zh: "它必须是一个大于 0 的数。" },
  rule: { en: "Flag it if", zh: "判为异常的条件" },
  densities: { en: "Densities of the probes", zh: "各探针的密度" },
  verdict: { en: "Flagged", zh: "是否异常" },
  anomaly: { en: "An anomaly.", zh: "异常。" },
  normal: { en: "Normal.", zh: "正常。" },
  singular: {
    en: "**The covariance is singular**, so on paper there is no density. The numbers that follow use a floor on its eigenvalues.",
    zh: "**协方差是奇异的**，按定义没有密度。之后的数值给它的特征值设了下限。",
  },
  floored: { en: "After the floor.", zh: "已应用下限。" },
};

/** What leads on from each stage. */
export const moves = {
  start: { en: "Take the mean", zh: "求均值" },
  mean: { en: "Measure the spread", zh: "求方差" },
  covariance: { en: "Find the densities", zh: "求密度" },
  density: { en: "Apply the threshold", zh: "与阈值比较" },
  verdict: { en: "Apply the threshold", zh: "与阈值比较" },
};

export const narration = {
  start: {
    en: "**Start.** The model is fitted to the {{n}} normal {{n|point|points}} alone. The probes are only judged by it.",
    zh: "**开始。**模型只用 {{n}} 个正常点来拟合，探针只接受它的评判。",
  },
  mean: {
    en: "**Mean.** The Gaussian is centred on $\\mu = {{mean}}$.",
    zh: "**均值。**高斯分布的中心是 $\\mu = {{mean}}$。",
  },
  covariance: {
    en: "**Spread.** Each entry is the sum of one column of products, divided by {{divisor}}.",
    zh: "**方差。**每个元素都是一列乘积之和除以 {{divisor}}。",
  },
  density: {
    en: "**Density.** Probe {{i}} has $p(x) = {{p}}$.",
    zh: "**密度。**第 {{i}} 个探针的密度为 $p(x) = {{p}}$。",
  },
  verdict: {
    en: "**Verdict.** At $\\varepsilon = {{epsilon}}$, the detector flags {{flagged}} of {{count}} {{count|probe|probes}}.",
    zh: "**判定。**当 $\\varepsilon = {{epsilon}}$ 时，{{count}} 个探针中有 {{flagged}} 个被判为异常。",
  },
};
