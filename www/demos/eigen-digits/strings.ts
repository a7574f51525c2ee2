export const strings = {
  pad: { en: "Your own digit", zh: "自己写一个" },
  drawHere: { en: "Draw here", zh: "在这里书写" },
  clear: { en: "Clear", zh: "清除" },
  drawingForm: {
    en: "at most 1000 points of four digits each (xxyy), with a hyphen between strokes",
    zh: "至多 1000 个点，每个点写成四位数字（xxyy），笔画之间用连字符分隔",
  },
  drawn: { en: "Scaled, centred", zh: "缩放并居中" },
  sample: { en: "Digit no. {{i}}", zh: "第 {{i}} 个数字" },
};
