// One column, gathered cell by cell, and then judged to be measurements, ids or text.
import { type Remark, remark, Tally } from "./messages.ts";
import { isBlank, plainNumber, writtenNumber } from "./numbers.ts";
import { MOST_CLASSES } from "./own.ts";
import type { Mark } from "./settings.ts";
import type { Cell } from "./source.ts";

export interface FoundColumn {
  name: string;
  kind: "number" | "id" | "text";
  /** If it has any numbers; `NaN` elsewhere. */
  numbers?: Float64Array;
  /** Unless it is of the kind `number`. */
  texts?: string[];
  /** How many different values it has, counted up to one more than `MOST_CLASSES`. */
  classes: number;
  /** The first row without a number, or 0. */
  firstGap: number;
  /** What to say if it is used for its numbers, and if it is kept as labels. */
  asNumbers: Remark[];
  asLabels: Remark[];
}

const ID_NAME =
  /(?:^|[\s_.-])(?:id|zip|zipcode|postcode|date)$|^id[\s_.-]|^unnamed: 0$|[编編学學序工]号$|[編學序]號$|日期$/i;
const INDEX_NAME = /^(?:|#|№|n[or]\.|idx|行号)$/i;
/** These may be measurements too, so their values must count upwards. */
const COUNTER_NAME = /^(?:n[or]?|num|number|index|i|obs|case|sample|row.*)$/i;
/** From here on, 1, 2, 3… is no coincidence, whatever the column is called. */
const LONG_COUNT = 20;
const NUMBER_WITH_UNIT = /^[<>~≈(]?\s?[-+]?\d[\d.,]*\s?[^\d]*$/;

export function isIdName(name: string): boolean {
  return ID_NAME.test(name) || /[a-z]I[dD]$/.test(name);
}

export class ColumnReader {
  private numbers: Float64Array;
  private known = new Map<string, string>();
  private length = 0;
  private blanks = new Tally();
  private words = new Tally();
  private grouped = new Tally();
  private reformed = new Tally();
  private symbol: string | undefined;
  /** Whole numbers written with leading zeros, and with more digits than a number can hold. */
  private padded = 0;
  private long = 0;

  /** Text is costly, and kept only where `texts` is given. */
  constructor(
    capacity: number,
    private mark: Mark,
    private texts?: string[],
  ) {
    this.numbers = new Float64Array(capacity);
  }

  add(cell: Cell, row: number): void {
    this.numbers[this.length++] = typeof cell === "number" ? cell : this.numberIn(cell, row);
    this.texts?.push(this.shared(String(cell)));
  }

  private numberIn(text: string, row: number): number {
    const plain = plainNumber(text, this.mark);
    if (!Number.isNaN(plain) && !this.symbol) {
      this.symbol = "";
      if (text[0] === "0" && plain >= 1 && /^\d+$/.test(text)) this.padded++;
      if (plain >= 1e15 && /^\d+$/.test(text)) this.long++;
      return plain;
    }
    const written = writtenNumber(text, this.mark);
    this.symbol ??= written?.symbol;
    // 5% among plain numbers, or euros among dollars, is on another scale.
    if (written && written.symbol === this.symbol) {
      (written.isGrouped ? this.grouped : this.reformed).add(row, [text]);
      return written.value;
    }
    (isBlank(text) ? this.blanks : this.words).add(row, [text]);
    return Number.NaN;
  }

  /** Equal labels share one string, however their accents were stored. */
  private shared(text: string): string {
    const known = this.known.get(text);
    if (known !== undefined) return known;
    const label = text.normalize();
    if (this.known.size < 1000) this.known.set(text, label);
    return label;
  }

  /** `written` is the name in the file, if it has a header. Nothing, for an empty column. */
  finish(name: string, written: string | undefined, isAlone: boolean): FoundColumn | undefined {
    const { blanks, words, texts } = this;
    const count = this.length - blanks.count - words.count;
    if (count + words.count === 0) return;
    const numbers = count ? this.numbers.subarray(0, this.length) : undefined;
    const isNumeric = words.count <= Math.max(count / 9, count > 1 ? 1 : 0);
    const isId = isNumeric && !isAlone && this.isId(written);
    const kind = !isNumeric ? "text" : isId ? "id" : "number";
    const column = name;
    const example = (tally: Tally) => ({
      column,
      value: writtenNumber(tally.text, this.mark)?.value ?? "…",
    });
    const isMixed = !isIdName(name) && (count >= words.count || NUMBER_WITH_UNIT.test(words.text));
    const labels = distinct(kind === "number" ? (numbers ?? []) : (texts ?? []));
    const gaps = [blanks.row, words.row].filter(Boolean);
    return {
      name,
      kind,
      numbers,
      texts: kind === "number" ? undefined : texts,
      classes: labels.length,
      firstGap: gaps.length ? Math.min(...gaps) : 0,
      asNumbers: [
        ...words.remarks("not-a-number", { column }),
        ...blanks.remarks("blanks", { column }),
        ...this.grouped.remarks("thousands", example(this.grouped)),
        ...this.reformed.remarks("number-form", example(this.reformed)),
      ],
      asLabels: [
        ...(kind === "id" ? [remark("id-column", { column })] : []),
        ...(kind === "text" && isMixed ? words.remarks("mixed-column", { column }) : []),
        ...(kind === "text" && !isMixed ? [remark("text-column", { column })] : []),
        ...(kind === "text" ? similarLabels(labels as string[], column) : []),
      ],
    };
  }

  private isId(name: string | undefined): boolean {
    const numbers = this.numbers.subarray(0, this.length);
    if (!numbers.every((value) => Number.isInteger(value) || Number.isNaN(value))) return false;
    if (this.padded || this.long === this.length - this.blanks.count) return true;
    if (name !== undefined && (isIdName(name) || INDEX_NAME.test(name))) return true;
    if (name !== undefined && COUNTER_NAME.test(name)) {
      const rises = numbers.filter((value, i) => i === 0 || value === numbers[i - 1] + 1).length;
      if (rises >= 0.75 * this.length) return true;
    }
    const [first] = numbers;
    const counts = (first === 0 || first === 1) && numbers.every((value, i) => value === first + i);
    return counts && this.length >= LONG_COUNT;
  }
}

function distinct(values: Iterable<Cell>): Cell[] {
  const seen = new Set<Cell>();
  for (const value of values) if (seen.add(value).size > MOST_CLASSES) break;
  return [...seen];
}

/** Such as “Male” and “male”, which are probably one class. */
function similarLabels(labels: string[], column: string): Remark[] {
  if (labels.length > MOST_CLASSES) return [];
  const keys = labels.map((label) =>
    label
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[.。]$/, ""),
  );
  const again = keys.findIndex((key, i) => keys.indexOf(key) < i);
  if (again < 0) return [];
  const [text, other] = [labels[keys.indexOf(keys[again])], labels[again]];
  return [remark("similar-labels", { column, text, other })];
}
