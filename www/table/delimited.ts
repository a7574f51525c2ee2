// Text with a separator between cells, split a piece at a time.
import Papa from "papaparse";
import { refusal } from "./messages.ts";
import { checkRow } from "./refusals.ts";
import type { Separator } from "./settings.ts";
import type { Source } from "./source.ts";

const CHARACTERS_A_PIECE = 1 << 17;
const QUOTED = '"[^"]*(?:""[^"]*)*"';

/** The end of the line that `from` is in. */
export function lineEnd(text: string, from: number): number {
  const end = /\r\n?|\n/g;
  end.lastIndex = from;
  return end.test(text) ? end.lastIndex : text.length;
}

/** Whole lines as rows of trimmed cells. */
export function splitLines(lines: string, separator: Separator) {
  const text = tidied(lines.replace(/\r\n?/g, "\n").replace(/\n$/, ""), separator);
  const delimiter = separator === "，" ? "," : separator;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  for (const row of data) for (let j = 0; j < row.length; j++) row[j] = row[j].trim();
  return { rows: data.length ? data : [[""]], errors };
}

/** Papa Parse takes one fixed separator, and a quotation mark only straight after it. */
function tidied(text: string, separator: Separator): string {
  if (separator === " ") {
    const gap = new RegExp(`(?<!\\S)(${QUOTED})|[^\\S\\n]+`, "g");
    return text.replace(gap, (_, quoted) => quoted ?? " ").replace(/^ | $/gm, "");
  }
  if (separator === "，") {
    const comma = new RegExp(`(?<![^,，\\n]) *(${QUOTED})|，`, "g");
    return text.replace(comma, (_, quoted) => quoted ?? ",");
  }
  if (!text.includes(' "')) return text;
  return text.replace(new RegExp(`(?<![^${separator}\\n]) *(${QUOTED})`, "g"), (_, cell) => cell);
}

/** Of lines that are not empty. */
export function countLines(text: string): number {
  const line = /[^\r\n]+/g;
  let count = 0;
  for (let match = line.exec(text); match; match = line.exec(text), count++) {
    checkRow(0, match[0].length);
  }
  return count;
}

function quotesSpanLines(text: string): boolean {
  let end = 0;
  for (let open = text.indexOf('"'); open >= 0; ) {
    if (open >= end) end = lineEnd(text, open);
    const close = text.indexOf('"', open + 1);
    if (close < 0 || close >= end) return true;
    open = text.indexOf('"', close + 1);
  }
  return false;
}

export function delimitedSource(text: string, separator: Separator, lines: number): Source {
  return {
    mostRows: lines,
    isCounted: () => !quotesSpanLines(text),
    *batches() {
      let row = 1;
      for (let [start, more] = [0, 0]; start < text.length; ) {
        const end = lineEnd(text, start + CHARACTERS_A_PIECE + more);
        const { rows, errors } = splitLines(text.slice(start, end), separator);
        const isCut = errors.at(-1)?.code === "MissingQuotes" && end < text.length;
        more = isCut ? 2 * more + 64 : 0;
        if (isCut) continue;
        if (errors.length) throw refusal("quotes", { row: row + (errors[0].row ?? 0) });
        yield { rows, share: end / text.length };
        row += rows.length;
        start = end;
      }
    },
  };
}
