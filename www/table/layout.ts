// Finds the table among a file's first rows: titles, then names, then perhaps units, then data.
import { isNumber, isWord } from "./numbers.ts";
import type { Separator } from "./settings.ts";
import { type Cell, commonest, isEmpty } from "./source.ts";

export interface Row {
  /** Counting from 1. */
  number: number;
  cells: Cell[];
}

export interface Layout {
  /** The row of names, with one cell for each column. */
  header?: Row;
  /** The numbers of the first row of the table, names included, and of its first row of data. */
  top: number;
  start: number;
  width: number;
  /** Which columns hold mostly numbers, and which mostly words, so far. */
  numeric: boolean[];
  wordy: boolean[];
}

const MOST_TITLE_ROWS = 60;

export function findLayout(head: Row[], wanted?: boolean | number, separator?: Separator): Layout {
  const rows = head.filter(({ cells }) => !isEmpty(cells));
  const shape = new Shape(
    typeof wanted === "number" ? rows.filter((r) => r.number > wanted) : rows,
  );
  const { width, numeric, wordy } = shape;
  const table = rows.slice(afterPreamble(rows, shape));
  const first = table.find(({ cells }) => !shape.isTitle(cells, separator)) ?? table[0];

  let found: Row | undefined;
  if (typeof wanted === "number")
    found = rows.find((r) => r.number === wanted) ?? { number: wanted, cells: [] };
  else if (wanted !== false) found = findHeader(table, shape, separator);
  if (wanted === true) found ??= first;
  if (!found) return { top: first?.number ?? 1, start: first?.number ?? 1, width, numeric, wordy };

  const { number } = found;
  const below = rows.filter((row) => row.number > number);
  const units = below.slice(0, 3).findIndex(({ cells }) => !shape.isUnits(cells));
  const start = units > 0 ? below[units - 1].number + 1 : number + 1;
  const cells = namesIn(found.cells, below, width, separator);
  return { header: { number, cells }, top: number, start, width: cells.length, numeric, wordy };
}

/** What the rows of data look like, judged by the later ones. */
class Shape {
  readonly width: number;
  readonly numeric: boolean[];
  readonly wordy: boolean[];
  private used: number;

  constructor(rows: Row[]) {
    const later = rows.slice(Math.min(rows.length >> 1, MOST_TITLE_ROWS)).map((row) => row.cells);
    const withNumbers = later.filter((cells) => cells.some(isNumber));
    const body = withNumbers.length ? withNumbers : later;
    this.width = commonest(body.map((cells) => cells.length));
    const count = (test: (cell: Cell) => boolean) =>
      Array.from({ length: this.width }, (_, j) => body.filter((cells) => test(cells[j])).length);
    const [numbers, words] = [count(isNumber), count(isWord)];
    this.numeric = numbers.map((n, j) => n > 0 && n >= words[j]);
    this.wordy = words.map((n, j) => n > numbers[j]);
    this.used = numbers.filter((n, j) => n + words[j] > 0).length;
  }

  /** Among the cells where the data has numbers. */
  count(cells: Cell[], test: (cell: Cell) => boolean): number {
    return cells.filter((cell, j) => this.numeric[j] && test(cell)).length;
  }

  isFull(cells: Cell[]): boolean {
    return 2 * cells.filter((cell) => cell !== "").length > this.used;
  }

  isData(cells: Cell[]): boolean {
    const isClean = this.count(cells, isNumber) > 0 && this.count(cells, isWord) === 0;
    return isClean && this.isFull(cells) && cells.length >= this.width;
  }

  isNames(cells: Cell[]): boolean {
    const words = this.count(cells, isWord);
    return words > 0 && words >= this.count(cells, isNumber) && this.isFull(cells);
  }

  isUnits(cells: Cell[]): boolean {
    if (cells.every((cell) => /^[-–—]*$/.test(String(cell)))) return true;
    const hasNumber = (cell: Cell) => /(^|\s)[-+<>~]?\d/.test(String(cell));
    return this.count(cells, isWord) > 0 && !cells.some(isNumber) && !this.count(cells, hasNumber);
  }

