import type { Text } from "../text/phrase.ts";

export const strings = {
  reset: { en: "Back to the start", zh: "回到起点" },
  back: { en: "Back", zh: "后退" },
  play: { en: "Play", zh: "播放" },
  pause: { en: "Pause", zh: "暂停" },
  speed: { en: "Speed", zh: "速度" },
  timeline: { en: "Timeline", zh: "时间轴" },
  step: { en: "step {{step}}", zh: "第 {{step}} 步" },
  finished: { en: "Finished", zh: "已结束" },

  presets: { en: "Examples", zh: "示例" },
  more: { en: "More options", zh: "更多选项" },
  seed: { en: "Seed", zh: "种子" },
  newSeed: { en: "New seed", zh: "换一个种子" },
  close: { en: "Close", zh: "关闭" },
  share: { en: "Share", zh: "分享" },
  export: { en: "Export", zh: "导出" },
  present: { en: "Present", zh: "演示模式" },
  yourData: { en: "Your data…", zh: "你的数据…" },

  loading: { en: "Loading…", zh: "正在加载…" },
  computing: { en: "Computing in your browser…", zh: "正在你的浏览器中计算…" },
  cancel: { en: "Cancel", zh: "取消" },
  retry: { en: "Try again", zh: "重试" },

  handleKeys: { en: "Arrow keys move it", zh: "用方向键移动" },
  buttonKeys: { en: "Enter selects", zh: "回车选中" },
  groupKeys: {
    en: "[ and ] choose, arrows move, Enter selects",
    zh: "[ 和 ] 切换，方向键移动，回车选中",
  },
  areaKeys: {
    en: "Arrows point, Shift + arrows drag, Enter clicks",
    zh: "方向键定位，Shift + 方向键拖动，回车点击",
  },

  wholeNumber: {
    en: "a whole number from {{min}} to {{max}}",
    zh: "从 {{min}} 到 {{max}} 的整数",
  },
  number: { en: "a number from {{min}} to {{max}}", zh: "从 {{min}} 到 {{max}} 的数" },
  oneOf: { en: "one of {{choices}}", zh: "以下之一：{{choices}}" },
  numbers: {
    en: "up to {{most}} numbers, separated by commas",
    zh: "以逗号分隔的数，至多 {{most}} 个",
  },
  rows: {
    en: "up to {{most}} rows of {{cols}} numbers, with commas between numbers and semicolons between rows",
    zh: "至多 {{most}} 行、每行 {{cols}} 个数，数之间用逗号，行之间用分号",
  },
  text: { en: "text of up to {{most}} characters", zh: "至多 {{most}} 个字符的文本" },
  stepNumber: { en: "a step number, or end", zh: "步数或 end" },

  badValue: {
    en: "“{{name}}” cannot be “{{value}}”. It must be {{expected}}.",
    zh: "“{{name}}”不能取“{{value}}”，应为{{expected}}。",
  },
  unknownOption: {
    en: "This demo has no option “{{name}}”. Its options are {{known}}.",
    zh: "这个演示没有“{{name}}”选项。可用的选项有：{{known}}。",
  },
  unknownDemo: {
    en: "There is no demo named “{{name}}”. The demos are {{known}}.",
    zh: "没有名为“{{name}}”的演示。现有的演示有：{{known}}。",
  },
  noName: {
    en: "No demo was named. The demos are {{known}}.",
    zh: "没有指定演示的名称。现有的演示有：{{known}}。",
  },
  newerLink: {
    en: "This link has format version {{version}}, and this copy of the course reads up to {{known}}. Open it in a newer copy.",
    zh: "此链接的格式版本是 {{version}}，而这份课程只能读到版本 {{known}}。请用更新的课程打开。",
  },
  loadFailed: {
    en: "{{file}} could not be loaded. Check the connection.",
    zh: "无法加载 {{file}}，请检查网络连接。",
  },
  noData: {
    en: "The source is “own”, but no data was given. Add a “data” or “src” attribute.",
    zh: "数据来源是“own”，却没有提供数据。请加上“data”或“src”属性。",
  },
  takesNoData: {
    en: "This demo works on its own data only. The lab takes any table.",
    zh: "这个演示只使用自带的数据。任何表格都可以带到实验室。",
  },
  srcFailed: {
    en: "The data at {{address}} could not be loaded ({{cause}}).",
    zh: "无法加载 {{address}} 处的数据（{{cause}}）。",
  },
  unreachable: {
    en: "no connection, or its server does not allow this page to read it",
    zh: "没有网络，或其服务器不允许本页面读取",
  },
  oldBrowser: {
    en: "This demo needs a newer browser: Chrome 111, Firefox 114 or Safari 16.4.",
    zh: "这个演示需要较新的浏览器：Chrome 111、Firefox 114 或 Safari 16.4 及以上。",
  },
} satisfies Record<string, Text>;

/** What the engine's refusals mean to a reader. Its own message, in English, follows as detail. */
export const engineProblems: Record<string, Text> = {
  "too-few-points": {
    en: "The data has too few distinct points for that: {{detail}}.",
    zh: "数据中互不相同的点太少，无法这样设置（{{detail}}）。",
  },
  "shape-mismatch": {
    en: "Those settings do not fit together: {{detail}}.",
    zh: "这些设置彼此不匹配（{{detail}}）。",
  },
  "worker-failed": {
    en: "The computation stopped unexpectedly. Your data and settings are kept ({{detail}}).",
    zh: "计算意外中止，你的数据和设置仍然保留（{{detail}}）。",
  },
  cancelled: { en: "Cancelled.", zh: "已取消。" },
};

export const otherProblem: Text = {
  en: "That could not be computed: {{detail}}.",
  zh: "无法完成计算（{{detail}}）。",
};
