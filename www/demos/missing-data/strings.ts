export const strings = {
  start: {
    en: "**Column means** stand in the {{blanks}} {{blanks|blank|blanks}}. The correlation comes out as {{now}}; before erasing it was {{truth}}.",
    zh: "{{blanks}} 个空缺都填上了**列均值**。算出的相关系数是 {{now}}，而擦除之前是 {{truth}}。",
  },
  full: {
    en: "**Nothing is blank**, so the mean and covariance need no guessing. Click a point to erase a coordinate.",
    zh: "**没有空缺**，均值和协方差无需猜测。点击一个点即可擦除它的一个坐标。",
  },
  e: {
    en: "**E step.** Each blank moved to its conditional mean, given the row’s other value. Its whisker is one conditional standard deviation.",
    zh: "**E 步。**每个空缺都移到了给定同行另一个值时的条件均值处，短线表示一个条件标准差。",
  },
  m: {
    en: "**M step.** The Gaussian was refitted to the guesses and their whiskers. Its correlation is now {{now}}.",
    zh: "**M 步。**用这些猜测连同它们的不确定度重新拟合高斯分布，相关系数现在是 {{now}}。",
  },
  end: {
    en: "EM’s correlation is {{now}}, against {{truth}} before erasing. Its guesses, taken as data, would give {{guesses}}.",
    zh: "EM 的相关系数是 {{now}}，擦除之前是 {{truth}}。若把猜测当成真数据，则会得到 {{guesses}}。",
  },
  floored: { en: "The variance floor has acted.", zh: "方差下限已起作用。" },

  plane: {
    en: "Points, guesses for their blanks, and three Gaussians",
    zh: "数据点、对空缺的猜测，以及三个高斯分布",
  },
  truth: { en: "before erasing", zh: "擦除之前" },
  means: { en: "column means", zh: "填列均值" },
  dropped: { en: "full rows only", zh: "只用完整行" },
  guess: { en: "guess", zh: "猜测" },
  point: { en: "Point {{i}}: erase or restore", zh: "第 {{i}} 个点：擦除或恢复" },
  cut: { en: "Erase y beyond this line", zh: "擦除此线之外的 y" },
  hint: {
    en: "Click a point to erase y, then x. Rings mark the erased truth.",
    zh: "点击一个点可依次擦除 y、x。圆圈是被擦掉的真值。",
  },
  correlation: { en: "corr.", zh: "相关" },
};
