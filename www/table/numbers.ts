// Numbers as people and spreadsheets write them.
import { MARKS, type Mark } from "./settings.ts";
import type { Cell } from "./source.ts";

const PLAIN = {
  ".": /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/,
  ",": /^[+-]?(?:\d+(?:,\d+)?|,\d+)(?:[eE][+-]?\d+)?$/,
};
const GROUPED = {
  ".": /^[+-]?[1-9]\d{0,2}([,'’\s])\d{3}(?:\1\d{3})*(?:\.\d+)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([.'’\s])\d{3}(?:\1\d{3})*(?:,\d+)?$/,
};
const BLANK = /^(?:|na|n\/a|n\.a\.|nan|null|none|#n\/a|<na>|missing|缺失|[-–—]+|[?.])$/i;
const SYMBOL = /^([+-]?)(\p{Sc})\s?(.+)$|^(.*\d)\s?([%\p{Sc}])$/u;

export interface Written {
  value: number;
  /** A currency or per cent sign, or "". */
  symbol: string;
  isGrouped: boolean;
}

/** The usual case, kept quick: `NaN` for whatever needs `writtenNumber`. */
export function plainNumber(text: string, mark: Mark): number {
  if (!PLAIN[mark].test(text)) return Number.NaN;
  const value = Number(mark === "." ? text : text.replace(",", "."));
  return Number.isFinite(value) ? value : Number.NaN;
}

export function writtenNumber(text: string, mark: Mark): Written | undefined {
  if (!/[\d０-９]/.test(text)) return;
  const narrow = narrowed(text);
  const [, sign, before, after, bare, behind] = SYMBOL.exec(narrow) ?? [];
  const digits = before ? sign + after : (bare ?? narrow);
  const group = GROUPED[mark].exec(digits)?.[1];
  const value = plainNumber(group ? digits.replaceAll(group, "") : digits, mark);
  if (!Number.isNaN(value)) return { value, symbol: before ?? behind ?? "", isGrouped: !!group };
}

/** Not NFKC throughout, which would turn 10² into 102. */
function narrowed(text: string): string {
  return text
    .replace(/[！-～￥]/g, (letter) => letter.normalize("NFKC"))
    .replace(/^[−–]/, "-")
    .replace(/(?<=\d)。(?=\d)/, ".");
}

export function isBlank(cell: Cell | undefined): boolean {
  return typeof cell !== "number" && BLANK.test(cell ?? "");
}

/** With either decimal mark. */
export function isNumber(cell: Cell | undefined): boolean {
  if (typeof cell !== "string") return cell !== undefined;
  return PLAIN["."].test(cell) || MARKS.some((mark) => writtenNumber(cell, mark));
}

export function isWord(cell: Cell | undefined): boolean {
  return !isBlank(cell) && !isNumber(cell);
}

/** What a cell says about the decimal mark. `1,234` has a comma, but is not sure. */
export function markIn(cell: Cell): { mark: Mark; isSure: boolean } | undefined {
  if (typeof cell === "number" || !/[.,．，]/.test(cell)) return;
  const [point, comma] = MARKS.map((mark) => writtenNumber(cell, mark));
  if (point && comma) return { mark: point.isGrouped ? "," : ".", isSure: false };
  if (point || comma) return { mark: point ? "." : ",", isSure: true };
}
