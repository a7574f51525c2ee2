import type { Text } from "../../../www/text/phrase.ts";

export const strings = {
  options: { en: "Options", zh: "选项" },
  preview: { en: "Preview ({{size}} MB)", zh: "预览（{{size}} MB）" },
  attribute: { en: "Attribute", zh: "属性" },
  values: { en: "Values", zh: "取值" },
  default: { en: "Default", zh: "默认值" },
  tools: { en: "Tools", zh: "工具" },
  numeric: { en: "on paper", zh: "计算题" },
  prediction: { en: "predict, then run", zh: "先猜后看" },
  challenge: { en: "challenge", zh: "挑战题" },
  download: { en: "Download the whole course (zip)", zh: "下载整套课程（zip）" },
} satisfies Record<string, Text>;
