import type { Glossary } from "../types.ts";

const glossary: Glossary = {
  terms: [
    {
      term: { en: "principal component", zh: "主成分" },
      meaning: {
        en: "An eigenvector of the covariance: the direction of most variance among those orthogonal to the earlier components.",
        zh: "协方差矩阵的特征向量：在与前面各主成分正交的方向中，方差最大的那个。",
      },
      section: "eigenvector",
    },
    {
      term: { en: "score", zh: "得分" },
      meaning: {
        en: "A point’s coordinate along a component, $w_j^\\top (x - \\mu)$.",
        zh: "一个点沿某个主成分的坐标，即 $w_j^\\top (x - \\mu)$。",
      },
      section: "one-line",
    },
    {
      term: { en: "residual", zh: "残差" },
      meaning: {
        en: "What a projection drops: a point minus its reconstruction.",
        zh: "投影时丢掉的部分，即原来的点减去它的重构。",
      },
      section: "one-line",
    },
    {
      term: { en: "loading", zh: "载荷" },
      meaning: {
        en: "An entry of a component: how much one feature counts in its score.",
        zh: "主成分的一个元素，表示某个特征在该得分中的权重。",
      },
      section: "loadings",
    },
    {
      term: { en: "feature selection", zh: "特征选择" },
      meaning: {
        en: "Keeping some of the features, and discarding the rest.",
        zh: "保留一部分特征，舍弃其余的。",
      },
      section: "one-line",
    },
    {
      term: { en: "feature extraction", zh: "特征提取" },
      meaning: {
        en: "Making new features out of all the old ones.",
        zh: "用全部原有特征构造新的特征。",
      },
      section: "one-line",
    },
    {
      term: { en: "centring", zh: "中心化" },
      meaning: { en: "Subtracting the mean from every point.", zh: "从每个点中减去均值。" },
      section: "scaling",
    },
    {
      term: { en: "covariance matrix", zh: "协方差矩阵" },
      meaning: {
        en: "The matrix $S$ for which $w^\\top S w$ is the variance along any unit vector $w$.",
        zh: "矩阵 $S$：对任一单位向量 $w$，$w^\\top S w$ 就是该方向上的方差。",
      },
      section: "variance",
    },
    {
      term: { en: "eigenvector", zh: "特征向量" },
      meaning: {
        en: "A direction that a matrix stretches without turning: $Sw = \\lambda w$. The factor $\\lambda$ is its eigenvalue.",
        zh: "被矩阵作用后只伸缩、不转向的方向，即 $Sw = \\lambda w$；倍数 $\\lambda$ 是它的特征值。",
      },
      section: "eigenvector",
    },
    {
      term: { en: "Rayleigh quotient", zh: "瑞利商" },
      meaning: {
        en: "$w^\\top S w / w^\\top w$, which lies between the smallest and the largest eigenvalue.",
        zh: "$w^\\top S w / w^\\top w$，介于最小与最大特征值之间。",
      },
      section: "rayleigh",
    },
    {
      term: { en: "power iteration", zh: "幂迭代" },
      meaning: {
        en: "Multiplying a vector by a matrix and normalising it, again and again, to find the top eigenvector.",
        zh: "反复用矩阵乘一个向量并归一化，以求出最大特征值对应的特征向量。",
      },
      section: "power",
    },
    {
      term: { en: "deflation", zh: "收缩" },
      meaning: {
        en: "Taking a component out of the data, so that the next one comes to the top.",
        zh: "从数据中去掉一个主成分，使下一个成为最大的。",
      },
      section: "deflation",
    },
    {
      term: { en: "singular value decomposition", zh: "奇异值分解" },
      meaning: {
        en: "$X = U \\Sigma V^\\top$, with orthonormal columns in $U$ and $V$, and $\\Sigma$ diagonal and not negative.",
        zh: "$X = U \\Sigma V^\\top$，其中 $U$、$V$ 的各列标准正交，$\\Sigma$ 是非负的对角矩阵。",
      },
      section: "svd",
    },
    {
      term: { en: "uncorrelated", zh: "不相关" },
      meaning: {
        en: "Having zero covariance, which is weaker than being independent.",
        zh: "协方差为零；这比相互独立要弱。",
      },
      section: "decorrelation",
    },
    {
      term: { en: "whitening", zh: "白化" },
      meaning: {
        en: "Turning and stretching data until its covariance is the identity.",
        zh: "旋转并伸缩数据，使其协方差成为单位矩阵。",
      },
      section: "decorrelation",
    },
  ],
  symbols: [
    {
      tex: "S",
      meaning: {
        en: "The covariance matrix, $d \\times d$, with divisor $n$.",
        zh: "协方差矩阵，$d \\times d$，除数为 $n$。",
      },
    },
    { tex: "k", meaning: { en: "The number of components kept.", zh: "保留的主成分个数。" } },
    {
      tex: "w_j",
      meaning: { en: "Component $j$, a unit vector.", zh: "第 $j$ 个主成分，是单位向量。" },
    },
    {
      tex: "W",
      meaning: {
        en: "The $k \\times d$ matrix whose rows are the components.",
        zh: "以各主成分为行的 $k \\times d$ 矩阵。",
      },
    },
    {
      tex: "\\lambda_j",
      meaning: {
        en: "The variance along $w_j$: an eigenvalue of $S$.",
        zh: "$w_j$ 方向上的方差，即 $S$ 的特征值。",
      },
    },
    {
      tex: "z",
      meaning: {
        en: "In PCA, a point’s scores, $W(x - \\mu)$.",
        zh: "在 PCA 中指一个点的得分 $W(x - \\mu)$。",
      },
    },
    {
      tex: "\\hat x",
      meaning: {
        en: "The reconstruction of $x$ from its scores.",
        zh: "由得分得到的 $x$ 的重构。",
      },
    },
    {
      tex: "\\sigma_j",
      meaning: {
        en: "A singular value of the centred data; $\\lambda_j = \\sigma_j^2 / n$.",
        zh: "中心化数据的奇异值；$\\lambda_j = \\sigma_j^2 / n$。",
      },
    },
  ],
};

export default glossary;
