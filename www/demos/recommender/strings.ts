export const strings = {
  start: {
    en: "**Start.** {{count}} {{count|rating is|ratings are}} known, and the first guesses miss by {{rmse}} (RMSE). In the other table, the SVD has taken every blank for a rating of 0.",
    zh: "**开始。**已知 {{count}} 个评分，最初的猜测偏差为 {{rmse}}（RMSE）。另一张表中，SVD 把每个空白都当成了 0 分。",
  },
  epoch: {
    en: "**Epoch {{epoch}}.** Each known rating nudged its own person and film; the blanks had no say. The error on the known cells is {{rmse}}.",
    zh: "**第 {{epoch}} 轮。**每个已知评分都把对应的人和电影推了一下，空白不参与。已知格子上的误差为 {{rmse}}。",
  },
  filmsStart: {
    en: "**Start.** Of {{count}} real ratings, every fifth is held out. Knowing nothing yet, the model misses those by {{heldOut}} stars (RMSE).",
    zh: "**开始。**{{count}} 条真实评分中，每五条留出一条。模型还一无所知，在留出评分上的误差为 {{heldOut}} 星（RMSE）。",
  },
  filmsEpoch: {
    en: "**Epoch {{epoch}}.** The error is {{rmse}} on the ratings trained on, and {{heldOut}} on those held out. Only the second says how well it recommends.",
    zh: "**第 {{epoch}} 轮。**训练评分上的误差为 {{rmse}}，留出评分上为 {{heldOut}}。只有后者才能说明推荐得好不好。",
  },
  diverged: {
    en: "**Diverged** in epoch {{epoch}}: the steps are too long. This is the last finite state. Try a smaller rate $\\eta$, under More options.",
    zh: "**第 {{epoch}} 轮发散了**：步子太大。这里显示的是最后一个有限的状态。请在“更多选项”里调小学习率 $\\eta$。",
  },
  missing: {
    en: "**The MovieLens ratings are not here.** The small tables still work.",
    zh: "**这里没有 MovieLens 评分数据。**小表格仍然可以使用。",
  },
  whyMissing: {
    en: "MovieLens may not be used commercially, so a site may leave its file out of the course. Either this one has, or the file could not be loaded.",
    zh: "MovieLens 不得用于商业目的，所以网站可以不随课程提供这个文件。本站要么没有提供它，要么暂时无法加载。",
  },
  useTable: { en: "Use the small table", zh: "改用小表格" },
  allBlank: {
    en: "Every cell is blank. At least one rating is needed.",
    zh: "所有格子都是空白，至少需要一个评分。",
  },
  nextEpoch: { en: "Run an epoch", zh: "训练一轮" },
  factors: {
    en: "**Known cells only.** Blanks average {{mean}}",
    zh: "**只拟合已知格子。**空白处平均 {{mean}}",
  },
  zeroFilled: {
    en: "**SVD, blanks as 0.** Blanks average {{mean}}",
    zh: "**补零后做 SVD。**空白处平均 {{mean}}",
  },
  cell: { en: "{{person}}, {{film}}: {{stars}}", zh: "{{person}}，{{film}}：{{stars}}" },
  blank: { en: "blank", zh: "空白" },
  plane: { en: "People and films by their first two factors", zh: "人和电影的前两个因子" },
  factor: { en: "factor {{j}}", zh: "因子 {{j}}" },
  known: { en: "RMSE on the known cells", zh: "已知格子上的 RMSE" },
  edit: {
    en: "Click a cell to change its stars, or to blank it.",
    zh: "点击格子可以修改星数或清空。",
  },
  curve: { en: "The error after each epoch", zh: "每一轮之后的误差" },
  epochs: { en: "epoch", zh: "轮" },
  heldOutRmse: { en: "Held-out RMSE, in stars", zh: "留出集 RMSE（星）" },
  training: { en: "training", zh: "训练集" },
  heldOut: { en: "held out", zh: "留出集" },
  rate: { en: "Rate some films", zh: "给几部电影打分" },
  more: { en: "Other films", zh: "换一批" },
  clear: { en: "Clear", zh: "清除" },
  star: { en: "{{film}}: {{stars}} of 5", zh: "{{film}}：{{stars}} 星" },
  forYou: {
    en: "Predicted for you, from {{n}} {{n|rating|ratings}}",
    zh: "根据你的 {{n}} 个评分预测",
  },
  forAnyone: { en: "Predicted for an average viewer", zh: "为普通观众预测" },
};
