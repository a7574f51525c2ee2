export const strings = {
  map: { en: "The map", zh: "地图" },
  table: {
    en: "The table $\\delta_{ij}$: type in any cell",
    zh: "距离表 $\\delta_{ij}$：每一格都可以改",
  },
  partOfTable: {
    en: "The first {{shown}} rows of the table $\\delta_{ij}$",
    zh: "距离表 $\\delta_{ij}$ 的前 {{shown}} 行",
  },
  between: { en: "{{a}} to {{b}}", zh: "{{a}} 到 {{b}}" },
  notADistance: { en: "Type a distance from 0 to 1e100.", zh: "请输入 0 到 1e100 之间的距离。" },
  badEdit: {
    en: "The edit “{{edit}}” must name two different rows of the {{n}}, counted from 0, and a distance of 0 or more.",
    zh: "修改项“{{edit}}”必须给出 {{n}} 行中不同的两行（从 0 数起），以及一个不小于 0 的距离。",
  },
  restore: { en: "Restore the table", zh: "恢复原表" },
  compared: {
    en: "{{a}} to {{b}}: table {{table}}, map {{map}}",
    zh: "{{a}} 到 {{b}}：表中 {{table}}，图上 {{map}}",
  },
  worst: {
    en: "Worst, {{a}} to {{b}}: table {{table}}, map {{map}}",
    zh: "偏差最大的是 {{a}} 到 {{b}}：表中 {{table}}，图上 {{map}}",
  },
  fromCity: { en: "Every distance from {{a}}", zh: "从 {{a}} 出发的所有距离" },
  tooLong: { en: "too far", zh: "图上偏远" },
  tooShort: { en: "too near", zh: "图上偏近" },
  pcaKey: { en: "PCA’s scores", zh: "PCA 的得分" },
  spectrum: { en: "Eigenvalues", zh: "$B$ 的特征值" },
  negative: { en: "{{count}} negative", zh: "{{count}} 个为负" },
  noneNegative: { en: "none negative", zh: "没有负值" },
  error: { en: "Error **{{error}}**", zh: "误差 **{{error}}**" },
  errorChart: { en: "The relative error at each step", zh: "每一步的相对误差" },
  byHand: { en: "By hand", zh: "手动" },
  lower: { en: "Lower the stress", zh: "降低应力" },
  classical: {
    en: "The top two eigenvectors of $B$ give this map. Its distances miss the table’s by **{{error}}**.",
    zh: "$B$ 的前两个特征向量给出了这张地图，图上距离与表中距离相差 **{{error}}**。",
  },
  notEuclidean: {
    en: "A negative eigenvalue means that no map is exact.",
    zh: "有负特征值，说明不存在精确的地图。",
  },
  sameAsPca: {
    en: "From the distances alone, the classical map finds PCA’s scores: no coordinate differs by more than **{{gap}}**.",
    zh: "只凭距离，经典解就得到了 PCA 的得分：各坐标之差都不超过 **{{gap}}**。",
  },
  random: {
    en: "The points start at random, and their distances miss the table’s by **{{error}}**.",
    zh: "各点从随机位置出发，图上距离与表中距离相差 **{{error}}**。",
  },
  placed: {
    en: "Your map misses the table by **{{error}}**. Step, and each point moves to where the others would put it.",
    zh: "你的地图与距离表相差 **{{error}}**。单步执行，每个点都会移向其他点给它指定的位置。",
  },
  stepped: {
    en: "Each point moved to where the others would put it. The error went from {{before}} to **{{error}}**.",
    zh: "每个点都移向了其他点给它指定的位置，误差从 {{before}} 变为 **{{error}}**。",
  },
  settled: {
    en: "The stress has stopped falling, at an error of **{{error}}**. The classical map has {{classical}}.",
    zh: "应力不再下降，误差为 **{{error}}**；经典解的误差是 {{classical}}。",
  },
  stuck: { en: "This is only a local minimum.", zh: "这只是一个局部极小值。" },
  coincide: {
    en: "Every distance is zero, so the map is one point.",
    zh: "所有距离都是零，地图只是一个点。",
  },
};
