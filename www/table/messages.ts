// All that reading a table can say, by code. docs/your-data.md lists the codes.
import { fill, type Phrase, type Values } from "../text/phrase.ts";
import { type Problem, problem } from "../text/problem.ts";

/** Something that was skipped, assumed or changed. */
export interface Remark {
  code: keyof typeof NOTICES;
  phrase: Phrase;
}

export const NOTICES = {
  "title-rows": {
    en: "Skipped {{count}} {{count|row|rows}} above the table, from row {{row}}: “{{text}}”.",
    zh: "跳过了表格上方的 {{count}} 行，从第 {{row}} 行起：“{{text}}”。",
  },
  "skipped-rows": {
    en: "Skipped {{count}} {{count|row|rows}} of units, repeated names, totals or notes, first row {{row}}: “{{text}}”.",
    zh: "跳过了 {{count}} 行单位、重复的列名、合计或注释，首先是第 {{row}} 行：“{{text}}”。",
  },
  "empty-rows": {
    en: "Skipped {{count}} empty {{count|row|rows}}, first row {{row}}.",
    zh: "跳过了 {{count}} 个空行，首先是第 {{row}} 行。",
  },
  "short-rows": {
    en: "{{count}} {{count|row has|rows have}} too few cells, first row {{row}}. The last columns were left blank there.",
    zh: "有 {{count}} 行的单元格不够，首先是第 {{row}} 行；这些行的最后几列按空缺处理。",
  },
  "full-width-commas": {
    en: "Full-width commas were read as separators in {{count}} {{count|row|rows}}, first row {{row}}.",
    zh: "有 {{count}} 行的全角逗号被当作分隔符，首先是第 {{row}} 行。",
  },
  "no-header": {
    en: "No row of names was found, so the first row is data and the columns are named x1, x2, …",
    zh: "没有找到列名，因此第一行按数据处理，各列命名为 x1、x2……",
  },
  "numeric-header": {
    en: "Row {{row}} holds numbers, but was read as the columns’ names: “{{text}}”.",
    zh: "第 {{row}} 行含有数字，但被当作列名：“{{text}}”。",
  },
  "renamed-column": {
    en: "Column {{place}} has no name of its own, and is called “{{column}}”.",
    zh: "第 {{place}} 列没有名称或与别的列重名，现称为“{{column}}”。",
  },
  "empty-column": {
    en: "“{{column}}” holds no values, and was left out.",
    zh: "“{{column}}”列没有任何值，已略去。",
  },
  "text-column": {
    en: "“{{column}}” holds text or dates, and is kept as labels.",
    zh: "“{{column}}”列是文本或日期，作为标签保留。",
  },
  "id-column": {
    en: "“{{column}}” looks like ids, dates or row numbers, and is kept as labels.",
    zh: "“{{column}}”列像是编号、日期或行号，作为标签保留。",
  },
  "mixed-column": {
    en: "“{{column}}” is kept as labels, since {{count}} of its cells {{count|is not a number|are not numbers}}, first “{{text}}” in row {{row}}. If it is a measurement, check the decimal mark and remove units and words.",
    zh: "“{{column}}”列有 {{count}} 个单元格不是数（首先是第 {{row}} 行的“{{text}}”），因此作为标签保留。若它是测量值，请检查小数点，并去掉单位和文字。",
  },
  "not-a-number": {
    en: "In “{{column}}”, {{count}} {{count|cell is not a finite number and counts|cells are not finite numbers and count}} as blank, first “{{text}}” in row {{row}}.",
    zh: "“{{column}}”列有 {{count}} 个单元格不是有限的数，按空缺处理，首先是第 {{row}} 行的“{{text}}”。",
  },
  blanks: {
    en: "“{{column}}” has {{count}} {{count|blank|blanks}}, first in row {{row}}.",
    zh: "“{{column}}”列有 {{count}} 个空缺，首先在第 {{row}} 行。",
  },
  "decimal-comma": {
    en: "The comma was read as the decimal mark, as in “{{text}}” in row {{row}}.",
    zh: "逗号被当作小数点，例如第 {{row}} 行的“{{text}}”。",
  },
  "decimal-point": {
    en: "The point was read as the decimal mark, though “{{text}}” in row {{row}} could be thousands.",
    zh: "句点被当作小数点，不过第 {{row}} 行的“{{text}}”也可能是千位分隔。",
  },
  thousands: {
    en: "“{{column}}” has thousands separators: “{{text}}” in row {{row}} was read as {{value}}.",
    zh: "“{{column}}”列带有千位分隔符：第 {{row}} 行的“{{text}}”读作 {{value}}。",
  },
  "number-form": {
    en: "“{{column}}” has numbers with signs or full-width characters: “{{text}}” in row {{row}} was read as {{value}}.",
    zh: "“{{column}}”列的数带有符号或全角字符：第 {{row}} 行的“{{text}}”读作 {{value}}。",
  },
  "similar-labels": {
    en: "In “{{column}}”, “{{text}}” and “{{other}}” count as different labels.",
    zh: "“{{column}}”列中的“{{text}}”和“{{other}}”算作不同的标签。",
  },
  "other-sheets": {
    en: "Read “{{text}}”, one of {{count}} sheets.",
    zh: "工作簿有 {{count}} 张工作表，读取的是“{{text}}”。",
  },
  "other-keys": {
    en: "Read the rows under “{{text}}”, and nothing else in the JSON.",
    zh: "只读取了 JSON 中“{{text}}”下的各行。",
  },
  "unused-columns": {
    en: "{{count}} numeric {{count|column is|columns are}} not used: {{text}}.",
    zh: "有 {{count}} 个数值列未使用：{{text}}。",
  },
  "dropped-rows": {
    en: "{{count}} {{count|row with a blank is|rows with blanks are}} left out.",
    zh: "略去含有空缺的 {{count}} 行。",
  },
  "filled-blanks": {
    en: "{{count}} {{count|blank is|blanks are}} filled with the column’s mean.",
    zh: "{{count}} 个空缺以所在列的均值填补。",
  },
  sampled: {
    en: "This demo takes up to {{most}} rows, so it gets a random sample of the {{count}}, drawn with seed {{seed}}.",
    zh: "这个演示至多接受 {{most}} 行，因此从 {{count}} 行中随机抽样，随机种子为 {{seed}}。",
  },
};

