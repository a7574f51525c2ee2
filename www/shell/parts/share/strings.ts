import type { Text } from "../../../text/phrase.ts";

export const forms = {
  link: { en: "Link", zh: "链接" },
  element: { en: "Element", zh: "网页元素" },
  iframe: { en: "Iframe", zh: "Iframe" },
} satisfies Record<string, Text>;

export const abouts: Record<keyof typeof forms, Text> = {
  link: {
    en: "Restores the data, your edits, the options and the step.",
    zh: "可还原数据、你的修改、各项设置和当前步骤。",
  },
  element: {
    en: "Paste these two lines into any page that allows scripts.",
    zh: "把这两行粘贴到任何允许脚本的网页中。",
  },
  iframe: {
    en: "For pages that allow no scripts, such as those of most course platforms.",
    zh: "适用于不允许脚本的页面，例如多数教学平台。",
  },
};

/** The words of `hide` that get a tick box, besides the options in the toolbar. */
export const parts: Record<string, Text> = {
  presets: { en: "Examples", zh: "示例" },
  more: { en: "More options", zh: "更多选项" },
  "own-data": { en: "Your data", zh: "你的数据" },
  export: { en: "Export", zh: "导出" },
  share: { en: "Share", zh: "分享" },
  narration: { en: "Narration", zh: "解说" },
  player: { en: "Player", zh: "播放控件" },
  timeline: { en: "Timeline", zh: "时间轴" },
  present: { en: "Present", zh: "演示模式" },
};

export const strings = {
  form: { en: "Share as", zh: "分享形式" },
  show: { en: "Controls to show", zh: "要显示的控件" },
  copy: { en: "Copy", zh: "复制" },
  copied: { en: "Copied", zh: "已复制" },
  copyByHand: { en: "Selected: now copy it", zh: "已选中，请手动复制" },
  holdsData: {
    en: "It holds your data: whoever has it can read every row.",
    zh: "其中包含你的数据：拿到它的人可以看到每一行。",
  },
  long: {
    en: "It is long, and chat or mail programs may cut it. A saved file, under Export, is safer.",
    zh: "它很长，聊天或邮件软件可能会截断。用“导出”中的存档文件更稳妥。",
  },
  local: {
    en: "This copy of the course is on your own computer, so others cannot reach it. Publish the course, or use Export to download this demo.",
    zh: "这份课程在你自己的电脑上，别人无法访问。请先发布课程，或通过“导出”下载这个演示。",
  },
} satisfies Record<string, Text>;
