export const strings = {
  plane: {
    en: "The data, and all that the decoder can rebuild",
    zh: "数据，以及解码器能重构出的一切",
  },
  network: { en: "The network and its weights", zh: "网络及其权重" },
  error: { en: "Mean squared error $L$", zh: "均方误差 $L$" },
  errorLabel: { en: "The error against the updates", zh: "误差随更新次数的变化" },
  updates: { en: "updates", zh: "更新次数" },
  floor: { en: "PCA {{error}}", zh: "PCA {{error}}" },
  decoder: { en: "decoder", zh: "解码器" },
  encoder: { en: "encoder", zh: "编码器" },
  alongCode: { en: "decoder, along z{{j}}", zh: "解码器，沿 z{{j}}" },
  component: { en: "principal component {{j}}", zh: "主成分 {{j}}" },
  start: {
    en: "**Random weights** rebuild the points with an error of {{error}}. PCA’s error is {{pca}}: can training beat it?",
    zh: "**随机权重**重构各点的误差为 {{error}}。PCA 的误差是 {{pca}}：训练能胜过它吗？",
  },
  above: {
    en: "**After {{updates}} updates** the error is {{error}}, still above PCA’s {{pca}}.",
    zh: "**更新 {{updates}} 次后**，误差为 {{error}}，仍高于 PCA 的 {{pca}}。",
  },
  level: {
    en: "**After {{updates}} updates** the error is {{error}}, level with PCA’s {{pca}}.",
    zh: "**更新 {{updates}} 次后**，误差为 {{error}}，与 PCA 的 {{pca}} 持平。",
  },
  below: {
    en: "**After {{updates}} updates** the error is {{error}}, only {{share}} of PCA’s. No linear decoder could do that.",
    zh: "**更新 {{updates}} 次后**，误差为 {{error}}，只有 PCA 的 {{share}}。任何线性解码器都做不到。",
  },
  tilt: {
    en: "The decoder’s line is {{tilt}}° from the first component.",
    zh: "解码器的直线与第一主成分相差 {{tilt}}°。",
  },
  skew: {
    en: "The decoder’s axes lie within {{tilt}}° of PCA’s plane, and meet at {{opening}}°.",
    zh: "解码器的两条轴偏离 PCA 平面不超过 {{tilt}}°，彼此夹角为 {{opening}}°。",
  },
  diverged: {
    en: "**Diverged.** After {{updates}} {{updates|update|updates}} the error had reached {{error}}, and the next ran away. Try a rate below {{rate}}.",
    zh: "**发散了。**更新 {{updates}} 次后误差已达 {{error}}，下一次更新彻底失控。请把学习率调到 {{rate}} 以下。",
  },
  train: { en: "Train", zh: "训练" },
};
