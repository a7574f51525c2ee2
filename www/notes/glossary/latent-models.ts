import type { Glossary } from "../types.ts";

const glossary: Glossary = {
  terms: [
    {
      term: { en: "sufficient statistics", zh: "充分统计量" },
      meaning: {
        en: "The sums of the data that a model’s fit depends on.",
        zh: "模型的拟合所依赖的那几个数据和式。",
      },
      section: "recipe",
    },
    {
      term: { en: "missing at random", zh: "随机缺失" },
      meaning: {
        en: "The chance of a blank depends only on values that were observed.",
        zh: "缺失的概率只取决于已观测到的值。",
      },
      section: "why-blank",
    },
    {
      term: { en: "probabilistic PCA", zh: "概率 PCA" },
      meaning: {
        en: "A Gaussian made of $k$ hidden coordinates and equal noise in every direction.",
        zh: "由 $k$ 个隐藏坐标加上各方向相同的噪声构成的高斯分布。",
      },
      section: "ppca",
    },
    {
      term: { en: "automatic relevance determination", zh: "自动相关性确定" },
      meaning: {
        en: "A prior with a fitted width for each component, which prunes the needless ones.",
        zh: "为每个成分各拟合一个宽度的先验，能剪掉多余的成分。",
      },
      section: "choose-k",
    },
    {
      term: { en: "factor analysis", zh: "因子分析" },
      meaning: {
        en: "Hidden factors explain the covariances, and each feature has noise of its own.",
        zh: "用隐藏的因子解释协方差，每个特征另有独立的噪声。",
      },
      section: "factor-analysis",
    },
    {
      term: { en: "communality", zh: "共同度" },
      meaning: {
        en: "The part of a feature’s variance that the factors explain.",
        zh: "一个特征的方差中由因子解释的部分。",
      },
      section: "factor-analysis",
    },
    {
      term: { en: "varimax", zh: "最大方差旋转" },
      meaning: {
        en: "The rotation that makes each feature load on as few factors as it can.",
        zh: "让每个特征只在尽量少的因子上有载荷的旋转。",
      },
      section: "factor-analysis",
    },
    {
      term: { en: "Heywood case", zh: "Heywood 情形" },
      meaning: {
        en: "A factor analysis whose best fit gives a feature no noise.",
        zh: "最优拟合使某个特征的噪声为零的因子分析。",
      },
      section: "factor-analysis",
    },
    {
      term: { en: "hidden Markov model", zh: "隐马尔可夫模型" },
      meaning: {
        en: "A mixture for a sequence, in which each label depends on the one before.",
        zh: "用于序列的混合模型，每个标签都依赖于前一个。",
      },
      section: "hmm",
    },
    {
      term: { en: "forward–backward algorithm", zh: "前向–后向算法" },
      meaning: {
        en: "Two passes along a sequence that give each state’s posterior at each time.",
        zh: "沿序列正反各递推一遍，求出每个时刻各状态的后验。",
      },
      section: "forward-backward",
    },
    {
      term: { en: "Baum–Welch algorithm", zh: "Baum–Welch 算法" },
      meaning: { en: "EM for a hidden Markov model.", zh: "隐马尔可夫模型的 EM 算法。" },
      section: "forward-backward",
    },
    {
      term: { en: "Viterbi algorithm", zh: "维特比算法" },
      meaning: {
        en: "Finds the most probable sequence of states.",
        zh: "求最可能的状态序列的算法。",
      },
      section: "forward-backward",
    },
    {
      term: { en: "topic", zh: "主题" },
      meaning: {
        en: "A distribution over the words of a vocabulary.",
        zh: "词表上的一个概率分布。",
      },
      section: "plsa",
    },
    {
      term: { en: "probabilistic latent semantic analysis", zh: "概率潜在语义分析" },
      meaning: {
        en: "Each document is its own mixture of topics that all documents share.",
        zh: "每篇文档都是若干公共主题的一种混合。",
      },
      section: "plsa",
    },
    {
      term: { en: "perplexity", zh: "困惑度" },
      meaning: {
        en: "The number of equally likely words among which a guess would be as hard.",
        zh: "猜一个词的难度相当于在多少个等可能的词中选一个。",
      },
      section: "plsa",
    },
  ],
  symbols: [
    {
      tex: "V_i",
      meaning: {
        en: "The covariance of row $i$’s blanks, given its observed cells.",
        zh: "给定已观测的格子时，第 $i$ 行各空缺的协方差。",
      },
    },
    {
      tex: "C",
      meaning: {
        en: "A factor model’s covariance, $W^\\top W + \\Psi$.",
        zh: "因子模型的协方差 $W^\\top W + \\Psi$。",
      },
    },
    {
      tex: "G",
      meaning: {
        en: "In a factor model, the covariance of $z$ given $x$.",
        zh: "因子模型中，给定 $x$ 时 $z$ 的协方差。",
      },
    },
    {
      tex: "\\psi_j",
      meaning: {
        en: "The noise variance of feature $j$; the diagonal of $\\Psi$.",
        zh: "特征 $j$ 的噪声方差，即 $\\Psi$ 的对角元。",
      },
    },
    {
      tex: "A_{jk}",
      meaning: {
        en: "The probability of a move from state $j$ to state $k$.",
        zh: "从状态 $j$ 转移到状态 $k$ 的概率。",
      },
    },
    {
      tex: "\\alpha_t,\\ \\beta_t",
      meaning: {
        en: "In a hidden Markov model, the forward and backward probabilities.",
        zh: "隐马尔可夫模型的前向概率和后向概率。",
      },
    },
    {
      tex: "\\beta_{kw}",
      meaning: {
        en: "The probability of word $w$ in topic $k$.",
        zh: "词 $w$ 在主题 $k$ 中的概率。",
      },
    },
  ],
};

export default glossary;
