export const strings = {
  weights: { en: "Weights", zh: "权重" },
  means: { en: "Means", zh: "均值" },
  covariances: { en: "Variances or covariances", zh: "方差或协方差" },
  component: { en: "Component", zh: "分量" },
  eStep: { en: "E step", zh: "E 步" },
  mStep: { en: "M step", zh: "M 步" },
  responsibility: { en: "Responsibility", zh: "责任度" },
  responsibilities: { en: "Weighted densities and responsibilities", zh: "加权密度与责任度" },
  likelihood: { en: "Log-likelihood", zh: "对数似然" },
  parameters: { en: "Parameters", zh: "参数" },
  weight: { en: "Weight", zh: "权重" },
  sums: { en: "Weighted sums for component {{k}}", zh: "第 {{k}} 个分量的加权和" },
  floored: { en: "Raised to the floor:", zh: "提高到下限：" },
  empty: {
    en: "It has no share of any point, so it keeps its mean and covariance.",
    zh: "它没有分到任何点，均值和协方差保持不变。",
  },

  started: {
    en: "**Start.** $n = {{n}}$ and $K = {{k}}$. These parameters give the points a log-likelihood of $\\ell = {{l}}$.",
    zh: "**开始。**$n = {{n}}$，$K = {{k}}$。在这组参数下，对数似然为 $\\ell = {{l}}$。",
  },
  e: {
    en: "**E step, round {{round}}.** Each point is shared out in proportion to the weighted densities, and $\\ell = {{l}}$.",
    zh: "**第 {{round}} 轮：E 步。**每个点按加权密度的比例分给各分量，$\\ell = {{l}}$。",
  },
  m: {
    en: "**M step, round {{round}}.** The spread is measured from the new mean. Now $\\ell = {{l}}$.",
    zh: "**第 {{round}} 轮：M 步。**方差要围绕新的均值来算。现在 $\\ell = {{l}}$。",
  },
  converged: {
    en: "The last round gained next to nothing, so the run ends.",
    zh: "上一轮几乎没有提升，算法结束。",
  },
  floorActs: {
    en: "A covariance is singular, or nearly, and is held at a floor.",
    zh: "有一个协方差（接近）奇异，已被限制在下限。",
  },

  weightCount: {
    en: "There {{count|is|are}} {{count}}, but there {{k|is|are}} {{k}} {{k|mean|means}}.",
    zh: "共有 {{count}} 个，而均值有 {{k}} 个。",
  },
  notShares: {
    en: "They must be 0 or more, and add up to 1. Write a third as 1/3.",
    zh: "它们必须非负，且总和为 1。三分之一请写成 1/3。",
  },
  varianceCount: {
    en: "Give one variance for each mean: {{k}} in all, not {{count}}.",
    zh: "每个均值需要一个方差：应有 {{k}} 个，而不是 {{count}} 个。",
  },
  matrixCount: {
    en: "For each of the {{k}} means give one variance, or for each a matrix such as [2 1; 1 2]. There {{count|is|are}} {{count}} {{count|number|numbers}} here.",
    zh: "请为 {{k}} 个均值各给一个方差，或各给一个形如 [2 1; 1 2] 的矩阵。现在共有 {{count}} 个数。",
  },
  notCovariance: {
    en: "A variance cannot be negative, and a matrix must be symmetric with no negative eigenvalue.",
    zh: "方差不能为负；矩阵必须对称，且没有负的特征值。",
  },
  tooThin: {
    en: "Beside the spread of the points, a covariance is too nearly singular to be inverted.",
    zh: "相对于数据点的分散程度，有一个协方差过于接近奇异，无法求逆。",
  },
};
