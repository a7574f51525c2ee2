export const strings = {
  eStep: { en: "E step: share points", zh: "E 步：分摊各点" },
  mStep: { en: "M step: refit", zh: "M 步：重新拟合" },
  byHand: { en: "Placed by hand", zh: "手动放置" },

  paintFirst: {
    en: "**A blank page.** Press “Paint points”, and draw at least {{k}} {{k|point|points}}.",
    zh: "**一张白纸。**按“绘制数据点”，至少画出 {{k}} 个点。",
  },
  started: {
    en: "**Start.** With {{k}} {{k|Gaussian|Gaussians}} placed, and no point shared out yet, the data has log-likelihood $\\ell = {{l}}$.",
    zh: "**开始。**已放下 {{k}} 个高斯分布，各点还没有分摊。在这个混合模型下，数据的对数似然为 $\\ell = {{l}}$。",
  },
  startedFromKMeans: {
    en: "**Start.** The colours are k-means’ final answer, with one Gaussian fitted to each of its clusters: $\\ell = {{l}}$.",
    zh: "**开始。**各点的颜色是 k-means 的最终结果，每个簇配上一个高斯分布：$\\ell = {{l}}$。",
  },
  expected: {
    en: "**E step.** Each point was shared among the components; {{torn}} of {{n}} {{torn|is|are}} less than 90% sure. The bound rose to touch $\\ell = {{l}}$.",
    zh: "**E 步。**每个点都分摊给了各分量，{{n}} 个点中有 {{torn}} 个把握不足 90%。下界升到了 $\\ell = {{l}}$。",
  },
  maximized: {
    en: "**M step.** Each Gaussian refitted to its share of the points. The bound rose from {{from}} to {{bound}}, and pushed $\\ell$ up to {{l}}.",
    zh: "**M 步。**每个高斯分布按分到的份额重新拟合。下界从 {{from}} 升到 {{bound}}，把 $\\ell$ 推高到 {{l}}。",
  },
  crept: {
    en: "**M step.** Each Gaussian refitted to its share of the points, but hardly moved: $\\ell$ rose by only {{gain}}.",
    zh: "**M 步。**每个高斯分布按分到的份额重新拟合，但几乎没有动：$\\ell$ 只增加了 {{gain}}。",
  },
  converged: {
    en: "**Converged** after {{rounds}} {{rounds|round|rounds}}, at $\\ell = {{l}}$. The last round gained less than a millionth for each point.",
    zh: "**已收敛，**共 {{rounds}} 轮，$\\ell = {{l}}$。最后一轮的增量平均每点不足百万分之一。",
  },
  twins: {
    en: "**Stuck** at $\\ell = {{l}}$. Identical components get identical updates, so they lie exactly on top of each other. Drag one aside.",
    zh: "**卡住了，**$\\ell = {{l}}$。相同的分量得到相同的更新，所以始终完全重合。把其中一个拖开试试。",
  },
  outOfRounds: {
    en: "**Stopped** at the limit of {{rounds}} rounds, with $\\ell = {{l}}$ still creeping up. EM is slow when components overlap.",
    zh: "**已停止，**达到 {{rounds}} 轮的上限时，$\\ell = {{l}}$ 仍在缓慢上升。分量彼此重叠时，EM 很慢。",
  },
  floored: {
    en: "**Collapse.** A component has shrunk onto a point or a line, and the floor is holding it. Without the floor, $\\ell = {{l}}$ would grow without limit.",
    zh: "**坍缩。**有一个分量缩到了一个点或一条直线上，靠方差下限撑着。若没有下限，$\\ell = {{l}}$ 会无限增大。",
  },
  empty: {
    en: "**An empty component.** Its share of every point rounds to zero, so it has no weight and stays put; $\\ell = {{l}}$. Drag it nearer.",
    zh: "**空分量。**它在每个点上的份额都被舍入为零，因此没有权重，留在原地；$\\ell = {{l}}$。把它拖近一些。",
  },
  vast: {
    en: "These numbers are too large to square, so they were standardised.",
    zh: "这些数值太大，平方后会溢出，因此已做标准化。",
  },
  paint: { en: "Paint points", zh: "绘制数据点" },
  stopPainting: { en: "Stop painting", zh: "停止绘制" },
  fraction: {
    en: "**Point {{i}}** goes mostly to component {{k}}. Its weight times its density, over the sum of all such terms, is $r = {{weight}} \\times {{density}} \\,/\\, {{sum}} = {{r}}$.",
    zh: "**第 {{i}} 个点**主要归分量 {{k}}。权重乘以密度，再除以所有这类项之和，得 $r = {{weight}} \\times {{density}} \\,/\\, {{sum}} = {{r}}$。",
  },

  plane: { en: "The points, and the Gaussians fitted to them", zh: "数据点以及拟合它们的高斯分布" },
  climb: { en: "The log-likelihood and its bound, step by step", zh: "每一步的对数似然及其下界" },
  logLikelihood: { en: "Log-likelihood $\\ell$", zh: "对数似然 $\\ell$" },
  bound: { en: "bound {{value}}", zh: "下界 {{value}}" },
  bic: { en: "BIC **{{value}}**", zh: "BIC **{{value}}**" },
  scores: { en: "Final BIC against $K$", zh: "各 $K$ 的最终 BIC" },
  score: { en: "K = {{k}}: BIC {{value}}", zh: "K = {{k}}：BIC {{value}}" },
  responsibilities: { en: "Point {{i}}: $r_{ik}$", zh: "第 {{i}} 个点的 $r_{ik}$" },
  density: { en: "density", zh: "密度" },
  mixtureDensity: { en: "their sum, p(x)", zh: "各分量之和 p(x)" },
  deviation: { en: "Spread of component {{k}}", zh: "分量 {{k}} 的标准差" },
  moveHint: {
    en: "Drag a Gaussian. Click a point.",
    zh: "拖动高斯分布，或点击数据点。",
  },
};
