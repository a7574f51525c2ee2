// Finds the separator that splits the first lines most evenly.
import { lineEnd, splitLines } from "./delimited.ts";
import { isComment } from "./layout.ts";
import { isNumber, isWord } from "./numbers.ts";
import { SEPARATORS, type Separator } from "./settings.ts";
import { commonest, isEmpty } from "./source.ts";

const [LINES, CHARACTERS] = [200, 200_000];
/** On a tie the earlier wins: commas also occur inside numbers, and tabs inside nothing. */
const PREFERRED: Separator[] = ["\t", ";", "；", "|", " ", ",", "，"];

export function findSeparator(text: string): Separator {
  const declared = SEPARATORS.find((each) => each === /^"?sep=(.)"?[\r\n]/i.exec(text)?.[1]);
  if (declared) return declared;

  let end = Math.max(0, text.search(/\S/));
  const start = end;
  for (let i = 0; i < LINES && (i < 5 || end - start < CHARACTERS); i++) end = lineEnd(text, end);
  const head = text.slice(start, end);
  if (isOneColumnOfDecimals(head)) return ";";

  const scores = PREFERRED.map((separator) => evenRows(head, separator));
  // Whatever tabs split, so does white space; it must do clearly better, since it loses blanks.
  if (scores[0] > 0) scores[PREFERRED.indexOf(" ")] -= 1;
  const best = Math.max(...scores);
  return best > 0 ? PREFERRED[scores.indexOf(best)] : "\t";
}

/** One name, and under it nothing but numbers like 1,5. */
function isOneColumnOfDecimals(head: string): boolean {
  const [name, ...rest] = head.trim().split(/\r\n?|\n/);
  const isName = isWord(name) && !/[,，;\t]/.test(name);
  return isName && rest.length > 0 && rest.every((line) => /^-?\d+(,\d+)?$/.test(line));
}

/** How many rows have the commonest number of cells, if that is more than one. */
function evenRows(head: string, separator: Separator): number {
  if (separator !== " " && !head.includes(separator)) return 0;
  const { rows: all, errors } = splitLines(head, separator);
  const rows = all.filter((row) => !isEmpty(row) && !isComment(row));
  // Titles and notes have one cell, and may outnumber the rows of a small table.
  const split = rows.filter((row) => row.length > 1);
  const width = commonest(split.map((row) => row.length));
  const even = split.filter((row) => row.length === width);
  const lone = rows.filter((row) => row.length === 1 && isNumber(row[0]));
  if (even.length <= lone.length) return 0;
  if (separator === " ") {
    const isUnsplit = (cell: string) => /[,;|，；]/.test(cell) && !isNumber(cell);
    const likely = even.filter((row) => row.some(isNumber) && !row.some(isUnsplit));
    if (2 * likely.length < even.length) return 0;
  }
  const isDoubtful =
    errors.some(({ code }) => code === "InvalidQuotes") || !even.some((row) => row.some(isNumber));
  return isDoubtful ? even.length / 4 : even.length;
}
