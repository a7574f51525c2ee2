export const strings = {
  start: {
    en: "**Start.** The model’s variances are far from the data’s, with $\\sigma^2 = {{noise}}$.",
    zh: "**开始。**模型的方差还没有对上数据的方差，此时 $\\sigma^2 = {{noise}}$。",
  },
  closed: {
    en: "**The closed form.** Each $w_j$ is an eigenvector, with what is left of its variance above $\\sigma^2 = {{noise}}$.",
    zh: "**闭式解。**每个 $w_j$ 都沿着一个特征向量，承担高出 $\\sigma^2 = {{noise}}$ 的那部分方差。",
  },
  e: {
    en: "**E step.** Each row has a Gaussian belief about its $z$. A full row’s $z_1$ is known to within ±{{doubt}}.",
    zh: "**E 步。**每一行都对自己的 $z$ 有了一个高斯后验。对完整的行，$z_1$ 的不确定度是 ±{{doubt}}。",
  },
  m: {
    en: "**M step.** Regressing $x$ on $z$ gave $\\|w_1\\|^2 = {{strength}}$, and $\\sigma^2 = {{noise}}$.",
    zh: "**M 步。**把 $x$ 对 $z$ 做回归，得到 $\\|w_1\\|^2 = {{strength}}$，而 $\\sigma^2 = {{noise}}$。",
  },
  gap: {
    en: "$\\ell$ is at most {{gap}} below the closed form’s.",
    zh: "$\\ell$ 比闭式解至多低 {{gap}}。",
  },
  reach: {
    en: "Each point is placed {{reach}} of the way out to its projection on $w$.",
    zh: "每个点都落在从均值到它在 $w$ 上的投影的 {{reach}} 处。",
  },
  errors: {
    en: "Its guesses miss the blanks by {{model}}; column means miss by {{means}}.",
    zh: "它对空缺的猜测误差为 {{model}}，填列均值则为 {{means}}。",
  },
  active: {
    en: "{{active}} of the {{k}} components {{active|is|are}} left.",
    zh: "{{k}} 个成分还剩 {{active}} 个。",
  },
  floored: { en: "The noise is at its floor.", zh: "噪声已降到下限。" },

  plane: { en: "Points, pulled onto the model’s line", zh: "被拉到模型直线上的点" },
  denoised: { en: "PPCA’s estimate", zh: "PPCA 的估计" },
  projection: { en: "PCA’s projection", zh: "PCA 的投影" },
  arrow: { en: "The loading vector {{w}}", zh: "载荷向量 {{w}}" },
  loadings: {
    en: "Loadings: {{active}} of {{k}} in use",
    zh: "载荷：{{k}} 个成分中有 {{active}} 个在用",
  },
  spectrum: { en: "Variance along each axis", zh: "各主轴上的方差" },
  data: { en: "data", zh: "数据" },
  signal: { en: "signal", zh: "信号" },
  noise: { en: "noise", zh: "噪声" },
  level: { en: "The noise variance", zh: "噪声方差" },
  table: {
    en: "The first rows, on their side. Discs are guesses",
    zh: "前若干行（横放），圆点是猜测值",
  },
  guesses: { en: "Guess ↑ against truth →", zh: "猜测值 ↑ 对真值 →" },
  scores: {
    en: "$\\ell$ a row against $k$, with no blanks",
    zh: "每行的 $\\ell$ 随 $k$ 的变化（无空缺时）",
  },
  training: { en: "training", zh: "训练" },
  heldOut: { en: "held out", zh: "留出" },
  score: { en: "k = {{k}}: {{value}}", zh: "k = {{k}}：{{value}}" },
  closedForm: { en: "closed form", zh: "闭式解" },
  objective: { en: "$\\ell$ − penalty", zh: "$\\ell$ − 惩罚" },
  byHand: { en: "Placed by hand", zh: "手动放置" },
};
