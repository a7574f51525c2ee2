export const names = {
  raw: { en: "Least squares", zh: "最小二乘" },
  pca: { en: "PCA first", zh: "先做 PCA" },
  ridge: { en: "Ridge", zh: "岭回归" },
};

export const moves = {
  start: { en: "Look at least squares", zh: "看最小二乘" },
  raw: { en: "Look at PCA", zh: "看 PCA" },
  pca: { en: "Look at ridge", zh: "看岭回归" },
  ridge: "",
};

export const strings = {
  start: {
    en: "**Synthetic data.** The label depends only on direction {{signal}} of {{d}}, which holds {{ratio}} of the variance. Drag the signal to the right, and watch the three test errors.",
    zh: "**合成数据。**标签只取决于 {{d}} 个方向中的第 {{signal}} 个，它占方差的 {{ratio}}。把信号向右拖，观察三个测试误差。",
  },
  raw: {
    en: "**Least squares** fits {{d}} weights to {{n}} samples. Its error is {{train}} on them and {{test}} on new ones; the noise alone costs about {{floor}}.",
    zh: "**最小二乘**用 {{n}} 个样本拟合 {{d}} 个权重，训练误差为 {{train}}，测试误差为 {{test}}；噪声本身造成的误差约为 {{floor}}。",
  },
  pca: {
    en: "**PCA** keeps {{k}} {{k|component|components}} for {{share}} of the training variance, without looking at a label. With the signal in direction {{signal}}, the test error is {{test}}, against {{raw}} without PCA.",
    zh: "**PCA** 不看标签，保留 {{k}} 个主成分以达到 {{share}} 的训练方差。信号在第 {{signal}} 个方向时，测试误差为 {{test}}，不做 PCA 则为 {{raw}}。",
  },
  ridge: {
    en: "**Ridge** keeps every direction, and the training labels choose how hard to shrink: $\\alpha = {{penalty}}$. The test error is {{test}}, against {{raw}} for least squares.",
    zh: "**岭回归**保留所有方向，压缩的力度由训练标签决定：$\\alpha = {{penalty}}$。测试误差为 {{test}}，最小二乘则为 {{raw}}。",
  },
  sweep: { en: "Test error by the direction of the signal", zh: "测试误差随信号方向的变化" },
  testError: { en: "mean squared test error", zh: "测试均方误差" },
  floor: { en: "Noise alone", zh: "噪声本身" },
  variance: { en: "variance", zh: "方差" },
  direction: {
    en: "direction that carries the signal: wide to narrow",
    zh: "信号所在的方向：由宽到窄",
  },
  keeps: { en: "PCA keeps {{k}}", zh: "PCA 保留 {{k}} 个" },
  drops: { en: "and drops these", zh: "舍弃这些" },
  signal: { en: "signal", zh: "信号" },
  fits: { en: "Test labels: predicted ↑, true →", zh: "测试标签：预测值 ↑，真实值 →" },
  test: { en: "test", zh: "测试" },
  train: { en: "training {{error}}", zh: "训练 {{error}}" },
};
