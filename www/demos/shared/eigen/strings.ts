export const strings = {
  started: {
    en: "**The mean.** With no components, the best guess at any of the {{n}} pictures is their mean, $\\hat x = \\mu$. A typical pixel is off by {{error}} grey levels of 255.",
    zh: "**均值。**不用任何主成分时，对这 {{n}} 幅图像最好的猜测就是均值，$\\hat x = \\mu$。像素的典型误差为 {{error}} 个灰度级（共 255 级）。",
  },
  added: {
    en: "**Component {{k}}.** Added $z_{ {{k}} }\\, w_{ {{k}} }$, with score {{z}}. From {{k}} {{k|number|numbers}} in place of {{d}}, a typical pixel is off by {{error}} grey levels.",
    zh: "**主成分 {{k}}。**加入了 $z_{ {{k}} }\\, w_{ {{k}} }$，得分为 {{z}}。用 {{k}} 个数代替 {{d}} 个数，像素的典型误差为 {{error}} 个灰度级。",
  },
  enough: {
    en: "**Enough.** {{k}} is the smallest $k$ that keeps {{share}} of the variance. The error ratio over all the pictures is {{lost}}; in this one, a typical pixel is off by {{error}}.",
    zh: "**够用了。**要保留 {{share}} 的方差，$k$ 至少是 {{k}}。全部图像的误差比为 {{lost}}；这一幅中像素的典型误差为 {{error}}。",
  },
  edited: {
    en: "**Your own scores.** Each slider adds more or less of the picture above it. The result is now {{error}} grey levels from the original; the notches mark its true scores.",
    zh: "**自定得分。**每个滑块决定它上方的图像加入多少。现在结果与原图相差 {{error}} 个灰度级；刻线标出了真实的得分。",
  },
  exact: {
    en: "**Exact.** With $k = {{k}}$ the components hold all the variance, and the picture lies in their span, so no residual is left.",
    zh: "**完全重构。**这 {{k}} 个主成分包含了全部方差，而这幅图像就在它们张成的子空间里，所以没有残差。",
  },
  outOfReach: {
    en: "**Out of reach.** With $k = {{k}}$ the components hold all the variance of the data, yet a typical pixel is still off by {{error}} grey levels: this picture lies outside their span.",
    zh: "**无法企及。**这 {{k}} 个主成分包含了数据的全部方差，像素的典型误差却仍有 {{error}} 个灰度级：这幅图像不在它们张成的子空间里。",
  },
  onMap: {
    en: "**The map.** The ring at $({{x}},\\ {{y}})$ decodes to $\\mu + z_1 w_1 + z_2 w_2$.",
    zh: "**地图。**位于 $({{x}},\\ {{y}})$ 的圆环解码为 $\\mu + z_1 w_1 + z_2 w_2$。",
  },
  partMap: {
    en: "Two components hold {{kept}} of the variance, so the real pictures there have more to them.",
    zh: "两个主成分只包含 {{kept}} 的方差，所以那里的真实图像要更丰富。",
  },
  wholeMap: {
    en: "Two components hold all the variance, so the map loses nothing.",
    zh: "两个主成分包含了全部方差，所以这张地图没有任何损失。",
  },
  noVariance: {
    en: "**Nothing varies.** The fitted pictures are all the same, so there is only their mean, and no component to add.",
    zh: "**没有任何变化。**参与拟合的图像完全相同，所以只有均值，没有主成分可加。",
  },

  pictures: { en: "A picture, its reconstruction and the residual", zh: "图像、重构与残差" },
  rebuilt: { en: "Rebuilt, k = {{k}}", zh: "重构，k = {{k}}" },
  numbers: { en: "{{k}} of {{d}} numbers", zh: "{{k}} 个数（原为 {{d}}）" },
  residual: { en: "Residual", zh: "残差" },
  offBy: { en: "off by {{error}}", zh: "典型误差 {{error}}" },

  basis: { en: "The mean and the components, each with its score", zh: "均值、各主成分及其得分" },
  mean: { en: "mean μ", zh: "均值 μ" },
  lessInk: { en: "− less ink", zh: "− 去墨" },
  moreInk: { en: "more ink +", zh: "添墨 +" },
  darker: { en: "− darker", zh: "− 变暗" },
  lighter: { en: "lighter +", zh: "变亮 +" },
  slideHint: { en: "Slide a score", zh: "拖动得分试试" },

  kept: { en: "Variance kept: **{{kept}}**", zh: "保留的方差：**{{kept}}**" },
  scree: { en: "Scree plot, with the variance kept", zh: "碎石图及保留的方差" },
  components: { en: "components k (log scale)", zh: "主成分个数 k（对数刻度）" },
  each: { en: "each one’s share", zh: "各自的占比" },
  target: { en: "Target share of variance", zh: "目标方差比例" },
  targetLine: { en: "Target line", zh: "目标线" },
  needs: { en: "{{share}}: k = {{k}}", zh: "{{share}}：k = {{k}}" },
  stored: {
    en: "All pictures in **{{stored}}** numbers: {{share}} of their pixels",
    zh: "全部图像共需 **{{stored}}** 个数，为像素数的 {{share}}",
  },

  map: { en: "Every picture by its first two scores", zh: "按前两个得分排列的全部图像" },
  score: { en: "score z{{j}}", zh: "得分 z{{j}}" },
  ring: { en: "The spot to decode", zh: "要解码的位置" },
  decoded: { en: "The ring, decoded", zh: "圆环处的解码结果" },
  dragRing: { en: "Drag the ring anywhere", zh: "把圆环拖到任意位置" },
  nearest: { en: "Nearest", zh: "最近的图像" },
  itself: { en: "Original", zh: "原图" },
};