const ERRORS = {
  fileSize: {
    code: "too-large",
    en: "A file may hold {{most}} MB, also once unpacked, and this one holds more. Keep fewer rows or columns.",
    zh: "文件至多 {{most}} MB（解压后也是如此），这个文件超出了上限。请减少行数或列数。",
  },
  cells: {
    code: "too-large",
    en: "A table may have {{most}} cells, and this one has more. Keep fewer rows or columns.",
    zh: "表格至多 {{most}}个单元格，这张表超出了上限。请减少行数或列数。",
  },
  width: {
    code: "too-large",
    en: "A row may have {{most}} cells and {{length}} characters, and this file has a longer one.",
    zh: "每行至多 {{most}} 个单元格、{{length}}个字符，这个文件有更长的行。",
  },
  encoding: {
    code: "bad-encoding",
    en: "This is not text in {{encoding}}. Choose its encoding in the Encoding menu (Excel often saves GBK, Big5, UTF-16 or Windows-1252), or save it as UTF-8.",
    zh: "这不是 {{encoding}} 编码的文本。请在“编码”菜单中选择它的编码（Excel 常保存为 GBK、Big5、UTF-16 或 Windows-1252），或把它另存为 UTF-8。",
  },
  oldExcel: {
    code: "bad-format",
    en: "This is an old .xls workbook, or one with a password. Save it as plain .xlsx or CSV.",
    zh: "这是旧式 .xls 工作簿，或设有密码。请另存为普通的 .xlsx 或 CSV。",
  },
  workbook: {
    code: "bad-format",
    en: "This is not a readable .xlsx workbook ({{text}}). Save it again as .xlsx or CSV.",
    zh: "无法作为 .xlsx 工作簿读取（{{text}}）。请重新另存为 .xlsx 或 CSV。",
  },
  json: {
    code: "bad-format",
    en: "This begins like JSON, but is not valid: {{text}}",
    zh: "内容以 JSON 开头，但格式有误：{{text}}",
  },
  jsonShape: {
    code: "bad-format",
    en: "This JSON is not a table. Give one list of rows, all objects or all lists.",
    zh: "这份 JSON 不是表格。请提供一个由各行组成的列表，各行同为对象或同为列表。",
  },
  quotes: {
    code: "bad-quotes",
    en: "Row {{row}} has a quotation mark that is not closed at the end of its cell. Close it, or double it inside a quoted cell.",
    zh: "第 {{row}} 行的引号没有在单元格末尾闭合。请补上引号；引号内的引号须连写两个。",
  },
  ragged: {
    code: "ragged-row",
    en: "Row {{row}} has {{count}} {{count|cell|cells}}, where the table has {{width}}: “{{text}}”. Check the separator and the header, and put quotation marks round cells that hold a separator.",
    zh: "第 {{row}} 行有 {{count}} 个单元格，而表格有 {{width}} 列：“{{text}}”。请检查分隔符和表头，并给含有分隔符的单元格加上引号。",
  },
  ambiguous: {
    code: "ambiguous-number",
    en: "“{{text}}” in row {{row}} could be a decimal or thousands. Choose the decimal mark, or write the numbers with a decimal point and no thousands separators.",
    zh: "第 {{row}} 行的“{{text}}”既可能是小数，也可能带千位分隔符。请选择小数点，或改用句点作小数点并去掉千位分隔符。",
  },
  empty: { code: "no-rows", en: "There are no rows of data.", zh: "没有任何数据行。" },
  allBlank: {
    code: "no-rows",
    en: "Every row has a blank in the chosen columns. Fill the blanks, or choose other columns.",
    zh: "所选的列中，每一行都有空缺。请填补空缺，或改选别的列。",
  },
  noNumbers: {
    code: "no-numbers",
    en: "No column holds measurements; the first row reads “{{text}}”. Check the separator and the decimal mark, and remove units from the cells.",
    zh: "没有数值列；第一行是“{{text}}”。请检查分隔符和小数点，并去掉单元格中的单位。",
  },
  notNumeric: {
    code: "no-numbers",
    en: "The column “{{column}}” holds no numbers.",
    zh: "“{{column}}”列中没有数。",
  },
  noColumn: {
    code: "unknown-column",
    en: "There is no column “{{column}}”. The columns are {{text}}.",
    zh: "没有“{{column}}”这一列。现有的列：{{text}}。",
  },
  noSheet: {
    code: "unknown-sheet",
    en: "There is no sheet “{{sheet}}”. The sheets are {{text}}.",
    zh: "没有“{{sheet}}”这张工作表。现有的工作表：{{text}}。",
  },
  classes: {
    code: "bad-data",
    en: "A label column may have {{most}} different values, and “{{column}}” has more.",
    zh: "标签列至多有 {{most}} 种取值，而“{{column}}”列超出了上限。",
  },
  blank: {
    code: "bad-value",
    en: "Row {{row}} has no finite number in the column “{{column}}”. Fill or remove that row, or choose other columns.",
    zh: "第 {{row}} 行的“{{column}}”列不是有限的数。请填补或删去该行，或改选别的列。",
  },
};

export function remark(code: Remark["code"], values: Values = {}): Remark {
  return { code, phrase: fill(NOTICES[code], values) };
}

export function refusal(cause: keyof typeof ERRORS, values: Values = {}): Problem {
  const { code, ...text } = ERRORS[cause];
  return problem(code, fill(text, values));
}

/** Users' text, short enough for a message. */
export function excerpt(cells: readonly (string | number)[], most = 60): string {
  const filled = cells.filter((cell) => cell !== "");
  const text = filled.slice(0, most).join(", ");
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** How often something happened, and where first. */
export class Tally {
  count = 0;
  row = 0;
  text = "";

  add(row: number, cells: readonly (string | number)[] = []): void {
    if (this.count++ > 0) return;
    this.row = row;
    this.text = excerpt(cells);
  }

  remarks(code: Remark["code"], values: Values = {}): Remark[] {
    const { count, row, text } = this;
    return count ? [remark(code, { count, row, text, ...values })] : [];
  }
}
