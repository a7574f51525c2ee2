export const strings = {
  picks: { en: "Picks, by point number", zh: "依次选中的点（序号）" },
  pick: { en: "Pick centre {{t}}", zh: "选第 {{t}} 个中心" },
  first: { en: "The first centre", zh: "第一个中心" },
  draw: { en: "The draw", zh: "抽取" },
  nearest: { en: "Distance to the nearest centre", zh: "到最近中心的距离" },
  chance: { en: "Chance of being next", zh: "成为下一个中心的概率" },
  chances: { en: "Chances for the next pick", zh: "下一次抽取的概率" },
  distortion: { en: "Distortion of this start", zh: "这组初始中心的失真" },
  running: { en: "Running sum", zh: "累计" },
  started: {
    en: "**Start.** The first centre is any of the {{n}} {{n|point|points}}, all equally likely. Type the picks that your exercise gives; the rest are drawn.",
    zh: "**开始。**第一个中心从 {{n}} 个点中等概率选取。输入题目指定的选择，其余的随机抽取。",
  },
  given: {
    en: "**Centre {{t}}** is point {{i}}, as typed; its chance was {{p}}.",
    zh: "**第 {{t}} 个中心**按输入取第 {{i}} 个点，它被抽中的概率是 {{p}}。",
  },
  drawn: {
    en: "**Centre {{t}}** is point {{i}}, drawn with a chance of {{p}}.",
    zh: "**第 {{t}} 个中心**抽到了第 {{i}} 个点，概率是 {{p}}。",
  },
  total: {
    en: "The squared distances now add up to {{total}}.",
    zh: "现在距离的平方和为 {{total}}。",
  },
  noSuchPoint: {
    en: "{{pick}} is not a point's number. Use the numbers 1 to {{n}}, or write the point itself in brackets.",
    zh: "{{pick}} 不是某个点的序号。请用 1 到 {{n}} 的序号，或把点的坐标写在括号里。",
  },
  notAmong: { en: "Pick {{t}} is not one of the points.", zh: "第 {{t}} 个选择不在数据点之中。" },
  repeated: {
    en: "Point {{i}} lies on an earlier centre, so its chance is 0.",
    zh: "第 {{i}} 个点与之前的中心重合，被抽中的概率为 0。",
  },
  tooManyPicks: {
    en: "There are {{count}}, but $K = {{k}}$. Raise $K$, or take some away.",
    zh: "共有 {{count}} 个，而 $K = {{k}}$。请调大 $K$，或删去几个。",
  },
  tooFewPoints: {
    en: "$K = {{k}}$ needs as many different points, but there {{count|is|are}} only {{count}}.",
    zh: "$K = {{k}}$ 需要同样多个不同的点，而这里只有 {{count}} 个。",
  },
};
