// Numbers and points as people type them. Whatever has two readings is refused, with the reason.
import { fill, type Phrase } from "../../../shell/kit.ts";
import { mistakes } from "./strings.ts";

/** Typed text that cannot be used. It is shown in place of the working, and the text stays. */
export class Mistake extends Error {
  constructor(readonly phrase: Phrase) {
    super("the typed text cannot be used");
  }
}

export const MOST_COORDINATES = 3;
const LARGEST = 1e9;
const SMALLEST = 1e-30;

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** `x1 =`, `A:`, or the `A` of `A(1, 2)`; but not the end of `sqrt(2)`. */
const NAME = /(?<![\p{L}\p{N}])\p{L}(?:[\p{L}\p{N}_]*\s*[=:]|_?\p{N}*(?= ?[([]))/gu;
const GROUP = /[([{]([^()[\]{}]*)[)\]}]/g;

/** Not NFKC throughout, which would turn 10² into 102 and 1½ into 11/2. */
function plain(text: string): string {
  return text
    .replace(/[！-～]|(?<![\d０-９])[¼-¾⅐-⅞]/g, (letter) => letter.normalize("NFKC"))
    .replace(/[−–—]/g, "-")
    .replace(/[、。⁄【】]/g, (mark) => ",./[]"["、。⁄【】".indexOf(mark)])
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\/ ?/g, "/")
    .replace(NAME, " ")
    .trim()
    .replace(/\.$/, "");
}

/** A decimal, or a fraction of two. */
export function numberOf(word: string): number {
  const parts = word.split("/");
  if (parts.length > 2 || !parts.every((part) => DECIMAL.test(part))) {
    throw new Mistake(fill(mistakes.notNumber, { word: shortened(word) }));
  }
  const [top, bottom = 1] = parts.map(Number);
  if (bottom === 0) throw new Mistake(fill(mistakes.overZero, { word: shortened(word) }));
  const size = Math.abs(top / bottom);
  if (!(size <= LARGEST) || (size > 0 && size < SMALLEST)) {
    throw new Mistake(fill(mistakes.outOfRange, { word: shortened(word) }));
  }
  return top / bottom + 0;
}

function shortened(text: string): string {
  return text.length > 30 ? `${text.slice(0, 30)}…` : text;
}

function wordsOf(row: string): string[] {
  const quoted = { text: shortened(row.trim()) };
  if (/,\s*,/.test(row)) throw new Mistake(fill(mistakes.gap, quoted));
  // "1,5 2,5" is two points to some readers and two decimals to others; "1,000" is a thousand.
  const spaced = /[\d.] +[-+\d.]/.test(row) || /^(\s*[^\s,]+,[^\s,]+,?(\s+|$)){2,}$/.test(row);
  if ((/\d,[-+\d.]/.test(row) && spaced) || /\d,0\d/.test(row)) {
    throw new Mistake(fill(mistakes.commas, quoted));
  }
  const words = row.split(/[\s,;]+/).filter(Boolean);
  words.forEach(numberOf);
  return words;
}

function checkBrackets(text: string): void {
  const open: string[] = [];
  for (const [mark] of text.matchAll(/[()[\]{}]/g)) {
    if ("([{".includes(mark)) open.push(")]}"["([{".indexOf(mark)]);
    else if (open.pop() !== mark) throw new Mistake(mistakes.brackets);
  }
  if (open.length) throw new Mistake(mistakes.brackets);
}

function rowsOf(text: string, cols: number | undefined): string[][] {
  const groups = [...text.matchAll(GROUP)];
  if (groups.length === 0) {
    const rows = text.split(/[;\n]/).map(wordsOf);
    const filled = rows.filter((row) => row.length);
    const isList = filled.length === 1 && (cols ?? 1) === 1;
    return isList ? filled[0].map((word) => [word]) : filled;
  }
  const [stray] = text.replace(GROUP, " ").match(/[^\s,;()[\]{}]+/) ?? [];
  if (stray) {
    numberOf(stray);
    throw new Mistake(fill(mistakes.stray, { word: shortened(stray) }));
  }
  // {0, 2, 4} and [1 2; 3 4] hold all the points, where (1, 2) and [[1, 2]] hold one.
  const [[whole, inside]] = groups;
  if (whole === text && whole[0] !== "(") return rowsOf(inside, cols);
  return groups.map(([group, row]) => {
    if (/;/.test(row) && /,/.test(row)) {
      throw new Mistake(fill(mistakes.commas, { text: shortened(group) }));
    }
    return wordsOf(row);
  });
}

/** Each point's coordinates as they were written. Without `cols`, one bare line is points on a line. */
export function pointWords(typed: string, cols?: number): string[][] {
  const text = plain(typed);
  checkBrackets(text);
  const rows = rowsOf(text, cols);
  if (rows.every((row) => row.length === 0)) throw new Mistake(mistakes.empty);
  const expected = cols ?? rows[0].length;
  const odd = rows.findIndex((row) => row.length !== expected);
  if (odd < 0) return rows;
  const values = { i: odd + 1, actual: rows[odd].length, expected };
  throw new Mistake(fill(cols ? mistakes.otherSpace : mistakes.ragged, values));
}

/** All the numbers in order, however they are grouped. */
export function parseList(typed: string): number[] {
  const text = plain(typed);
  checkBrackets(text);
  return text
    .split(/[;\n()[\]{}]/)
    .flatMap(wordsOf)
    .map(numberOf);
}

/** The text with one point replaced. The others keep their fractions. */
export function withPoint(typed: string, cols: number, index: number, moved: number[]): string {
  const rows = pointWords(typed, cols);
  rows[index] = rows[index].map((word, j) => (j < moved.length ? String(moved[j]) : word));
  return rows.map((row) => (cols === 1 ? row[0] : `(${row.join(", ")})`)).join(", ");
}
