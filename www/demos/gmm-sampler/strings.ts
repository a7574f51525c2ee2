export const moves = {
  roll: { en: "Roll $z$", zh: "掷出 $z$" },
  draw: { en: "Draw $x$", zh: "抽取 $x$" },
  repeat: { en: "Draw the rest", zh: "抽完其余的点" },
  hide: { en: "Hide the labels", zh: "隐藏标签" },
  reveal: { en: "Reveal the labels", zh: "公开标签" },
  fit: { en: "One M step", zh: "做一次 M 步" },
};

export const sentences = {
  start: {
    en: "**The model.** {{count}} {{count|Gaussian|Gaussians}}, and a die with one face for each. The grey contours are their weighted sum, $p(x)$.",
    zh: "**模型。**{{count}} 个高斯分布，外加一枚骰子，每个分布占一面。灰色等高线是它们的加权和 $p(x)$。",
  },
  roll: {
    en: "**Roll.** A random number, {{roll}}, lands on face {{z}}, which covers {{weight}} of the die. So $z_{{i}} = {{z}}$.",
    zh: "**掷骰子。**随机数 {{roll}} 落在第 {{z}} 面上，这一面占骰子的 {{weight}}。于是 $z_{{i}} = {{z}}$。",
  },
  draw: {
    en: "**Draw.** Gaussian {{z}} makes the point $x_{{i}} = ({{x}},\\ {{y}})$. The other Gaussians have no say in it.",
    zh: "**抽样。**高斯分布 {{z}} 生成了点 $x_{{i}} = ({{x}},\\ {{y}})$，与其他高斯分布无关。",
  },
  repeat: {
    en: "**Repeat.** After {{n}} rolls and draws, each component’s share of the points, $n_k / n$, estimates its weight.",
    zh: "**重复。**掷骰、抽样各 {{n}} 次之后，各分量所占的比例 $n_k / n$ 就是对其权重的估计。",
  },
  hide: {
    en: "**Hide.** This is all that we ever get: {{n}} points, with no labels and no ellipses. Could you put them back?",
    zh: "**隐藏。**我们能拿到的只有这些：{{n}} 个点，没有标签，也没有椭圆。你能把它们还原出来吗？",
  },
  reveal: {
    en: "**Reveal.** With every $z_i$ known, the problem falls apart into one easy fit for each colour.",
    zh: "**公开。**知道了每个 $z_i$，问题就拆开了：每种颜色各做一次简单的拟合即可。",
  },
  fit: {
    en: "**Fit.** Each colour’s count, mean and covariance give the dashed ellipses, with no iteration. The worst mean is off by {{error}}.",
    zh: "**拟合。**由每种颜色的点数、均值和协方差直接得到虚线椭圆，无需迭代。均值的最大偏差是 {{error}}。",
  },
};

export const strings = {
  tooFew: {
    en: "**Fit.** A component drew too few points to show its shape, so its dashed ellipse is flat or missing. Raise $n$.",
    zh: "**拟合。**有的分量抽到的点太少，显不出形状，所以它的虚线椭圆是扁的，甚至没有。请增大 $n$。",
  },
  plane: { en: "A mixture, and points drawn from it", zh: "混合模型以及从中抽出的点" },
  die: { en: "The die: $p(z = k) = \\phi_k$", zh: "骰子：$p(z = k) = \\phi_k$" },
  dieLabel: { en: "The weights, laid end to end", zh: "首尾相接排开的各个权重" },
  edge: { en: "Edge between faces {{k}} and {{next}}", zh: "第 {{k}} 面与第 {{next}} 面的分界" },
  drawn: { en: "The data: **{{n}}** {{n|point|points}} so far", zh: "数据：已抽出 **{{n}}** 个点" },
  truth: { en: "true", zh: "真实分布" },
  fitted: { en: "fitted from the labels", zh: "由标签拟合" },
  exportHint: {
    en: "Export these points, and fit them with a program of your own.",
    zh: "可以导出这些点，用你自己的程序来拟合。",
  },
  hint: {
    en: "Drag the Gaussians, their handles, or the edges of the die.",
    zh: "可以拖动高斯分布、它们的手柄，或骰子各面的分界。",
  },
};
