export const strings = {
  byHand: { en: "Placed by hand", zh: "手动放置" },

  paintFirst: {
    en: "**A blank page.** Choose Paint, and draw at least {{k}} {{k|point|points}}.",
    zh: "**一张白纸。**选择“绘制”，至少画出 {{k}} 个点。",
  },
  started: {
    en: "**Start.** {{k}} {{k|centre is|centres are}} down, and no point has a label yet. Each tinted cell is the region nearest to one centre.",
    zh: "**开始。**已放下 {{k}} 个中心，各点都还没有标签。每块着色区域里的点离同一个中心最近。",
  },
  firstAssigned: {
    en: "**Assign.** Every point joined its nearest centre. The squared lengths of the spokes add up to $J = {{J}}$.",
    zh: "**分配。**每个点各自归入最近的中心。所有连线长度的平方和为 $J = {{J}}$。",
  },
  assigned: {
    en: "**Assign.** {{changed}} {{changed|point|points}} (ringed) found a nearer centre and switched, which took $J$ from {{before}} to {{J}}.",
    zh: "**分配。**有 {{changed}} 个点（已圈出）改投了更近的中心，$J$ 从 {{before}} 变为 {{J}}。",
  },
  updated: {
    en: "**Update.** Centre {{k}} moved farthest, to the mean of its {{count}} {{count|point|points}}: $\\mu_{{k}} = ({{x}},\\ {{y}})$.",
    zh: "**更新。**中心 {{k}} 移动得最远，到了它的 {{count}} 个点的均值处：$\\mu_{{k}} = ({{x}},\\ {{y}})$。",
  },
  stayed: {
    en: "**Update.** Every centre was already the mean of its points, so none moved and $J$ stays at {{J}}.",
    zh: "**更新。**每个中心已经是所属各点的均值，因此都没有移动，$J$ 仍为 {{J}}。",
  },
  converged: {
    en: "**Converged.** No point switched, so nothing can move again: a fixed point with $J = {{J}}$, which need not be the best.",
    zh: "**已收敛。**没有点改变归属，此后一切都不会再动：这是一个 $J = {{J}}$ 的不动点，但未必最优。",
  },
  empty: {
    en: "Centre {{k}} has no points, and stays put.",
    zh: "中心 {{k}} 没有分到点，留在原地。",
  },

  plane: { en: "Points, centres and their cells", zh: "数据点、中心及其区域" },
  distortion: { en: "Distortion $J$", zh: "失真 $J$" },
  coming: { en: "$J$, once assigned", zh: "分配之后的 $J$" },
  inCells: { en: "Points in each cell", zh: "各区域内的点数" },
  staircase: { en: "Distortion at each step", zh: "每一步的失真" },
  noLabels: { en: "no labels yet", zh: "还没有标签" },
  counts: { en: "Points per centre", zh: "各中心的点数" },
  distances: {
    en: "Point {{i}}: $\\|x_i - \\mu_k\\|^2$",
    zh: "第 {{i}} 个点：$\\|x_i - \\mu_k\\|^2$",
  },
  nearest: { en: "{{value}} min", zh: "{{value}} 最小" },
  moveHint: {
    en: "Drag a centre or a point. Click a point for its distances.",
    zh: "可拖动中心或数据点；点击一个点查看它的各个距离。",
  },
  paintHint: {
    en: "Drag to spray points, or click for one.",
    zh: "拖动可喷洒数据点，点击则添加一个。",
  },
};
