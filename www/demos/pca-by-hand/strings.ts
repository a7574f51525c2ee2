export const strings = {
  eigenvalues: { en: "Eigenvalues", zh: "特征值" },
  eigenvectors: { en: "Eigenvectors", zh: "特征向量" },
  characteristic: { en: "Characteristic equation", zh: "特征方程" },
  kept: { en: "Share of the variance", zh: "方差占比" },
  scores: { en: "Scores", zh: "得分" },
  rebuilt: { en: "Rebuilt from the first score", zh: "用第一个得分重构" },
  error: { en: "Squared error", zh: "平方误差" },
  anyDirection: { en: "Any direction solves this.", zh: "任何方向都是它的解。" },
  numerically: {
    en: "The equation is written out only for two coordinates; these roots were found numerically.",
    zh: "只有二维时才写出这个方程；这里的根由数值方法求得。",
  },
};

/** What leads to each stage. */
export const moves = {
  mean: { en: "Take the mean", zh: "求均值" },
  covariance: { en: "Find the covariance", zh: "求协方差" },
  eigenvalues: { en: "Find eigenvalues", zh: "求特征值" },
  eigenvectors: { en: "Find eigenvectors", zh: "求特征向量" },
  scores: { en: "Project the points", zh: "投影各点" },
  reconstruction: { en: "Rebuild the points", zh: "重构各点" },
};

export const narration = {
  start: {
    en: "**Start.** $n = {{n}}$ and $d = {{d}}$. Type your own points, and choose the divisor that your textbook uses.",
    zh: "**开始。**$n = {{n}}$，$d = {{d}}$。输入你的点，并选择教材所用的分母。",
  },
  mean: {
    en: "**Centre.** The mean is $\\mu = {{mean}}$. Everything that follows uses the offsets $u_i$ from it.",
    zh: "**中心化。**均值为 $\\mu = {{mean}}$。之后的计算都使用各点相对于它的偏移 $u_i$。",
  },
  covariance: {
    en: "**Covariance.** Each entry of $S$ is the sum of one column of products, divided by {{divisor}}.",
    zh: "**协方差。**$S$ 的每个元素都是一列乘积之和除以 {{divisor}}。",
  },
  eigenvalues: {
    en: "**Eigenvalues.** The largest is $\\lambda_1 = {{first}}$. As a check, they add up to the trace of $S$, {{trace}}.",
    zh: "**特征值。**最大的是 $\\lambda_1 = {{first}}$。可以验算：它们的和等于 $S$ 的迹 {{trace}}。",
  },
  eigenvectors: {
    en: "**Eigenvectors.** The first direction is $w_1 = {{w}}$. Its opposite is just as right.",
    zh: "**特征向量。**第一个方向是 $w_1 = {{w}}$，取相反的方向同样正确。",
  },
  scores: {
    en: "**Scores.** Each is a centred point's dot product with a direction. The first scores have variance {{first}}.",
    zh: "**得分。**每个得分是中心化后的点与一个方向的内积。第一个得分的方差为 {{first}}。",
  },
  reconstruction: {
    en: "**Rebuild.** Keeping one score loses {{lost}}, which is the sum of the eigenvalues left out.",
    zh: "**重构。**只保留一个得分，损失为 {{lost}}，正好是被舍弃的特征值之和。",
  },
};
