export const strings = {
  bill: { en: "bill length", zh: "喙长" },
  flipper: { en: "flipper length", zh: "鳍长" },
  penguin: { en: "Your penguin", zh: "你的企鹅" },

  billAxis: { en: "bill length (standardised)", zh: "喙长（已标准化）" },
  flipperAxis: { en: "flipper length (standardised)", zh: "鳍长（已标准化）" },
  stage: { en: "The penguins, and yours among them", zh: "企鹅群和你的企鹅" },
  place: { en: "Put your penguin here", zh: "把你的企鹅放到这里" },
  dragMe: { en: "Drag me", zh: "拖动我" },

  titles: {
    label: { en: "**A label,** from k-means", zh: "**一个标签**：k-means" },
    memberships: { en: "**Shares,** from a mixture", zh: "**一组份额**：混合模型" },
    coordinates: { en: "**Coordinates,** from PCA", zh: "**一组坐标**：PCA" },
  },
  brief: {
    label: { en: "**A label**", zh: "**标签**" },
    memberships: { en: "**Shares**", zh: "**份额**" },
    coordinates: { en: "**Coordinates**", zh: "**坐标**" },
  },

  next: [
    { en: "Give it a label", zh: "给它一个标签" },
    { en: "Share it out", zh: "按比例分配" },
    { en: "Measure it", zh: "量出它的坐标" },
  ],

  start: {
    en: "**{{n}} penguins, no species given.** Three methods have just studied them. Drag yours, and watch each method turn it into a few numbers.",
    zh: "**{{n}} 只企鹅，没有物种标签。**三种方法刚刚各自研究了它们。拖动你的企鹅，看每种方法怎样把它变成几个数。",
  },
  labelled: {
    en: "**A label.** Centre {{k}} is nearest, so entry {{k}} is 1 and the rest are 0. Every penguin in that cell gets the very same code.",
    zh: "**一个标签。**中心 {{k}} 最近，所以第 {{k}} 位是 1，其余是 0。这块区域里的所有企鹅都得到完全相同的编码。",
  },
  shared: {
    en: "**Shares that sum to 1.** Cluster {{k}} takes {{share}} of this penguin. The model also says how usual such a bird is: $p(x) = {{density}}$.",
    zh: "**总和为 1 的份额。**簇 {{k}} 分得这只企鹅的 {{share}}。模型还能说出这样的企鹅有多常见：$p(x) = {{density}}$。",
  },
  measured: {
    en: "**New axes.** The penguin is at $z_1 = {{z1}}$ along the widest direction, and $z_2 = {{z2}}$ across it. Keep only $z_1$, and it becomes the hollow ring.",
    zh: "**新的坐标轴。**沿最宽的方向它位于 $z_1 = {{z1}}$，垂直方向上 $z_2 = {{z2}}$。若只保留 $z_1$，它就成了那个空心圆。",
  },
};
