import { inRanges, inSlices } from "../common/slices.ts";
import { fill, type Value } from "../text/phrase.ts";
import { problem } from "../text/problem.ts";
import { countOf, type Needs, type OwnData, type Span } from "./own.ts";

const strings = {
  table: { en: "This demo takes a table, not pictures.", zh: "这个演示需要表格，而不是图片。" },
  pictures: { en: "This demo takes pictures, not a table.", zh: "这个演示需要图片，而不是表格。" },
  outside: {
    en: "This demo takes {{span}} {{things}}, and the data has {{count}}.",
    zh: "这个演示需要 {{span}} {{things}}，而数据有 {{count}} {{things}}。",
  },
  span: { en: "{{least}} to {{most}}", zh: "{{least}} 至 {{most}}" },
  rows: { en: "rows", zh: "行" },
  columns: { en: "numeric columns", zh: "个数值列" },
  count: { en: "pictures", zh: "张图片" },
  classes: { en: "This demo needs a label column.", zh: "这个演示需要一个标签列。" },
  blank: {
    en: "Row {{row}} has no finite number in the column “{{column}}”.",
    zh: "第 {{row}} 行的“{{column}}”列不是有限的数。",
  },
  size: {
    en: "This demo takes pictures of up to {{width}} × {{height}} pixels, with {{channels}} {{channels|channel|channels}}.",
    zh: "这个演示需要至多 {{width}} × {{height}} 像素、{{channels}} 个通道的图片。",
  },
};

/** Throws unless the data is what the demo asks for. A link or a saved file may hold anything. */
export async function checkFit(data: OwnData, needs: Needs): Promise<void> {
  if (data.kind === "pictures" && needs.kind === "pictures") {
    const { width, height, channels } = needs;
    checkSpan(countOf(data), needs.count, "count");
    if (data.width <= width && data.height <= height && data.channels === channels) return;
    throw problem("bad-data", fill(strings.size, { width, height, channels }));
  }
  if (data.kind !== "table" || needs.kind !== "table") {
    throw problem("bad-data", strings[needs.kind]);
  }
  const { columns, values } = data;
  checkSpan(columns.length, needs.columns, "columns");
  checkSpan(countOf(data), needs.rows, "rows");
  if (needs.classes && data.classColumn === null) throw problem("bad-data", strings.classes);
  const check = (from: number, to: number) => {
    for (let at = from; at < to; at++) {
      if (Number.isFinite(values[at]) || (needs.blanks && Number.isNaN(values[at]))) continue;
      const [row, column] = [Math.floor(at / columns.length) + 1, columns[at % columns.length]];
      throw problem("bad-value", fill(strings.blank, { row, column }));
    }
  };
  await inSlices(inRanges(values.length, 1, check));
}

export function spanText(span: Span): Value {
  const [least, most] = span.map((n) => n.toLocaleString("en"));
  return least === most ? least : fill(strings.span, { least, most });
}

export function checkSpan(count: number, span: Span, of: "rows" | "columns" | "count"): void {
  if (count >= span[0] && count <= span[1]) return;
  const values = { span: spanText(span), things: strings[of], count: count.toLocaleString("en") };
  throw problem(count > span[1] ? "too-large" : "bad-data", fill(strings.outside, values));
}
