export const strings = {
  centers: { en: "Starting centres", zh: "初始中心" },
  nearest: { en: "Nearest centre", zh: "最近的中心" },
  newCenter: { en: "New centre", zh: "新的中心" },
  distortion: { en: "Distortion", zh: "失真" },
  distances: { en: "Squared distances, with the least marked", zh: "距离的平方（标出最小者）" },
  clusters: { en: "Clusters and their means", zh: "各簇及其均值" },
  toOwn: { en: "Squared distance to the new centre", zh: "到新中心的距离的平方" },
  members: { en: "Points", zh: "成员" },
  tie: { en: "A tie goes to the lower number.", zh: "距离相等时取编号小的。" },
  empty: { en: "No points, so it stays where it was.", zh: "没有分到点，留在原地。" },
  started: {
    en: "**Start.** $n = {{n}}$ and $K = {{k}}$. Type your own points and centres, work a step on paper, then check it here.",
    zh: "**开始。**$n = {{n}}$，$K = {{k}}$。输入你的点和中心，先在纸上算一步，再到这里核对。",
  },
  assigned: {
    en: "**Assign, round {{round}}.** Each point takes the least entry of its row. Those add up to $J = {{J}}$.",
    zh: "**第 {{round}} 轮：分配。**每个点取所在行的最小值，它们的和为 $J = {{J}}$。",
  },
  updated: {
    en: "**Update, round {{round}}.** Each centre goes to the mean of its points. With the same labels, $J = {{J}}$.",
    zh: "**第 {{round}} 轮：更新。**每个中心移到所属各点的均值处。标签不变，此时 $J = {{J}}$。",
  },
  converged: {
    en: "**Converged.** In round {{round}} no label changed, so the run ends with $J = {{J}}$.",
    zh: "**已收敛。**第 {{round}} 轮没有任何标签改变，算法结束，$J = {{J}}$。",
  },
};