  isTitle(cells: Cell[], separator?: Separator): boolean {
    const isOdd = separator === " " && cells.length !== this.width && isWord(cells[0]);
    return isOdd || isComment(cells) || (!this.isFull(cells) && !cells.some(isNumber));
  }
}

export function isComment([first]: Cell[]): boolean {
  return typeof first === "string" && /^(#(\s|$)|```)/.test(first);
}

/** Details of an export can look like data, but an empty row and the names come after them. */
function afterPreamble(rows: Row[], shape: Shape): number {
  let [start, data] = [0, 0];
  for (const [i, { number, cells }] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const isAfterGap = i > 0 && number > rows[i - 1].number + 1;
    const isRepeated = rows.slice(0, i).some((row) => row.cells.join() === cells.join());
    const isNames = shape.isNames(cells) && !cells.some(isNumber) && i + 1 < rows.length;
    if (isAfterGap && isNames && !isRepeated && cells.length >= shape.width - 1) start = i;
    if (shape.isData(cells) && ++data > 2) break;
  }
  return start;
}

function findHeader(rows: Row[], shape: Shape, separator?: Separator): Row | undefined {
  if (!shape.numeric.includes(true)) return rows.find(({ cells }) => shape.isFull(cells));
  const firstData = rows.findIndex(({ cells }) => shape.isData(cells));
  const above = rows.slice(0, firstData < 0 ? MOST_TITLE_ROWS : firstData);
  const fits = ({ cells }: Row) => {
    const spare = cells.length - (cells[0] === "#" && separator === " " ? 1 : 0) - shape.width;
    return spare === 0 || spare === -1 || (spare > 0 && separator !== " ");
  };
  const named = above.filter((row) => shape.isNames(row.cells) && fits(row));
  const score = ({ cells }: Row) =>
    new Set(cells.slice(0, shape.width).filter(isWord)).size -
    (isComment(cells) ? 1.5 : 0) -
    (cells.length === shape.width ? 0 : 0.75);
  const [best] = named.sort((a, b) => score(b) - score(a));
  if (best) return best;

  const numbered = rows
    .slice(0, firstData + 1)
    .find((row, i) => isNumbered(row, rows[i + 1], shape));
  if (numbered) return numbered;
  // Names that do not match the data must end in a message, not be skipped as a title.
  const last = above.at(-1);
  const isWords = last && last.cells.filter(isWord).length > 1 && !last.cells.some(isNumber);
  return isWords && separator !== " " && !isComment(last.cells) ? last : undefined;
}

/** Names such as 2019, 2020, 2021, or the 0, 1, 2 that pandas writes. */
function isNumbered({ cells }: Row, next: Row | undefined, shape: Shape): boolean {
  const places = cells.flatMap((cell, j) => (shape.numeric[j] && isNumber(cell) ? [j] : []));
  const [names, values] = [cells, next?.cells ?? []].map((row) =>
    places.map((j) => Number(row[j])),
  );
  if (!next || names.length < 2 || !places.every((j) => /^\d+$/.test(`${cells[j]}`))) return false;
  const isYear = (value: number) => Number.isInteger(value) && value >= 1800 && value <= 2100;
  const rises = names.every((name, k) => k === 0 || name > names[k - 1]);
  if (names.every(isYear)) return rises && !values.some(isYear);
  if (!names.every((name, k) => name === k)) return false;
  const hasIndex = cells[0] === "" && `${next.cells[0]}` === "0";
  return hasIndex || (names.length > 2 && !values.some(Number.isInteger));
}

function namesIn(cells: Cell[], below: Row[], width: number, separator?: Separator): Cell[] {
  // NumPy writes its header as a comment.
  if (cells[0] === "#" && cells.length === width + 1) return cells.slice(1);
  const names = cells.map((cell, j) => (j ? cell : String(cell).replace(/^#\s+/, "")));
  if (cells.length !== width - 1 || below.every((row) => !row.cells[width - 1])) return names;
  // R writes no name above its row names.
  const isCounted = below.every((row, i) => `${row.cells[0]}` === `${i + 1}`);
  const areNames = new Set(below.map((row) => row.cells[0]).filter(isWord)).size === below.length;
  return isCounted || (areNames && (separator === " " || separator === "\t"))
    ? ["", ...names]
    : names;
}
