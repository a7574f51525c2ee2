import type { Preset } from "../../shell/kit.ts";
import type { Options } from "./options.ts";

export const presets: Record<string, Preset<Options>> = {
  scaling: {
    title: { en: "Unscaled against standardised", zh: "标准化前后" },
    about: {
      en: "Proline runs into the thousands, so run A slices the wines by it alone.",
      zh: "脯氨酸的数值上千，于是运行 A 只按它一列来切分。",
    },
    options: {
      compare: true,
      standardize: false,
      reduce: "none",
      reduceB: "none",
      methodB: "kmeans",
      x: "column-13",
      y: "column-7",
      view: "scatter",
    },
    step: "end",
  },
  shapes: {
    title: { en: "k-means against a mixture", zh: "k-means 对比混合模型" },
    about: {
      en: "Two species form long, touching clouds. Only the mixture can follow their shape.",
      zh: "两种鸢尾花的点云又长又紧挨着，只有混合模型能顺着它们的形状划分。",
    },
    options: {
      source: "iris",
      compare: true,
      standardize: false,
      standardizeB: false,
      reduce: "none",
      reduceB: "none",
      x: "column-3",
      y: "column-4",
      view: "agreement",
    },
    step: "end",
  },
  "how-many": {
    title: { en: "Choosing K", zh: "选择 K" },
    about: {
      en: "There are three species of penguin, and the three curves need not say so.",
      zh: "企鹅有三种，但三条曲线未必都这么说。",
    },
    options: { source: "penguins", view: "choose-k" },
    step: "end",
  },
  linkage: {
    title: { en: "Ward against single linkage", zh: "Ward 连接对比单连接" },
    about: {
      en: "Ward wants round clusters. Single linkage follows each moon from neighbour to neighbour.",
      zh: "Ward 连接偏爱圆形的簇；单连接则沿着相邻的点走完每一弯月牙。",
    },
    options: {
      source: "moons",
      compare: true,
      reduce: "none",
      reduceB: "none",
      method: "hac",
      methodB: "hac",
      k: 2,
      kB: 2,
      linkageB: "single",
      view: "scatter",
    },
    step: "end",
  },
  kernel: {
    title: { en: "PCA against kernel PCA", zh: "PCA 对比核 PCA" },
    about: {
      en: "PCA can only turn the rings, so k-means cuts across both. The kernel pulls them apart.",
      zh: "PCA 只能旋转圆环，k-means 于是把两个环都切开了；核函数则能把它们拉开。",
    },
    options: {
      source: "rings",
      compare: true,
      reduceB: "kernel-pca",
      kernelWidthB: 0.35,
      methodB: "kmeans",
      k: 2,
      kB: 2,
      view: "scatter",
    },
    step: "end",
  },
  supervised: {
    title: { en: "PCA against LDA", zh: "PCA 对比 LDA" },
    about: {
      en: "PCA looks for spread, and the cultivars touch. LDA is told them, and opens gaps between them.",
      zh: "PCA 寻找方差，三个品种彼此相接；LDA 事先知道品种，在它们之间拉开了间隔。",
    },
    options: { compare: true, reduceB: "lda", methodB: "kmeans", color: "label", view: "scatter" },
    step: "end",
  },
  factors: {
    title: { en: "PCA against factor analysis", zh: "PCA 对比因子分析" },
    about: {
      en: "Unscaled, PC1 is just proline. Factors follow what columns share, whatever their units.",
      zh: "不做标准化时，第一主成分就是脯氨酸；因子只看各列共有的部分，与单位无关。",
    },
    options: {
      compare: true,
      standardize: false,
      standardizeB: false,
      reduceB: "factor-analysis",
      methodB: "kmeans",
    },
    step: "end",
  },
  profiles: {
    title: { en: "Name the clusters", zh: "给簇起名字" },
    about: {
      en: "Read down each cluster’s means. Which is the weak one, the fast one, the sturdy one?",
      zh: "竖着读每个簇的均值：哪个弱小，哪个敏捷，哪个耐打？",
    },
    options: { source: "pokemon", components: 4, k: 4, view: "profiles" },
    step: "end",
  },
  oddities: {
    title: { en: "The oddest rows", zh: "最反常的行" },
    about: {
      en: "One Gaussian over all six stats ranks the rows. Point at one to find it in the plot.",
      zh: "用一个高斯分布拟合六项种族值，再给各行排序。指向某一行，就能在图中找到它。",
    },
    options: {
      source: "pokemon",
      reduce: "none",
      method: "anomaly",
      flag: 0.02,
      y: "column-3",
      view: "rows",
    },
    step: "end",
  },
  large: {
    title: { en: "100,000 rows", zh: "十万行" },
    about: {
      en: "Every row is reduced and clustered, in the background. A seeded sample is drawn.",
      zh: "每一行都在后台参与降维和聚类，图中只画出按种子抽取的样本。",
    },
    options: { source: "crowd", components: 4, k: 5 },
    step: "end",
  },
};
