export const pictureStrings = {
  tooMany: {
    en: "This demo takes at most {{most}} {{most|picture|pictures}}, and {{count}} were given.",
    zh: "这个演示至多接受 {{most}} 张图片，而现在有 {{count}} 张。",
  },
  tooFew: {
    en: "This demo needs at least {{least}} pictures, and {{count}} {{count|was|were}} given. Choose them all at once.",
    zh: "这个演示至少需要 {{least}} 张图片，而现在只有 {{count}} 张。请一次全部选中。",
  },
  unreadable: {
    en: "“{{name}}” is not a picture that this browser can open. Use PNG, JPEG or WebP.",
    zh: "浏览器无法把“{{name}}”作为图片打开。请使用 PNG、JPEG 或 WebP。",
  },
  resized: {
    en: "{{count}} {{count|picture is|pictures are}} resized to {{width}} × {{height}} pixels.",
    zh: "{{count}} 张图片缩放为 {{width}} × {{height}} 像素。",
  },
  cropped: {
    en: "{{count}} {{count|picture is|pictures are}} cropped to the middle, to have that shape.",
    zh: "{{count}} 张图片从中间裁剪成这一形状。",
  },
  grey: { en: "Colours become shades of grey.", zh: "彩色转为灰度。" },
  transparent: { en: "What was transparent is white.", zh: "透明部分变为白色。" },
};

export const strings = {
  title: { en: "Your data", zh: "你的数据" },
  close: { en: "Close", zh: "关闭" },
  private: {
    en: "Read in this browser. Nothing leaves your machine.",
    zh: "只在本浏览器中读取，不会上传任何内容。",
  },
  use: { en: "Use this data", zh: "使用这份数据" },
  useSample: { en: "Use the sample", zh: "使用抽样" },
  reading: { en: "Reading…", zh: "正在读取…" },
  cancel: { en: "Cancel", zh: "取消" },
  another: { en: "Choose another…", zh: "换一个…" },
  pasted: { en: "Pasted cells", zh: "粘贴的单元格" },
  pictures: { en: "{{count}} {{count|picture|pictures}}", zh: "{{count}} 张图片" },
  size: {
    en: "{{rows}} {{rows|row|rows}} × {{columns}} {{columns|column|columns}}",
    zh: "{{rows}} 行 × {{columns}} 列",
  },
  oneFile: { en: "Bring one table at a time.", zh: "一次只能读取一张表格。" },
  notTable: {
    en: "“{{name}}” is not a table. This demo reads CSV, TSV, plain text, JSON and xlsx.",
    zh: "“{{name}}”不是表格。这个演示可读取 CSV、TSV、纯文本、JSON 和 xlsx。",
  },
  gone: {
    en: "“{{name}}” could not be opened. It may be a folder, or have changed since it was chosen.",
    zh: "无法打开“{{name}}”。它可能是文件夹，或在选中之后被改动过。",
  },
  notPictures: { en: "This demo takes pictures, not text.", zh: "这个演示需要图片，而不是文本。" },
};

export const doorStrings = {
  dropTable: { en: "Drop a table here", zh: "把表格拖到这里" },
  dropPicture: { en: "Drop or paste a picture here", zh: "把图片拖到或粘贴到这里" },
  dropPictures: { en: "Drop a set of pictures here", zh: "把一组图片拖到这里" },
  pick: { en: "Choose a file…", zh: "选择文件…" },
  pickSeveral: { en: "Choose files…", zh: "选择文件…" },
  tableFormats: {
    en: "CSV, TSV, plain text, JSON or xlsx, up to {{most}} MB, with one sample a row.",
    zh: "CSV、TSV、纯文本、JSON 或 xlsx，至多 {{most}} MB，每行一个样本。",
  },
  tableNeeds: {
    en: "This demo uses {{columns}} numeric columns and up to {{rows}} rows.",
    zh: "这个演示使用 {{columns}} 个数值列，至多 {{rows}} 行。",
  },
  pictureFormats: { en: "PNG, JPEG or WebP.", zh: "PNG、JPEG 或 WebP。" },
  pictureNeeds: {
    en: "It is reduced to fit {{width}} × {{height}} pixels.",
    zh: "图片会缩小到 {{width}} × {{height}} 像素以内。",
  },
  setNeeds: {
    en: "{{least}} to {{most}} pictures, best with the subject in the same place in each.",
    zh: "{{least}} 至 {{most}} 张图片，主体在各图中的位置最好一致。",
  },
  paste: {
    en: "Or paste cells from a spreadsheet, or type them",
    zh: "也可以粘贴电子表格中的单元格，或直接输入",
  },
  read: { en: "Read these cells", zh: "读取这些单元格" },
};

