export const strings = {
  started: {
    en: "**The mean.** With no components, {{name}} is taken for an average Pokémon. A typical stat is off by {{error}}.",
    zh: "**均值。**不用任何主成分时，{{name}}被当成一只普普通通的宝可梦，能力值的典型误差为 {{error}}。",
  },
  added: {
    en: "**Component {{k}}.** {{name}} scores {{z}} on it, which moves each stat by score × loading × scale. With {{kept}} of the variance kept, a typical stat is off by {{error}}.",
    zh: "**主成分 {{k}}。**{{name}}的得分为 {{z}}，每项能力值随之改变“得分 × 载荷 × 尺度”。已保留 {{kept}} 的方差，典型误差为 {{error}}。",
  },
  edited: {
    en: "**A new Pokémon.** One score moves all six stats, each by its loading. The notches mark the real {{name}}.",
    zh: "**一只新的宝可梦。**一个得分牵动全部六项能力值，幅度由各自的载荷决定。刻线标出的是真正的{{name}}。",
  },
  notFound: {
    en: "No name or type matches “{{search}}”.",
    zh: "没有名称或属性与“{{search}}”相符。",
  },
  found: { en: "{{count}} matches", zh: "{{count}} 个结果" },
  total: { en: "sum of stats", zh: "能力值总和" },
  scatter: { en: "Every Pokémon by two of its scores", zh: "按两个得分排列的全部宝可梦" },
  axis: { en: "score z{{j}} ({{share}} of the variance)", zh: "得分 z{{j}}（占方差的 {{share}}）" },
  point: { en: "{{name}}: move it to change its scores", zh: "{{name}}：移动它以改变得分" },
  loadings: { en: "Loadings, and a score to slide for each", zh: "载荷，以及可拖动的得分" },
  stats: {
    en: "**{{name}}**, rebuilt from {{k}} {{k|score|scores}}",
    zh: "用 {{k}} 个得分重构的**{{name}}**",
  },
  truth: { en: "true {{value}}", zh: "实为 {{value}}" },
};
