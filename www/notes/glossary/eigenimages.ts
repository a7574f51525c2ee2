import type { Glossary } from "../types.ts";

const glossary: Glossary = {
  terms: [
    {
      term: { en: "reconstruction", zh: "重构" },
      meaning: {
        en: "A sample decoded from its first $k$ scores, with the scale and the mean restored.",
        zh: "由前 $k$ 个得分解码、并恢复尺度和均值之后得到的样本。",
      },
      section: "reconstruction",
    },
    {
      term: { en: "error ratio", zh: "误差比" },
      meaning: {
        en: "The mean squared reconstruction error over the total variance: 1 minus the share of variance kept.",
        zh: "重构的均方误差与总方差之比，等于 1 减去保留的方差比例。",
      },
      section: "choosing-k",
    },
    {
      term: { en: "scree plot", zh: "碎石图" },
      meaning: {
        en: "The eigenvalues, or their shares of the total, drawn from largest to smallest.",
        zh: "把特征值（或其占总和的比例）从大到小画出的图。",
      },
      section: "choosing-k",
    },
    {
      term: { en: "eigenface", zh: "特征脸" },
      meaning: {
        en: "A principal direction of a set of face photographs, shown as a picture.",
        zh: "一组人脸照片的主方向，以图像的形式显示。",
      },
      section: "faces",
    },
    {
      term: { en: "Gram matrix", zh: "格拉姆矩阵" },
      meaning: {
        en: "The $n \\times n$ inner products of the samples. For centred data, $XX^\\top / n$ has the same non-zero eigenvalues as $S$.",
        zh: "样本两两内积组成的 $n \\times n$ 矩阵。对中心化数据，$XX^\\top / n$ 与 $S$ 有相同的非零特征值。",
      },
      section: "faces",
    },
    {
      term: { en: "overfitting", zh: "过拟合" },
      meaning: {
        en: "Fitting the noise in the training data, and so doing worse on new data.",
        zh: "把训练数据中的噪声也拟合了进去，因而在新数据上表现更差。",
      },
      section: "overfitting",
    },
    {
      term: { en: "ridge regression", zh: "岭回归" },
      meaning: {
        en: "Least squares with a penalty on the squared length of the weights. It shrinks the narrow directions most.",
        zh: "对权重长度的平方加以惩罚的最小二乘，方向越窄，压缩得越多。",
      },
      section: "overfitting",
    },
  ],
  symbols: [
    {
      tex: "\\tau",
      meaning: { en: "The standard deviation of added noise.", zh: "所加噪声的标准差。" },
    },
    { tex: "\\beta", meaning: { en: "The weights of a linear model.", zh: "线性模型的权重。" } },
    {
      tex: "\\alpha",
      meaning: { en: "The penalty of ridge regression.", zh: "岭回归的惩罚系数。" },
    },
  ],
};

export default glossary;
