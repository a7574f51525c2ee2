export const onBound = {
  start: {
    en: "**A guess.** These $q$ give a bound that lies under $\\ell$ everywhere. At $\\theta = {{theta}}$ it falls short by {{gap}}, the KL divergence from the posterior.",
    zh: "**任意的猜测。**这组 $q$ 给出的下界处处低于 $\\ell$。在 $\\theta = {{theta}}$ 处相差 {{gap}}，恰是它与后验之间的 KL 散度。",
  },
  e: {
    en: "**E step.** Every guess moved to its posterior, which closed a gap of {{closed}}. The new bound touches $\\ell = {{l}}$, and $\\theta$ has not moved.",
    zh: "**E 步。**每个猜测都移到了后验上，消除了 {{closed}} 的间隙。新的下界与 $\\ell = {{l}}$ 相切，$\\theta$ 没有动。",
  },
  m: {
    en: "**M step.** $\\theta$ moved to the bound’s peak, {{theta}}. The bound gained {{boundGain}}, and $\\ell$, which lies above it, gained {{gain}}.",
    zh: "**M 步。**$\\theta$ 移到了下界的顶点 {{theta}}。下界增加了 {{boundGain}}，位于其上方的 $\\ell$ 增加了 {{gain}}。",
  },
};

export const onChord = {
  start: {
    en: "**A guess.** For the point $x = {{x}}$, the chord passes {{gap}} below the logarithm. Drag its guess until the chord’s ends meet.",
    zh: "**任意的猜测。**对点 $x = {{x}}$，弦比对数曲线低 {{gap}}。拖动它的猜测，让弦的两端重合。",
  },
  e: {
    en: "**E step.** With $q$ at the posterior, both values of $Y$ equal $p(x)$. The chord has shrunk to a point, and the gap is 0.",
    zh: "**E 步。**$q$ 等于后验时，$Y$ 的两个取值都等于 $p(x)$。弦缩成了一个点，间隙为 0。",
  },
  m: {
    en: "**M step.** $\\theta$ moved to {{theta}}, so the posterior moved too. The old guess is stale, and leaves a gap of {{gap}}.",
    zh: "**M 步。**$\\theta$ 移到了 {{theta}}，后验也随之改变。原来的猜测过时了，留下 {{gap}} 的间隙。",
  },
};

export const strings = {
  eStep: { en: "E step: touch", zh: "E 步：相切" },
  mStep: { en: "M step: climb", zh: "M 步：爬升" },
  stopped: {
    en: "**Stopped** at $\\theta = {{theta}}$, with $\\ell = {{l}}$. The bound peaks where it touches, so $\\ell$ is level here too.",
    zh: "**已停止，**$\\theta = {{theta}}$，$\\ell = {{l}}$。下界的顶点就是切点，所以 $\\ell$ 在这里也是平的。",
  },
  main: { en: "A curve, and the lower bound beneath it", zh: "曲线及其下方的下界" },
  thetaAxis: { en: "θ, the mean of component 2", zh: "θ：分量 2 的均值" },
  logAxis: { en: "log-likelihood", zh: "对数似然" },
  likelihoodKey: { en: "ℓ(θ)", zh: "ℓ(θ)" },
  boundKey: { en: "bound B(q, θ)", zh: "下界 B(q, θ)" },
  logKey: { en: "logarithm", zh: "对数曲线" },
  chordKey: { en: "chord", zh: "弦" },
  gapIs: { en: "gap {{value}}", zh: "间隙 {{value}}" },
  gap: { en: "Gap $\\ell - B$", zh: "间隙 $\\ell - B$" },
  chordGap: { en: "Gap", zh: "间隙" },
  guesses: {
    en: "Ten points $x_i$: guess $q$ (dot) and posterior $r$ (dash)",
    zh: "十个点 $x_i$：猜测 $q$（圆点）与后验 $r$（短横）",
  },
  guessesLabel: { en: "Each point’s guess and posterior", zh: "每个点的猜测与后验" },
  guess: { en: "Guess for the point at {{x}}", zh: "对位于 {{x}} 的点的猜测" },
  boundHint: {
    en: "Drag a guess up or down, or slide the amber dot along $\\ell$. The points are synthetic.",
    zh: "上下拖动某个猜测，或沿 $\\ell$ 拖动黄色圆点。数据是合成的。",
  },
  chordHint: {
    en: "Drag a guess up or down to see that point’s chord. The points are synthetic.",
    zh: "上下拖动某个猜测，即可看到该点的弦。数据是合成的。",
  },
};
