export const strings = {
  draw: { en: "Draw a centre", zh: "抽一个中心" },
  finish: { en: "Run k-means", zh: "运行 k-means" },
  race: { en: "Race {{lap}} seeds", zh: "比 {{lap}} 个种子" },

  started: {
    en: "**Start.** There is no centre to be far from yet, so every point has the same chance of being the first: 1 in {{n}}.",
    zh: "**开始。**还没有中心，也就无所谓远近：每个点成为第一个中心的概率都是 1/{{n}}。",
  },
  first: {
    en: "**Draw 1** was uniform. From now on a point's chance, shown as its area, is its $D^2$ over the total of {{J}}.",
    zh: "**第 1 次抽取**是均匀的。此后每个点的概率（用面积表示）等于它的 $D^2$ 除以总和 {{J}}。",
  },
  drawn: {
    en: "**Draw {{k}}.** The random number {{draw}} landed on a point with a chance of {{chance}}.",
    zh: "**第 {{k}} 次抽取。**随机数 {{draw}} 落在一个概率为 {{chance}} 的点上。",
  },
  covered: {
    en: "**Draw {{k}}.** Every point now has a centre on it, so no error is left to draw by.",
    zh: "**第 {{k}} 次抽取。**现在每个点上都有一个中心，不再有误差可供抽样。",
  },
  passedOver: {
    en: "The farthest point had {{chance}}, and was passed over.",
    zh: "最远的点概率为 {{chance}}，并未被抽中。",
  },
  tookFarthest: { en: "This time it was the farthest one.", zh: "这一次恰好是最远的点。" },
  finished: {
    en: "**k-means** took over from those centres, and brought $J$ from {{from}} to {{J}}. Was that luck? Race it against other starts.",
    zh: "**k-means** 从这些中心出发，把 $J$ 从 {{from}} 降到 {{J}}。是运气吗？和别的起点比一比。",
  },
  raced: {
    en: "**Race.** Of {{seeds}} runs each, {{plus}} from k-means++ ended within 1% of the best $J$, {{samples}} from uniform sampling and {{farthest}} from the farthest point.",
    zh: "**对比。**各运行 {{seeds}} 次，最终 $J$ 与最优值相差不超过 1% 的：k-means++ {{plus}} 次，均匀抽样 {{samples}} 次，总选最远点 {{farthest}} 次。",
  },

  plane: { en: "Points, sized by their chances", zh: "数据点，大小表示概率" },
  onShow: {
    en: "{{method}}, run {{run}}: $J = {{J}}$",
    zh: "{{method}}，第 {{run}} 次：$J = {{J}}$",
  },
  total: { en: "Error left: $\\sum D^2 = {{J}}$.", zh: "剩余误差：$\\sum D^2 = {{J}}$。" },
  hint: {
    en: "Point at a dot for its chance, or drag it.",
    zh: "指向一个点可查看其概率，也可以拖动它。",
  },
  farthest: { en: "farthest: {{chance}}", zh: "最远点：{{chance}}" },
  strips: { en: "The chances, laid end to end", zh: "首尾相接的概率" },
  drawNumber: { en: "draw {{k}}", zh: "第 {{k}} 次" },
  next: { en: "next", zh: "下一次" },
  lanes: { en: "Where each method's runs ended", zh: "各方法每次运行的终点" },
  score: { en: "{{good}} good, mean {{mean}}", zh: "成功 {{good}} 次，平均 {{mean}}" },
};
