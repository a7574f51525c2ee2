import type { Text } from "../../../text/phrase.ts";

export const strings = {
  numeric: { en: "Calculate", zh: "算一算" },
  prediction: { en: "Predict", zh: "先猜一猜" },
  challenge: { en: "Challenge", zh: "挑战" },
  variant: { en: "Variant {{seed}}", zh: "第 {{seed}} 组" },
  selfCheck: {
    en: "This is a self-check, not secure grading: the answers are computed in your browser, where anyone can read them.",
    zh: "本题仅供自测，不能用于正式评分：答案在你的浏览器中算出，任何人都能看到。",
  },

  check: { en: "Check", zh: "检查" },
  notYet: { en: "**Not yet.**", zh: "**还不对。**" },
  worked: { en: "Worked solution", zh: "解题过程" },
  newNumbers: { en: "New numbers", zh: "换一组数" },
  howToType: {
    en: "Decimals may be rounded to three significant digits. You can also type 2/3, 40% or 1/sqrt(2).",
    zh: "小数保留三位有效数字即可，也可以输入 2/3、40% 或 1/sqrt(2)。",
  },

  commit: { en: "Commit and run", zh: "确定并运行" },
  anotherCase: { en: "Another case", zh: "换一种情形" },
  chooseFirst: { en: "Choose an answer first.", zh: "请先选择一个答案。" },
  running: { en: "Watch the demo…", zh: "请看演示……" },
  predicted: { en: "**As you predicted.**", zh: "**猜对了。**" },
  outcome: { en: "**The run says otherwise:** {{choice}}", zh: "**运行结果并非如此：**{{choice}}" },

  done: { en: "**Done.**", zh: "**完成。**" },
  hint: { en: "Hint", zh: "提示" },
  showOneWay: { en: "Show one way", zh: "看一种解法" },
  oneWay: { en: "**The demo now shows one way.**", zh: "**演示中是一种解法。**" },
  startAgain: { en: "Start again", zh: "重新开始" },

  unknown: {
    en: "There is no exercise named “{{name}}”. The exercises are {{known}}.",
    zh: "没有名为“{{name}}”的习题。现有的习题有：{{known}}。",
  },
  noName: {
    en: "No exercise was named. The exercises are {{known}}.",
    zh: "没有指定习题的名称。现有的习题有：{{known}}。",
  },
  unknownAttribute: {
    en: "An exercise has no option “{{name}}”. Its options are name, seed, lang and theme.",
    zh: "习题没有“{{name}}”选项。可用的选项有：name、seed、lang 和 theme。",
  },
} satisfies Record<string, Text>;

export const verdicts = {
  right: { en: "**Right.**", zh: "**正确。**" },
  wrong: { en: "**Not yet.** Go over your working.", zh: "**还不对。**请再核对一遍计算过程。" },
  partly: {
    en: "**Not yet.** Some of these numbers are right, but not all.",
    zh: "**还不对。**其中有的数是对的，但不全对。",
  },
  rough: { en: "**Close.** Give more digits.", zh: "**很接近。**请多保留几位数字。" },
  sign: {
    en: "**Not yet.** The size is right, but a sign is not.",
    zh: "**还不对。**大小对了，但有符号不对。",
  },
  percent: {
    en: "**Not yet.** If you mean a percentage, add the % sign.",
    zh: "**还不对。**如果填的是百分数，请加上 % 号。",
  },
  blank: { en: "Type a number in each box.", zh: "请在每个框中填一个数。" },
  unreadable: {
    en: "“{{text}}” cannot be read as one number.",
    zh: "无法把“{{text}}”读作一个数。",
  },
} satisfies Record<string, Text>;
