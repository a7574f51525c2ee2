export const strings = {
  plane: { en: "The classes, and the line they fall on", zh: "各个类，以及它们投影到的直线" },
  handle: { en: "The line’s direction", zh: "直线的方向" },
  classMean: { en: "The mean of class {{k}}", zh: "第 {{k}} 类的均值" },
  whitened: { en: "whitened feature {{j}}", zh: "白化后的特征 {{j}}" },
  criterion: { en: "$J$ = between ÷ within", zh: "$J$ = 类间 ÷ 类内" },
  shadow: { en: "The scores along the line", zh: "沿直线的得分" },
  byAngle: { en: "$J$ at every angle", zh: "各个角度的 $J$" },
  byAngleLabel: { en: "The criterion at every angle", zh: "各个角度的准则值" },
  fisherMark: { en: "Fisher", zh: "Fisher" },
  hint: {
    en: "Turn the line, or drag a class by its mean. Ringed points land nearer another class’s mean.",
    zh: "转动直线，或拖动某一类的均值。带圈的点投影后离别的类的均值更近。",
  },
  whiteHint: {
    en: "The same points, stretched until no direction has more spread within the classes than another.",
    zh: "还是这些点，只是经过了拉伸，使每个方向上的类内离散程度都相同。",
  },
  pca: { en: "PCA, without the labels: misplaced", zh: "PCA（不用标签）：错位的点" },
  lda: { en: "LDA, with them: misplaced", zh: "LDA（使用标签）：错位的点" },
  pcaMap: { en: "The classes along the principal components", zh: "各类沿主成分的分布" },
  ldaMap: { en: "The classes along Fisher’s directions", zh: "各类沿 Fisher 方向的分布" },
  pcaAxis: { en: "component {{j}}", zh: "主成分 {{j}}" },
  ldaAxis: { en: "Fisher direction {{j}}", zh: "Fisher 方向 {{j}}" },
  point: { en: "Point {{i}}", zh: "第 {{i}} 个点" },
  key: { en: "The classes", zh: "各个类" },

  widest: {
    en: "**PCA’s line** keeps the most variance, but ignores the classes: $J = {{J}}$.",
    zh: "**PCA 的直线**保留的方差最多，却不顾类别：$J = {{J}}$。",
  },
  start: {
    en: "**At {{angle}}°** the variance is {{between}} between the classes and {{within}} within them.",
    zh: "**在 {{angle}}° 方向上**，类间方差为 {{between}}，类内方差为 {{within}}。",
  },
  means: {
    en: "**Along the means**, the classes' centres lie furthest apart, but their shape is ignored: $J = {{J}}$.",
    zh: "**沿均值连线**，各类的中心相距最远，但没有考虑类的形状：$J = {{J}}$。",
  },
  whiten: {
    en: "**Whitened**, the classes are round on average, and the line along the means is the best: $J = {{J}}$.",
    zh: "**白化之后**，各类平均而言是圆的，沿均值的直线就是最优的：$J = {{J}}$。",
  },
  fisher: {
    en: "**Fisher’s direction** gives those same scores in the original plane: $w = ({{x}},\\ {{y}})$.",
    zh: "**Fisher 方向**在原来的平面上给出同样的得分：$w = ({{x}},\\ {{y}})$。",
  },
  mistaken: {
    en: "It misplaces {{count}} of {{n}} points.",
    zh: "全部 {{n}} 个点中有 {{count}} 个错位。",
  },
  first: {
    en: "**One direction.** $J$ is {{pca}} along the first principal component, and {{lda}} along Fisher’s first direction.",
    zh: "**一个方向。**沿第一主成分，$J$ 为 {{pca}}；沿第一个 Fisher 方向则为 {{lda}}。",
  },
  second: {
    en: "**Two directions.** They hold {{first}} and {{second}} of the separation. Ringed points lie nearer another class’s mean.",
    zh: "**两个方向。**它们分别占分离程度的 {{first}} 和 {{second}}。带圈的点离别的类的均值更近。",
  },
  singular: {
    en: "In some direction no class varies at all, so do not trust $J$.",
    zh: "在某个方向上各类内部毫无变化，所以 $J$ 不可信。",
  },
  next: {
    start: { en: "Join the means", zh: "连接均值" },
    means: { en: "Whiten", zh: "白化" },
    whiten: { en: "Map it back", zh: "变换回去" },
    fisher: { en: "Done", zh: "完成" },
    first: { en: "Add a direction", zh: "再加一个方向" },
    second: { en: "Done", zh: "完成" },
  },
};
