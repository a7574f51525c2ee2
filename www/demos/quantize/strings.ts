export const strings = {
  assign: { en: "Repaint pixels", zh: "重新上色" },
  update: { en: "Remix colours", zh: "重新调色" },

  started: {
    en: "**Start.** Each of the {{n}} pixels took the nearest of {{k}} starting {{k|colour|colours}}. The typical error is {{error}}, where red, green and blue run from 0 to 255.",
    zh: "**开始。**{{n}} 个像素各自换成 {{k}} 种初始颜色中最近的一种，典型误差为 {{error}}（红、绿、蓝各取 0 至 255）。",
  },
  assigned: {
    en: "**Assign.** {{changed}} of the pixels found a nearer colour in the palette. The typical error is now {{error}}.",
    zh: "**分配。**有 {{changed}} 个像素在调色板里找到了更近的颜色，典型误差现在是 {{error}}。",
  },
  updated: {
    en: "**Update.** Each colour became the mean of the pixels that use it. The typical error is now {{error}}.",
    zh: "**更新。**每种颜色都调成了使用它的那些像素的均值，典型误差现在是 {{error}}。",
  },
  converged: {
    en: "**Converged.** The picture takes {{bits}} {{bits|bit|bits}} a pixel instead of 24, at the price of a typical error of {{error}}.",
    zh: "**已收敛。**每个像素只占 {{bits}} 比特而不是 24 比特，代价是 {{error}} 的典型误差。",
  },
  fewer: {
    en: "The picture has only {{k}} {{k|colour|colours}}.",
    zh: "这张图片总共只有 {{k}} 种颜色。",
  },
  unused: {
    en: "{{count}} {{count|colour is|colours are}} unused.",
    zh: "有 {{count}} 种颜色没有用上。",
  },

  picture: { en: "The photograph, before and after", zh: "量化前后的照片" },
  original: { en: "original", zh: "原图" },
  colors: { en: "{{k}} {{k|colour|colours}}", zh: "{{k}} 种颜色" },
  divider: { en: "Divider", zh: "分界线" },
  cloud: { en: "Some pixels, in the colour cube", zh: "颜色立方体中的部分像素" },
  turn: { en: "turn", zh: "旋转" },
  red: { en: "red", zh: "红" },
  green: { en: "green", zh: "绿" },
  blue: { en: "blue", zh: "蓝" },
  palette: {
    en: "Palette, by share of pixels. Point at a colour.",
    zh: "调色板，宽度表示像素占比。指向一种颜色可查看其位置。",
  },
  error: { en: "Typical error $\\sqrt{J/n}$", zh: "典型误差 $\\sqrt{J/n}$" },
  size: { en: "Size, from {{raw}} kB", zh: "大小（原为 {{raw}} kB）" },
  staircase: { en: "Distortion $J$", zh: "失真 $J$" },
  staircaseLabel: { en: "Distortion at each step", zh: "每一步的失真" },
};
