import { type Text, verbatim } from "../../shell/kit.ts";

/** By the number of steps that are left. */
const moves: Record<number, Text> = {
  2: { en: "Keep the best", zh: "留下最好的" },
  1: { en: "Open the test set", zh: "打开测试集" },
};

/** By the engine's notice codes. */
const singular: Record<string, Text | undefined> = {
  "too-few-samples": {
    en: "$\\Sigma$ is singular, as $n = {{n}}$ and $d = {{d}}$.",
    zh: "$n = {{n}}$ 而 $d = {{d}}$，所以 $\\Sigma$ 奇异。",
  },
  "constant-feature": {
    en: "$\\Sigma$ is singular: a feature never varies in training.",
    zh: "$\\Sigma$ 奇异：有一个特征在训练集中从不变化。",
  },
  "redundant-features": {
    en: "$\\Sigma$ is singular, or nearly: one feature follows from the others.",
    zh: "$\\Sigma$ 奇异或接近奇异：有一个特征可由其他特征推出。",
  },
};

export const strings = {
  moves,
  raise: { en: "Raise ε", zh: "提高 ε" },

  started: {
    en: "**Start.** With $\\varepsilon$ below every case, nothing is flagged. Accuracy is {{accuracy}}, and yet $F_1 = 0$: it misses {{anomalies}} of {{anomalies}} anomalies.",
    zh: "**开始。**$\\varepsilon$ 低于所有样本的密度，什么都没有标记。准确率高达 {{accuracy}}，$F_1$ 却是 0：{{anomalies}} 个异常全部漏掉了。",
  },
  caughtOne: { en: "**An anomaly, caught.**", zh: "**是异常，抓住了。**" },
  falseAlarm: { en: "**A normal case: false alarm.**", zh: "**是正常样本，误报了。**" },
  byHand: { en: "**Your threshold.**", zh: "**你选的阈值。**" },
  tally: {
    en: "Precision is {{caught}} of {{flagged}} flagged, and recall {{caught}} of {{anomalies}} anomalies, so $F_1 = {{f1}}$.",
    zh: "精确率为 {{caught}}/{{flagged}}，召回率为 {{caught}}/{{anomalies}}，所以 $F_1 = {{f1}}$。",
  },
  allCaught: {
    en: "All are caught, so $F_1$ can only fall from here.",
    zh: "异常已全部抓住，再往后 $F_1$ 只会下降。",
  },
  chosen: {
    en: "**Choose.** $F_1$ peaks at {{f1}}, where $\\log \\varepsilon = {{logEpsilon}}$. That threshold is now fixed.",
    zh: "**选定。**$F_1$ 在 $\\log \\varepsilon = {{logEpsilon}}$ 处达到最高值 {{f1}}。阈值就此固定。",
  },
  tested: {
    en: "**Test.** On cases that played no part in choosing it, the threshold catches {{caught}} of {{anomalies}}, with {{alarms}} false {{alarms|alarm|alarms}}: $F_1 = {{testF1}}$, against {{f1}} on validation.",
    zh: "**测试。**在未参与选择阈值的样本上，{{anomalies}} 个异常抓住了 {{caught}} 个，误报 {{alarms}} 次：$F_1 = {{testF1}}$，而验证集上是 {{f1}}。",
  },
  singular,
  floored: {
    en: "Its flat directions were given a tiny width.",
    zh: "已给它扁平的方向补上极小的宽度。",
  },
  tooFew: {
    en: "The commonest label, “{{name}}”, is taken as normal, and the rest as anomalies. The three sets need at least 3 normal rows and 2 anomalies, but there are {{normal}} and {{others}}.",
    zh: "最常见的标签“{{name}}”视为正常，其余视为异常。三个集合至少需要 3 行正常数据和 2 行异常，而现在分别只有 {{normal}} 行和 {{others}} 行。",
  },

  chart: {
    en: "Each case’s log density, and the scores of each threshold",
    zh: "各样本的对数密度，以及各阈值的得分",
  },
  axis: { en: "log p(x), squeezed towards the left", zh: "log p(x)（越靠左刻度越密）" },
  threshold: { en: "The threshold ε", zh: "阈值 ε" },
  validation: { en: "Validation", zh: "验证集" },
  validationShort: { en: "Valid.", zh: "验证集" },
  test: { en: "Test", zh: "测试集" },
  sealed: { en: "Sealed until ε is chosen", zh: "选定 ε 之前不得查看" },
  caught: { en: "{{count}} caught", zh: "抓住 {{count}} 个" },
  missed: { en: "{{count}} {{count|anomaly|anomalies}} missed", zh: "漏报异常 {{count}} 个" },
  alarms: { en: "{{count}} false {{count|alarm|alarms}}", zh: "误报 {{count}} 个" },
  cleared: { en: "{{count}} normal passed", zh: "正常通过 {{count}} 个" },

  validationF1: { en: "$F_1$ on validation", zh: "验证集 $F_1$" },
  testF1: { en: "$F_1$ on the test set", zh: "测试集 $F_1$" },
  counts: {
    truePositives: { en: "TP caught", zh: "TP 抓住" },
    falsePositives: { en: "FP false alarm", zh: "FP 误报" },
    falseNegatives: { en: "FN missed", zh: "FN 漏报" },
    trueNegatives: { en: "TN passed", zh: "TN 通过" },
  },
  scores: {
    precision: { en: "precision", zh: "精确率" },
    recall: { en: "recall", zh: "召回率" },
    f1: verbatim("F₁"),
    accuracy: { en: "accuracy", zh: "准确率" },
  },
  trainedOn: {
    en: "Normal means “{{name}}”. Fitted to {{d}} {{d|feature|features}} of {{training}} normal {{training|case|cases}} and {{contamination}} {{contamination|anomaly|anomalies}}.",
    zh: "“{{name}}”视为正常。用 {{training}} 个正常样本和 {{contamination}} 个异常的 {{d}} 个特征拟合。",
  },
};
