import type { Glossary } from "../types.ts";

const glossary: Glossary = {
  terms: [
    {
      term: { en: "anomaly", zh: "异常" },
      meaning: {
        en: "A point where the density of normal data is low: $p(x) < \\varepsilon$.",
        zh: "落在正常数据的低密度区域的点：$p(x) < \\varepsilon$。",
      },
      section: "why",
    },
    {
      term: { en: "marginal", zh: "边缘分布" },
      meaning: {
        en: "The distribution of one feature, whatever the others are.",
        zh: "不考虑其他特征时，单个特征的分布。",
      },
      section: "gaussian",
    },
    {
      term: { en: "density", zh: "密度" },
      meaning: {
        en: "Probability per unit of length, area or volume. It can exceed 1.",
        zh: "每单位长度、面积或体积上的概率，可以大于 1。",
      },
      section: "rule",
    },
    {
      term: { en: "Mahalanobis distance", zh: "马氏距离" },
      meaning: {
        en: "Distance from the mean, counted in standard deviations along the cloud’s own axes.",
        zh: "沿点云自身的主轴、以标准差为单位量出的到均值的距离。",
      },
      section: "full",
    },
    {
      term: { en: "singular covariance", zh: "奇异协方差" },
      meaning: {
        en: "One without an inverse, because the data is flat in some direction.",
        zh: "因数据在某个方向上完全扁平而不可逆的协方差矩阵。",
      },
      section: "singular",
    },
    {
      term: { en: "validation set", zh: "验证集" },
      meaning: {
        en: "Labelled examples kept out of the fit, and used to make a choice such as $\\varepsilon$.",
        zh: "不参与拟合、用于选择 $\\varepsilon$ 等设置的带标签样本。",
      },
      section: "threshold",
    },
    {
      term: { en: "false positive", zh: "假正例" },
      meaning: {
        en: "A normal case that is flagged: a false alarm.",
        zh: "被标记的正常样本，即误报。",
      },
      section: "threshold",
    },
    {
      term: { en: "false negative", zh: "假负例" },
      meaning: { en: "An anomaly that is not flagged: a miss.", zh: "未被标记的异常，即漏报。" },
      section: "threshold",
    },
    {
      term: { en: "precision", zh: "精确率" },
      meaning: {
        en: "The share of the alarms that are real anomalies.",
        zh: "所有警报中确为异常的比例。",
      },
      section: "f1",
    },
    {
      term: { en: "recall", zh: "召回率" },
      meaning: {
        en: "The share of the anomalies that are caught.",
        zh: "所有异常中被抓住的比例。",
      },
      section: "f1",
    },
    {
      term: { en: "F1 score", zh: "F1 分数" },
      meaning: {
        en: "The harmonic mean of precision and recall.",
        zh: "精确率与召回率的调和平均。",
      },
      section: "f1",
    },
  ],
  symbols: [
    {
      tex: "\\varepsilon",
      meaning: {
        en: "In anomaly detection, the threshold on the density.",
        zh: "异常检测中密度的阈值。",
      },
    },
    {
      tex: "\\Delta",
      meaning: {
        en: "The Mahalanobis distance of $x$ from $\\mu$.",
        zh: "$x$ 到 $\\mu$ 的马氏距离。",
      },
    },
    {
      tex: "F_1",
      meaning: {
        en: "The harmonic mean of the precision $P$ and the recall $R$.",
        zh: "精确率 $P$ 与召回率 $R$ 的调和平均。",
      },
    },
  ],
};

export default glossary;
