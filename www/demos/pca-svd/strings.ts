import { verbatim } from "../../shell/kit.ts";

export const strings = {
  moves: [
    { en: "Decompose $S$", zh: "分解 $S$" },
    { en: "Decompose $X$", zh: "分解 $X$" },
    { en: "Turn the cloud", zh: "旋转点云" },
    { en: "Whiten", zh: "白化" },
  ],

  started: {
    en: "**Start.** The features have correlation {{rho}}. A diagonal Gaussian cannot tilt to follow it.",
    zh: "**开始。**两个特征的相关系数是 {{rho}}，对角高斯分布却无法随之倾斜。",
  },
  onALine: {
    en: "**Start.** The points lie on a line, so the full Gaussian has no width at all, and one singular value will be zero.",
    zh: "**开始。**这些点在一条直线上，完整的高斯分布完全没有宽度，有一个奇异值将为零。",
  },
  uncorrelated: {
    en: "**Start.** The features are uncorrelated already, so the diagonal Gaussian fits as well as the full one.",
    zh: "**开始。**两个特征本来就不相关，对角高斯分布与完整的高斯分布拟合得一样好。",
  },
  cost: {
    en: "That costs it {{cost}} of log-likelihood for each point.",
    zh: "为此，它在每个点上平均损失 {{cost}} 的对数似然。",
  },
  ofCovariance: {
    en: "**The SVD of $S$.** The directions are the columns of $U$, and the singular values are the variances: $\\lambda_1 = {{first}}$ and $\\lambda_2 = {{second}}$.",
    zh: "**$S$ 的 SVD。**主方向是 $U$ 的各列，奇异值就是方差：$\\lambda_1 = {{first}}$，$\\lambda_2 = {{second}}$。",
  },
  ofData: {
    en: "**The SVD of $X$.** The same directions are now the rows of $V^\\top$. Square a singular value to get its variance: $\\sigma_1^2 / n = ({{sigma}})^2 / {{n}} = {{first}}$.",
    zh: "**$X$ 的 SVD。**同样的主方向现在是 $V^\\top$ 的各行。奇异值平方后才得到方差：$\\sigma_1^2 / n = ({{sigma}})^2 / {{n}} = {{first}}$。",
  },
  turned: {
    en: "**Decorrelate.** The scores $U\\Sigma$ have correlation {{rho}}, so the diagonal Gaussian is now the full one.",
    zh: "**去相关。**得分 $U\\Sigma$ 的相关系数是 {{rho}}，对角高斯分布与完整的高斯分布重合了。",
  },
  dependent: {
    en: "Yet $z_1^2$ and $z_2$ have correlation {{rho}}: they are not independent.",
    zh: "但 $z_1^2$ 与 $z_2$ 的相关系数是 {{rho}}，两者并不独立。",
  },
  whitened: {
    en: "**Whiten.** Each score was divided by its standard deviation, {{first}} or {{second}}. The covariance is the identity.",
    zh: "**白化。**两个得分分别除以各自的标准差 {{first}} 和 {{second}}，协方差成了单位矩阵。",
  },
  noVariance: {
    en: "**All the points coincide.** Both singular values are zero, and any directions will do.",
    zh: "**所有点重合。**两个奇异值都为零，方向可以任取。",
  },
  flat: {
    en: "**Whiten.** $\\lambda_2 = 0$: the points have no spread across their line, so that score cannot be stretched and stays at zero.",
    zh: "**白化。**$\\lambda_2 = 0$：这些点在垂直于直线的方向上没有任何散布，该得分无法拉伸，只能保持为零。",
  },

  plane: { en: "Points and the Gaussians that fit them", zh: "数据点及拟合它们的高斯分布" },
  full: { en: "full Gaussian", zh: "完整高斯" },
  diagonal: { en: "diagonal", zh: "对角高斯" },
  scores: ["₁", "₂"].map((j) => ({ en: `score z${j}`, zh: `得分 z${j}` })),
  whitenedScores: ["₁", "₂"].map((j) => verbatim(`z${j} / √λ${j}`)),
  covariances: [
    { en: "Covariance $S$", zh: "协方差 $S$" },
    { en: "Covariance $W S W^\\top$", zh: "协方差 $W S W^\\top$" },
    { en: "Covariance, whitened", zh: "白化后的协方差" },
  ],
  parameters: { en: "Parameters, $d$ features", zh: "$d$ 个特征时的参数个数" },
  fullKey: { en: "full", zh: "完整" },
  diagonalKey: { en: "diagonal", zh: "对角" },
  svdOfCovariance: { en: "The SVD of the covariance", zh: "协方差矩阵的 SVD" },
  svdOfData: { en: "The SVD of the centred data", zh: "中心化数据的 SVD" },
  directions: { en: "directions", zh: "主方向" },
  variances: { en: "variances λ", zh: "方差 λ" },
  roots: verbatim("σ² / n = λ"),
  tall: verbatim("n × 2"),
};
