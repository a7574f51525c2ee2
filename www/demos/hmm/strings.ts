export const strings = {
  start: {
    en: "**Start.** Every move is as likely as any other, so the chain has no memory yet: it is a plain mixture.",
    zh: "**开始。**每种转移的概率都相同，所以这条链还没有记忆：它就是一个普通的混合模型。",
  },
  given: {
    en: "**Start.** The states and arrows are set by hand. The pale ribbon is what the first E step will find.",
    zh: "**开始。**状态和箭头都是手动设定的。浅色的色带是第一个 E 步将得到的后验。",
  },
  e: {
    en: "**E step.** The ribbon gives each state’s probability at each time. Of {{moves}} moves, {{stays}} are expected to go from state 1 to itself.",
    zh: "**E 步。**色带给出每个时刻各状态的概率。在 {{moves}} 次转移中，从状态 1 回到自身的期望次数是 {{stays}}。",
  },
  m: {
    en: "**M step.** Each arrow is now its share of the expected moves out of its state: $A_{11} = {{stays}} / {{leaves}} = {{chance}}$.",
    zh: "**M 步。**每个箭头都变成了它在该状态期望转出次数中的占比：$A_{11} = {{stays}} / {{leaves}} = {{chance}}$。",
  },
  end: {
    en: "State 1 follows itself with probability {{chance}}.",
    zh: "状态 1 之后仍是状态 1 的概率为 {{chance}}。",
  },
  memory: {
    en: "Against a mixture with no memory, $\\ell$ differs by {{gain}}.",
    zh: "与没有记忆的混合模型相比，$\\ell$ 相差 {{gain}}。",
  },
  floored: { en: "A variance is at the floor.", zh: "有方差已降到下限。" },
  unvisited: { en: "A state is never visited.", zh: "有状态从未被访问。" },

  sequence: { en: "The sequence, and the probability of each state", zh: "序列及各状态的概率" },
  chain: { en: "Transitions (drag a number up or down)", zh: "转移概率（可上下拖动数字）" },
  posterior: { en: "posterior", zh: "后验" },
  path: { en: "Viterbi", zh: "维特比" },
  whole: { en: "all times", zh: "全部时刻" },
  window: { en: "The times shown", zh: "显示的时段" },
  point: { en: "The value at time {{t}}", zh: "时刻 {{t}} 的值" },
  mean: { en: "The mean of state {{k}}", zh: "状态 {{k}} 的均值" },
  move: {
    en: "The chance of moving from {{from}} to {{to}}",
    zh: "从 {{from}} 转移到 {{to}} 的概率",
  },
  mixture: { en: "mixture", zh: "混合模型" },
};
