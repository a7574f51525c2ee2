export const strings = {
  start: {
    en: "**Start.** The loadings are a first guess, and every feature is taken to be equally noisy.",
    zh: "**开始。**载荷只是初步的猜测，各特征的噪声占比也还都一样。",
  },
  e: {
    en: "**E step.** Each row’s factors are estimated, trusting quiet features most. $z_1$ is known to within ±{{doubt}}.",
    zh: "**E 步。**估计每一行的因子，噪声越小的特征越受信任。$z_1$ 的不确定度是 ±{{doubt}}。",
  },
  m: {
    en: "**M step.** Each feature was regressed on the factors, and what is left is its own noise: {{noise}} for {{name}}.",
    zh: "**M 步。**把每个特征对因子做回归，剩下的就是它独有的噪声：{{name}}的是 {{noise}}。",
  },
  turned: {
    en: "Noise in “{{name}}” turns PC1 by {{pca}}°, and the fitted factors by at most {{factors}}°.",
    zh: "“{{name}}”里的噪声让 PC1 转了 {{pca}}°，拟合出的因子却至多转了 {{factors}}°。",
  },
  extremes: {
    en: "The factors explain {{most}} of “{{best}}”, and {{least}} of “{{worst}}”.",
    zh: "因子解释了“{{best}}”方差的 {{most}}，“{{worst}}”的 {{least}}。",
  },
  floored: { en: "A noise variance is at its floor.", zh: "有噪声方差已降到下限。" },
  unidentified: {
    en: "{{d}} features cannot determine {{k}} {{k|factor|factors}}.",
    zh: "{{d}} 个特征不足以确定 {{k}} 个因子。",
  },

  diagram: {
    en: "Features, linked to components and to factors",
    zh: "特征及其与主成分、因子的连线",
  },
  variance: { en: "variance (drag to add noise)", zh: "方差（拖动以添加噪声）" },
  factors: { en: "Factors", zh: "因子" },
  shared: { en: "shared, by factor", zh: "公共（按因子着色）" },
  own: { en: "own noise ψ", zh: "独有噪声 ψ" },
  negative: { en: "negative", zh: "负值" },
  handle: { en: "Noise in {{name}}", zh: "{{name}}的噪声" },
  turns: { en: "How far each has turned", zh: "各自转过的角度" },
  added: { en: "added noise", zh: "附加噪声" },
  angle: { en: "{{name}} {{angle}}°", zh: "{{name}} {{angle}}°" },
};
