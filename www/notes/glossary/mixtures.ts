import type { Glossary } from "../types.ts";

const glossary: Glossary = {
  terms: [
    {
      term: { en: "mixture of Gaussians", zh: "高斯混合模型" },
      meaning: {
        en: "A density that is a weighted sum of $K$ Gaussians.",
        zh: "由 $K$ 个高斯密度加权求和而成的密度。",
      },
      section: "soft-edges",
    },
    {
      term: { en: "component", zh: "分量" },
      meaning: { en: "One of the Gaussians in a mixture.", zh: "混合模型中的一个高斯分布。" },
      section: "generative",
    },
    {
      term: { en: "latent variable", zh: "隐变量" },
      meaning: {
        en: "A part of the model that is never observed, such as the component that made a point.",
        zh: "模型中永远观测不到的变量，例如生成某个点的是哪个分量。",
      },
      section: "generative",
    },
    {
      term: { en: "Gaussian discriminant analysis", zh: "高斯判别分析" },
      meaning: {
        en: "The classifier that fits one Gaussian to each class: a mixture whose labels are known.",
        zh: "给每个类别各拟合一个高斯分布的分类器，即标签已知的混合模型。",
      },
      section: "known-labels",
    },
    {
      term: { en: "log-likelihood", zh: "对数似然" },
      meaning: {
        en: "The logarithm of the density that a model gives the data.",
        zh: "模型赋予数据的密度的对数。",
      },
      section: "sum-in-log",
    },
    {
      term: { en: "EM algorithm", zh: "EM 算法" },
      meaning: {
        en: "Finds the posterior of what is hidden (E), refits to it (M), and repeats.",
        zh: "先求隐变量的后验（E 步），再据此重新拟合（M 步），如此反复。",
      },
      section: "em",
    },
    {
      term: { en: "responsibility", zh: "责任度" },
      meaning: {
        en: "The posterior probability that a component made a point.",
        zh: "某个点由某个分量生成的后验概率。",
      },
      section: "em",
    },
    {
      term: { en: "Jensen’s inequality", zh: "詹森不等式" },
      meaning: {
        en: "The logarithm of a mean is at least the mean of the logarithms.",
        zh: "平均值的对数不小于对数的平均值。",
      },
      section: "jensen",
    },
    {
      term: { en: "evidence lower bound", zh: "证据下界" },
      meaning: {
        en: "$Q + H$, which never exceeds the log-likelihood, and touches it after an E step.",
        zh: "即 $Q + H$。它不会超过对数似然，并在 E 步之后与之相切。",
      },
      section: "bound",
    },
    {
      term: { en: "entropy", zh: "熵" },
      meaning: {
        en: "How undecided a distribution is: $-\\sum_k q_k \\log q_k$.",
        zh: "一个分布的不确定程度：$-\\sum_k q_k \\log q_k$。",
      },
      section: "bound",
    },
    {
      term: { en: "Kullback–Leibler divergence", zh: "KL 散度" },
      meaning: {
        en: "How far one distribution is from another. It is zero only when they are equal.",
        zh: "衡量一个分布偏离另一个分布的程度，仅在两者相同时为零。",
      },
      section: "kl",
    },
    {
      term: { en: "Bayesian information criterion", zh: "贝叶斯信息准则" },
      meaning: {
        en: "$-2\\ell + m \\log n$ for a model with $m$ free parameters. Lower is better.",
        zh: "对含 $m$ 个自由参数的模型，其值为 $-2\\ell + m \\log n$，越低越好。",
      },
      section: "bic",
    },
    {
      term: { en: "collapse", zh: "坍缩" },
      meaning: {
        en: "A component shrinks onto a point or a line, and the likelihood grows without limit.",
        zh: "某个分量缩到一个点或一条直线上，使似然无限增大。",
      },
      section: "failures",
    },
    {
      term: { en: "saddle point", zh: "鞍点" },
      meaning: {
        en: "A place with zero gradient, from which some directions lead up and others down.",
        zh: "梯度为零，但沿某些方向上升、沿另一些方向下降的点。",
      },
      section: "failures",
    },
    {
      term: { en: "soft k-means", zh: "软 k-means" },
      meaning: {
        en: "EM with equal weights and every covariance fixed at $\\varepsilon I$.",
        zh: "权重相等、协方差都固定为 $\\varepsilon I$ 的 EM。",
      },
      section: "kmeans-limit",
    },
  ],
  symbols: [
    {
      tex: "z_i",
      meaning: {
        en: "The hidden component of point $i$.",
        zh: "第 $i$ 个点所属的（隐藏的）分量。",
      },
    },
    { tex: "\\phi_k", meaning: { en: "The weight of component $k$.", zh: "分量 $k$ 的权重。" } },
    {
      tex: "\\Sigma_k",
      meaning: { en: "The covariance of component $k$.", zh: "分量 $k$ 的协方差矩阵。" },
    },
    {
      tex: "\\mathcal N(x; \\mu, \\Sigma)",
      meaning: { en: "A Gaussian density at $x$.", zh: "高斯分布在 $x$ 处的密度。" },
    },
    { tex: "\\theta", meaning: { en: "All of a model’s parameters.", zh: "模型的全部参数。" } },
    {
      tex: "r_{ik}",
      meaning: {
        en: "The responsibility of component $k$ for point $i$.",
        zh: "分量 $k$ 对点 $i$ 的责任度。",
      },
    },
    {
      tex: "q_{ik}",
      meaning: { en: "Any guess at that responsibility.", zh: "对该责任度的任意猜测。" },
    },
    {
      tex: "\\ell",
      meaning: {
        en: "The log-likelihood, summed over the samples.",
        zh: "对数似然（对所有样本求和）。",
      },
    },
    {
      tex: "Q",
      meaning: {
        en: "The expected log-likelihood of points and labels together.",
        zh: "点与标签的联合对数似然的期望。",
      },
    },
    { tex: "H", meaning: { en: "The entropy of the guesses.", zh: "各猜测的熵。" } },
    { tex: "B", meaning: { en: "The lower bound, $Q + H$.", zh: "下界 $Q + H$。" } },
  ],
};

export default glossary;
