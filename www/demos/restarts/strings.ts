export const strings = {
  started: {
    en: "**Run {{run}} of {{runs}}** starts from these centres, and will end in the outlined bar, at $J = {{end}}$. Step through it, or click another bar.",
    zh: "**第 {{run}} 次运行**（共 {{runs}} 次）从这些中心出发，将止于描边的柱子，$J = {{end}}$。可以单步重放，或点击别的柱子。",
  },
  assigned: {
    en: "**Run {{run}}: assign.** {{changed}} {{changed|point|points}} took a new label, and $J = {{J}}$, on its way to {{end}}.",
    zh: "**第 {{run}} 次运行：分配。**{{changed}} 个点换了标签，$J = {{J}}$，最终将是 {{end}}。",
  },
  updated: {
    en: "**Run {{run}}: update.** The centres moved to their means, and $J = {{J}}$, on its way to {{end}}.",
    zh: "**第 {{run}} 次运行：更新。**各中心移到均值处，$J = {{J}}$，最终将是 {{end}}。",
  },
  best: {
    en: "**Run {{run}} is the one to keep.** It ended at $J = {{J}}$, the least of all {{runs}}. Press play to see how it got there.",
    zh: "**应当留下第 {{run}} 次运行。**它止于 $J = {{J}}$，{{runs}} 次中没有更低的。按“播放”可从头重放。",
  },
  stuck: {
    en: "**Run {{run}} is stuck** at $J = {{J}}$, where the best run reached {{least}}. Press play to see how it got there.",
    zh: "**第 {{run}} 次运行卡在** $J = {{J}}$，而最好的一次达到了 {{least}}。按“播放”可从头重放。",
  },

  plane: { en: "The run on show", zh: "当前显示的运行" },
  distortion: { en: "Run {{run}}: distortion **{{J}}**", zh: "第 {{run}} 次：失真 **{{J}}**" },
  coming: {
    en: "Run {{run}}: distortion **{{J}}**, once assigned",
    zh: "第 {{run}} 次：分配之后失真 **{{J}}**",
  },
  staircase: { en: "Its distortion at each step", zh: "它在每一步的失真" },
  bestLine: { en: "best", zh: "最好" },
  histogram: {
    en: "Where {{runs}} {{runs|run|runs}} ended. Click a bar.",
    zh: "{{runs}} 次运行的终点。点击柱子可重放其中一次。",
  },
  count: { en: "runs", zh: "次数" },
  good: {
    en: "**{{good}} of {{runs}}** ended within 1% of the best.",
    zh: "{{runs}} 次中有 **{{good}} 次**与最好的相差 1% 以内。",
  },
  needed: {
    en: "At that rate, {{needed}} {{needed|run gives|runs give}} a 99% chance.",
    zh: "照此比例，运行 {{needed}} 次有 99% 的把握。",
  },
  showBest: { en: "Best run", zh: "最好的一次" },
  showWorst: { en: "Worst run", zh: "最差的一次" },
};
