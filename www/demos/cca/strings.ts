export const strings = {
  views: [
    { en: "First view", zh: "第一个视图" },
    { en: "Second view", zh: "第二个视图" },
  ],
  titles: [
    { en: "{{view}}, $x$, coloured by $v$", zh: "{{view}} $x$，按 $v$ 着色" },
    { en: "{{view}}, $y$, coloured by $u$", zh: "{{view}} $y$，按 $u$ 着色" },
  ],
  line: { en: "Direction {{name}}", zh: "方向 {{name}}" },
  angle: { en: "Angle of {{name}}", zh: "{{name}} 的角度" },
  rows: { en: "Rows", zh: "各行数据" },
  scores: { en: "Correlation **{{rho}}**", zh: "相关系数 **{{rho}}**" },
  scoresChart: { en: "One view’s scores against the other’s", zh: "两个视图的得分散点图" },
  curves: { en: "As one line turns", zh: "只转动一条直线时" },
  limit: { en: "limit ρ₁ = {{rho}}", zh: "上限 ρ₁ = {{rho}}" },
  pca: { en: "PCA’s lines", zh: "PCA 方向" },
  pairs: [
    { en: "First pair", zh: "第一对" },
    { en: "Second pair", zh: "第二对" },
  ],
  moves: [
    { en: "Turn $a$ to its best", zh: "把 $a$ 转到最佳" },
    { en: "Turn $b$ to its best", zh: "把 $b$ 转到最佳" },
  ],
  started: {
    en: "Along these two lines, the scores $u$ and $v$ have correlation **{{rho}}**. The best pair reaches {{best}}.",
    zh: "沿这两条直线，得分 $u$ 与 $v$ 的相关系数是 **{{rho}}**；最好的一对能达到 {{best}}。",
  },
  turned: [
    {
      en: "With $b$ held, $a$ turned to the peak of its curve. The correlation went from {{before}} to **{{rho}}**.",
      zh: "固定 $b$，把 $a$ 转到其曲线的峰顶，相关系数从 {{before}} 变为 **{{rho}}**。",
    },
    {
      en: "With $a$ held, $b$ turned to the peak of its curve. The correlation went from {{before}} to **{{rho}}**.",
      zh: "固定 $a$，把 $b$ 转到其曲线的峰顶，相关系数从 {{before}} 变为 **{{rho}}**。",
    },
  ],
  settled: {
    en: "Neither line can do better than **{{rho}}**. The SVD gives $\\rho_1 = {{best}}$ at once, and $\\rho_2 = {{second}}$.",
    zh: "两条直线都无法再超过 **{{rho}}**。SVD 一步就给出 $\\rho_1 = {{best}}$，以及 $\\rho_2 = {{second}}$。",
  },
  fewRows: {
    en: "With so few rows, any data would reach 1.",
    zh: "行数这么少，任何数据都能达到 1。",
  },
};
