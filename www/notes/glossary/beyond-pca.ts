import type { Glossary } from "../types.ts";

const glossary: Glossary = {
  terms: [
    {
      term: { en: "linear discriminant analysis", zh: "线性判别分析" },
      meaning: {
        en: "A supervised reduction to the directions with the most variance between the classes, relative to that within them.",
        zh: "一种有监督的降维方法，寻找类间方差相对于类内方差最大的方向。",
      },
      section: "lda",
    },
    {
      term: { en: "kernel", zh: "核函数" },
      meaning: {
        en: "A function of two points that equals the dot product of their features, which need never be computed.",
        zh: "两个点的一个函数，其值等于它们的特征的内积，而特征本身不必算出。",
      },
      section: "kernel-pca",
    },
    {
      term: { en: "kernel matrix", zh: "核矩阵" },
      meaning: {
        en: "The kernel’s value for every pair of points. Kernel PCA centres it and takes its eigenvectors.",
        zh: "每一对点的核函数值组成的矩阵。核 PCA 将它中心化，再求特征向量。",
      },
      section: "kernel-pca",
    },
    {
      term: { en: "autoencoder", zh: "自编码器" },
      meaning: {
        en: "An encoder that squeezes a point into a short code, trained with a decoder that rebuilds the point from it.",
        zh: "编码器把点压缩成很短的编码，解码器据此重构原来的点，两者一起训练。",
      },
      section: "autoencoder",
    },
    {
      term: { en: "back-propagation", zh: "反向传播" },
      meaning: {
        en: "The chain rule, applied from a network’s output back to its input, to find the gradient in every weight.",
        zh: "从网络的输出端向输入端逐层应用链式法则，求出每个权重的梯度。",
      },
      section: "autoencoder",
    },
    {
      term: { en: "sparse PCA", zh: "稀疏 PCA" },
      meaning: {
        en: "PCA with a penalty on the loadings’ absolute values, which sets many of them to zero.",
        zh: "对载荷的绝对值加以惩罚的 PCA，许多载荷因此变为零。",
      },
      section: "sparse-pca",
    },
    {
      term: { en: "soft thresholding", zh: "软阈值" },
      meaning: {
        en: "Moving a number towards zero by a fixed amount, and stopping at zero.",
        zh: "把一个数向零移动固定的距离，到零即止。",
      },
      section: "sparse-pca",
    },
    {
      term: { en: "multidimensional scaling", zh: "多维缩放" },
      meaning: {
        en: "Placing points so that their distances match a given table. On Euclidean distances, the classical solution is PCA.",
        zh: "安排一组点的位置，使它们的距离符合给定的距离表。对欧氏距离而言，经典解就是 PCA。",
      },
      section: "mds",
    },
    {
      term: { en: "stress", zh: "应力" },
      meaning: {
        en: "The sum of squared differences between a map’s distances and the table’s.",
        zh: "图上距离与表中距离之差的平方和。",
      },
      section: "mds-stress",
    },
    {
      term: { en: "canonical correlation", zh: "典型相关系数" },
      meaning: {
        en: "The largest correlation between a score of one view and a score of another, among scores uncorrelated with the earlier pairs.",
        zh: "在与前面各对都不相关的前提下，一个视图的得分与另一个视图的得分之间最大的相关系数。",
      },
      section: "cca-solution",
    },
    {
      term: { en: "independent component analysis", zh: "独立成分分析" },
      meaning: {
        en: "Recovering independent sources from their mixtures, by whitening and then rotating to the least Gaussian directions.",
        zh: "从混合信号中恢复相互独立的源：先白化，再旋转到最不像高斯分布的方向。",
      },
      section: "ica",
    },
  ],
  symbols: [
    {
      tex: "S_W,\\ S_B",
      meaning: {
        en: "The covariance within the classes, and between them.",
        zh: "类内协方差与类间协方差。",
      },
    },
    {
      tex: "J(w)",
      meaning: { en: "Fisher’s criterion along $w$.", zh: "沿 $w$ 的 Fisher 准则。" },
    },
    { tex: "\\kappa(x, y)", meaning: { en: "A kernel.", zh: "核函数。" } },
    {
      tex: "G,\\ \\tilde G",
      meaning: { en: "The kernel matrix, and its centred form.", zh: "核矩阵及其中心化的形式。" },
    },
    { tex: "\\eta", meaning: { en: "The learning rate.", zh: "学习率。" } },
    {
      tex: "\\delta_{ij},\\ d_{ij}",
      meaning: {
        en: "In MDS, a distance in the table, and on the map.",
        zh: "在 MDS 中指表中的距离与图上的距离。",
      },
    },
    { tex: "\\rho_j", meaning: { en: "A canonical correlation.", zh: "典型相关系数。" } },
    {
      tex: "A,\\ s",
      meaning: {
        en: "In ICA, the mixing matrix and the sources.",
        zh: "在 ICA 中指混合矩阵与源信号。",
      },
    },
    {
      tex: "N(w)",
      meaning: {
        en: "How far from Gaussian whitened data is along $w$.",
        zh: "白化数据沿 $w$ 的非高斯性。",
      },
    },
  ],
};

export default glossary;