export const formatStrings = {
  header: { en: "Header", zh: "表头" },
  separator: { en: "Separator", zh: "分隔符" },
  decimal: { en: "Decimal mark", zh: "小数点" },
  encoding: { en: "Encoding", zh: "编码" },
  sheet: { en: "Sheet", zh: "工作表" },
  auto: { en: "Automatic", zh: "自动" },
  found: { en: "{{choice}} (auto)", zh: "{{choice}}（自动）" },
  none: { en: "None", zh: "无" },
  row: { en: "Row {{row}}", zh: "第 {{row}} 行" },
  separators: {
    ",": { en: "Comma", zh: "逗号" },
    ";": { en: "Semicolon", zh: "分号" },
    "\t": { en: "Tab", zh: "制表符" },
    " ": { en: "Spaces", zh: "空格" },
    "|": { en: "Vertical bar", zh: "竖线" },
    "，": { en: "Full-width comma", zh: "全角逗号" },
    "；": { en: "Full-width semicolon", zh: "全角分号" },
  },
  marks: { ".": { en: "Point", zh: "句点" }, ",": { en: "Comma", zh: "逗号" } },
  encodings: {
    "utf-8": "UTF-8",
    gbk: "GBK",
    big5: "Big5",
    "utf-16": "UTF-16",
    "utf-16be": "UTF-16 BE",
    "windows-1252": "Windows-1252",
  },
};

export const tableStrings = {
  preview: { en: "The first rows, as they were understood", zh: "读取到的前几行" },
  tick: { en: "Tick {{columns}} columns to use", zh: "勾选要使用的 {{columns}} 列" },
  tickMore: {
    en: "Tick {{count}} more {{count|column|columns}}.",
    zh: "请再勾选 {{count}} 列。",
  },
  all: { en: "All", zh: "全选" },
  none: { en: "None", zh: "清空" },
  hidden: {
    en: "The first {{shown}} of {{count}} columns are shown.",
    zh: "共 {{count}} 列，这里显示前 {{shown}} 列。",
  },
  kinds: {
    number: { en: "numbers", zh: "数值" },
    id: { en: "ids", zh: "编号" },
    text: { en: "text", zh: "文本" },
    label: { en: "label", zh: "标签" },
  },
  blank: { en: "blank", zh: "空缺" },
  label: { en: "Label column", zh: "标签列" },
  noLabel: { en: "None", zh: "无" },
  needsLabel: {
    en: "This demo needs a label column, with at most {{most}} different values.",
    zh: "这个演示需要一个标签列，其取值至多 {{most}} 种。",
  },
  blanks: { en: "Blanks", zh: "空缺" },
  blankChoices: {
    keep: { en: "Keep as blanks", zh: "保留空缺" },
    drop: { en: "Drop those rows", zh: "删去这些行" },
    mean: { en: "Fill with the mean", zh: "以均值填补" },
  },
  seed: { en: "Sample seed", zh: "抽样种子" },
  notices: { en: "What was skipped or assumed", zh: "跳过或假定的内容" },
  more: { en: "… and {{count}} more.", zh: "……另有 {{count}} 条。" },
};
