export const mistakes = {
  empty: {
    en: "Nothing is typed yet. Write points as (1, 2), (3, 4), or as 0 2 4 if they lie on a line.",
    zh: "还没有输入。点可以写成 (1, 2), (3, 4)；如果在一条直线上，写成 0 2 4 即可。",
  },
  notNumber: {
    en: "“{{word}}” is not a number. Write one like 2, −0.5, 1/3 or 1e-3.",
    zh: "“{{word}}”不是数。请写成 2、−0.5、1/3 或 1e-3 这样的形式。",
  },
  overZero: { en: "“{{word}}” divides by zero.", zh: "“{{word}}”的分母为零。" },
  outOfRange: {
    en: "“{{word}}” is too large or too small. Apart from 0, sizes may run from 1e-30 to 1e9.",
    zh: "“{{word}}”太大或太小。除 0 以外，绝对值须在 1e-30 到 1e9 之间。",
  },
  gap: {
    en: "In “{{text}}”, a number is missing between two commas.",
    zh: "“{{text}}”中两个逗号之间少了一个数。",
  },
  commas: {
    en: "In “{{text}}”, a comma could part two numbers or belong to one. Write 1.5 for a decimal, 1000 for a thousand, and (1, 5) for a point.",
    zh: "“{{text}}”中的逗号既可能分隔两个数，也可能是数的一部分。小数请写 1.5，一千请写 1000，点请写 (1, 5)。",
  },
  brackets: { en: "A bracket has no partner.", zh: "有一个括号没有配对。" },
  stray: {
    en: "{{word}} stands outside the brackets. Give every point brackets, or none.",
    zh: "{{word}} 在括号之外。请给每个点都加括号，或者都不加。",
  },
  ragged: {
    en: "Point {{i}} has {{actual}} {{actual|coordinate|coordinates}}, but the first has {{expected}}.",
    zh: "第 {{i}} 个点有 {{actual}} 个坐标，而第 1 个点有 {{expected}} 个。",
  },
  otherSpace: {
    en: "Entry {{i}} has {{actual}} {{actual|coordinate|coordinates}}, but the points have {{expected}}.",
    zh: "第 {{i}} 项有 {{actual}} 个坐标，而数据点有 {{expected}} 个。",
  },
  tooMany: {
    en: "There are {{count}}, and a worksheet has room for {{most}}. The demos in the chapters take more.",
    zh: "共有 {{count}} 个，而演算纸最多容纳 {{most}} 个。更多的数据请用各章里的演示。",
  },
  tooWide: {
    en: "These read as points with {{count}} coordinates, and this worksheet takes up to {{most}}. Give each point its own line or brackets; points on a line need neither.",
    zh: "这里读到的点有 {{count}} 个坐标，而这张演算纸最多支持 {{most}} 个。请让每个点独占一行或一对括号；直线上的点两者都不需要。",
  },
  onePoint: {
    en: "With one point, $n - 1$ is 0. Add a point, or divide by $n$.",
    zh: "只有一个点时 $n - 1$ 为 0。请再加一个点，或改为除以 $n$。",
  },
  moreThanPoints: {
    en: "There are {{k}}, but only {{n}} {{n|point|points}}.",
    zh: "共有 {{k}} 个，而数据点只有 {{n}} 个。",
  },
};

export const strings = {
  points: { en: "Points", zh: "数据点" },
  point: { en: "Point", zh: "点" },
  cluster: { en: "Cluster", zh: "簇" },
  digits: { en: "Significant digits", zh: "有效数字" },
  divisor: { en: "Divide by", zh: "方差的分母" },
  pointName: { en: "Point {{i}}", zh: "第 {{i}} 个点" },
  picture: { en: "The points, which can be dragged", zh: "数据点，可以拖动" },
  firstTwo: { en: "first two coordinates", zh: "前两个坐标" },
  working: { en: "Working", zh: "演算过程" },
  asRead: { en: "The points, as read", zh: "读到的数据点" },
  sum: { en: "Sum", zh: "合计" },
  inField: { en: "**{{field}}:** {{cause}}", zh: "**{{field}}：**{{cause}}" },
  waiting: {
    en: "**Waiting.** The working comes back as soon as the boxes can be read.",
    zh: "**等待输入。**输入框里的内容一旦能读懂，演算就会继续。",
  },
  next: { en: "Next", zh: "下一步" },
  mean: { en: "Mean", zh: "均值" },
  covariance: { en: "Covariance", zh: "协方差" },
  variance: { en: "Variance", zh: "方差" },
  variances: { en: "Variance of each feature", zh: "各特征的方差" },
  centered: { en: "Centred points and their products", zh: "中心化后的点及其乘积" },
  density: { en: "Density", zh: "密度" },
  underflow: {
    en: "Too small to write down, so the result comes from logarithms.",
    zh: "数值小到写不出来，因此结果由对数算得。",
  },
};
