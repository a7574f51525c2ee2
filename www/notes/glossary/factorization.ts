import type { Glossary } from "../types.ts";

const glossary: Glossary = {
  terms: [
    {
      term: { en: "matrix factorisation", zh: "矩阵分解" },
      meaning: {
        en: "Writing a table, roughly, as the product of two thin ones: $X \\approx ZW$.",
        zh: "把一张表近似写成两张细长的表的乘积：$X \\approx ZW$。",
      },
      section: "product",
    },
    {
      term: { en: "non-negative matrix factorisation (NMF)", zh: "非负矩阵分解" },
      meaning: {
        en: "A factorisation with no negative entries, whose parts can only add.",
        zh: "没有负元素的分解，各部件只能相加。",
      },
      section: "nmf",
    },
    {
      term: { en: "part", zh: "部件" },
      meaning: { en: "A row of $W$ in NMF.", zh: "NMF 中 $W$ 的一行。" },
      section: "nmf",
    },
    {
      term: { en: "multiplicative update", zh: "乘法更新" },
      meaning: {
        en: "Multiplying each entry of a factor by a ratio, which keeps it non-negative and never raises the error.",
        zh: "把因子的每个元素乘以一个比值，既保持非负，又不会让误差上升。",
      },
      section: "updates",
    },
    {
      term: { en: "collaborative filtering", zh: "协同过滤" },
      meaning: {
        en: "Predicting a person’s ratings from other people’s, with no knowledge of the items themselves.",
        zh: "不依靠对物品本身的了解，只根据其他人的评分来预测一个人的评分。",
      },
      section: "blanks",
    },
    {
      term: { en: "bias", zh: "偏置" },
      meaning: {
        en: "In a recommender, how far a person’s or a film’s ratings usually lie from the mean.",
        zh: "在推荐系统中，指一个人或一部电影的评分通常偏离平均分多少。",
      },
      section: "blanks",
    },
    {
      term: { en: "stochastic gradient descent", zh: "随机梯度下降" },
      meaning: {
        en: "Stepping down the gradient of one term of a sum at a time.",
        zh: "每次只沿求和式中一项的负梯度走一步。",
      },
      section: "gradient",
    },
    {
      term: { en: "epoch", zh: "轮" },
      meaning: { en: "One pass through the training data.", zh: "把训练数据遍历一次。" },
      section: "gradient",
    },
    {
      term: { en: "FunkSVD", zh: "FunkSVD" },
      meaning: {
        en: "Factors fitted to the known cells of a table by stochastic gradient descent. It is not an SVD.",
        zh: "用随机梯度下降对表中已知的格子拟合因子。它并不是 SVD。",
      },
      section: "gradient",
    },
    {
      term: { en: "cold start", zh: "冷启动" },
      meaning: {
        en: "The lack of anything to go on for a new person or item.",
        zh: "对新的用户或物品没有任何依据可用。",
      },
      section: "gradient",
    },
    {
      term: { en: "folding in", zh: "折入" },
      meaning: {
        en: "Finding a new row’s factors with the other factor held still.",
        zh: "固定另一个因子，求出新的一行的因子。",
      },
      section: "movielens",
    },
    {
      term: { en: "bag of words", zh: "词袋" },
      meaning: {
        en: "A document as the counts of its words, without their order.",
        zh: "只用词频来表示文档，不考虑词序。",
      },
      section: "lsa",
    },
    {
      term: { en: "cosine similarity", zh: "余弦相似度" },
      meaning: {
        en: "The cosine of the angle between two vectors: 1 for the same direction, 0 for a right angle.",
        zh: "两个向量夹角的余弦：方向相同时为 1，垂直时为 0。",
      },
      section: "lsa",
    },
    {
      term: { en: "latent semantic analysis (LSA)", zh: "潜在语义分析" },
      meaning: {
        en: "Comparing documents by their scores in the truncated SVD of their word counts.",
        zh: "对词频表做截断 SVD，再按得分比较文档。",
      },
      section: "lsa",
    },
    {
      term: { en: "tf-idf", zh: "tf-idf" },
      meaning: {
        en: "A word’s count in a document, weighted up if few documents contain it.",
        zh: "一个词在文档中的词频，含有它的文档越少，权重越大。",
      },
      section: "search",
    },
  ],
  symbols: [
    {
      tex: "Z",
      meaning: {
        en: "The scores of all samples, one a row.",
        zh: "所有样本的得分，每个样本一行。",
      },
    },
    {
      tex: "E",
      meaning: {
        en: "A factorisation’s squared error, $\\lVert X - ZW \\rVert^2$.",
        zh: "分解的平方误差 $\\lVert X - ZW \\rVert^2$。",
      },
    },
    {
      tex: "\\odot",
      meaning: { en: "The product of two matrices, entry by entry.", zh: "两个矩阵逐元素相乘。" },
    },
    {
      tex: "p_u,\\ q_j",
      meaning: {
        en: "The factors of person $u$ and of film $j$.",
        zh: "用户 $u$ 和电影 $j$ 的因子。",
      },
    },
    { tex: "b_u,\\ c_j", meaning: { en: "Their biases.", zh: "它们的偏置。" } },
    {
      tex: "\\eta",
      meaning: { en: "The rate: the size of a gradient step.", zh: "学习率，即梯度下降的步长。" },
    },
    {
      tex: "V_k",
      meaning: {
        en: "The first $k$ right singular vectors, as columns.",
        zh: "以前 $k$ 个右奇异向量为列的矩阵。",
      },
    },
  ],
};

export default glossary;
