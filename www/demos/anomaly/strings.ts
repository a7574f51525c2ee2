import type { Text } from "../../shell/kit.ts";

/** By the engine's notice codes. */
const singular: Record<string, Text> = {
  "redundant-features": {
    en: "**$\\Sigma$ is singular:** one feature is a linear function of the other, so the points lie on a line.",
    zh: "**$\\Sigma$ 奇异：**一个特征是另一个的线性函数，所有的点都在一条直线上。",
  },
  "too-few-samples": {
    en: "**$\\Sigma$ is singular:** it takes $n > d$ points to fill $d$ dimensions, and two points are always on a line.",
    zh: "**$\\Sigma$ 奇异：**撑满 $d$ 维空间需要 $n > d$ 个点，而两个点总是共线的。",
  },
  "constant-feature": {
    en: "**$\\Sigma$ is singular:** one feature never varies, so the points lie on a line.",
    zh: "**$\\Sigma$ 奇异：**有一个特征从不变化，所有的点都在一条直线上。",
  },
};

export const strings = {
  moves: [
    { en: "Fit each feature", zh: "拟合各个特征" },
    { en: "Multiply", zh: "相乘" },
    { en: "Apply the threshold", zh: "应用阈值" },
    { en: "Fit the full model", zh: "拟合全协方差" },
  ],

  started: {
    en: "**Start.** {{n}} normal {{n|point|points}} to learn from, and a new one to judge. Is the probe ordinary in each feature? And in both at once? Drag it anywhere.",
    zh: "**开始。**有 {{n}} 个正常的点可供学习，还有一个新的点等待判断。单看每个特征，探针平常吗？两个合起来看呢？可以随意拖动它。",
  },
  fitted: {
    en: "**Fit.** Each feature gets a bell of its own: $\\mu_1 = {{mean1}}$ and $\\sigma_1 = {{deviation1}}$ along the top, $\\mu_2 = {{mean2}}$ and $\\sigma_2 = {{deviation2}}$ down the side.",
    zh: "**拟合。**每个特征各有一条钟形曲线：上方的 $\\mu_1 = {{mean1}}$，$\\sigma_1 = {{deviation1}}$；右侧的 $\\mu_2 = {{mean2}}$，$\\sigma_2 = {{deviation2}}$。",
  },
  multiplied: {
    en: "**Multiply.** The probe’s density is the product of its heights on the two bells: {{p1}} × {{p2}} = {{p}}. At the very centre it would be {{peak}}.",
    zh: "**相乘。**探针的密度是它在两条曲线上的高度之积：{{p1}} × {{p2}} = {{p}}。正中心的峰值是 {{peak}}。",
  },
  ruled: {
    en: "**Threshold.** Outside the red ellipse $p(x) < \\varepsilon$. That flags {{count}} of {{n}} normal points.",
    zh: "**阈值。**红色椭圆之外 $p(x) < \\varepsilon$，{{n}} 个正常的点中有 {{count}} 个被标记。",
  },
  inside: { en: "The probe is inside, and passes.", zh: "探针在椭圆之内，可以通过。" },
  outside: { en: "The probe is outside: an anomaly.", zh: "探针在椭圆之外，是异常。" },
  leaned: {
    en: "**Full covariance.** The same marginals, with a correlation of {{correlation}} and a peak density of {{peak}}.",
    zh: "**全协方差。**边缘分布不变，相关系数为 {{correlation}}，峰值密度为 {{peak}}。",
  },
  /** By whether the diagonal model flags the probe, then the full one. */
  verdicts: [
    [
      { en: "Both models let the probe pass.", zh: "两个模型都让探针通过。" },
      {
        en: "Only this model flags the probe, whose values are stranger together than apart.",
        zh: "只有这个模型标记了探针：它的两个取值合起来看，比分开看更反常。",
      },
    ],
    [
      {
        en: "Only the per-feature model flags the probe, whose values are unusual but fit each other.",
        zh: "只有逐特征模型标记了探针：它的两个取值虽然少见，却彼此相称。",
      },
      { en: "Both models flag the probe.", zh: "两个模型都标记了探针。" },
    ],
  ],
  singular,
  onePoint: {
    en: "**$\\Sigma$ is zero:** the data is one point, with no spread to learn. We gave it a tiny width, so anything else counts as an anomaly.",
    zh: "**$\\Sigma$ 为零：**数据只落在一个点上，学不到任何散布。我们给它补上了极小的宽度，因此其他位置都会被判为异常。",
  },
  floored: {
    en: "It has no inverse. We gave the line a tiny width, so anything off it counts as an anomaly.",
    zh: "它没有逆矩阵。我们给这条线补上了极小的宽度，因此稍有偏离就会被判为异常。",
  },

  models: {
    diagonal: { en: "Per feature", zh: "逐特征" },
    full: { en: "Full Σ", zh: "全协方差" },
  },
  histograms: {
    en: "The normal data, and each feature’s histogram",
    zh: "正常数据，以及各特征的直方图",
  },
  bells: {
    en: "The normal data, and each feature’s Gaussian",
    zh: "正常数据，以及各特征的高斯分布",
  },
  shortNames: {
    diagonal: { en: "per feature", zh: "逐特征" },
    full: { en: "full", zh: "全协方差" },
  },
  scored: { en: "{{name}}: $p(x)$ **{{p}}**", zh: "{{name}}：$p(x)$ **{{p}}**" },
  passed: { en: "{{name}}: $p(x)$ {{p}}, **passes**", zh: "{{name}}：$p(x)$ {{p}}，**通过**" },
  flagged: { en: "{{name}}: $p(x)$ {{p}}, **anomaly**", zh: "{{name}}：$p(x)$ {{p}}，**异常**" },
  probe: { en: "probe", zh: "探针" },
  ruler: { en: "The density of each point, and the threshold", zh: "各点的密度与阈值" },
  density: { en: "density p(x) of each point and of the probe", zh: "各点及探针的密度 p(x)" },
  threshold: { en: "The threshold ε", zh: "阈值 ε" },
};
