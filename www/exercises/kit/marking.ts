// Compares what was typed with a field's answer, and with its slips.
import type { Answer, Field, Slip } from "./index.ts";
import { type Reading, readNumber } from "./reading.ts";

export type Mark =
  | { verdict: "right" | "blank" | "rough" | "sign" | "percent" | "partly" | "wrong" }
  | { verdict: "unreadable"; text: string }
  | { verdict: "slip"; slip: Slip };

/** Covers the last digits of a float. */
const HAIR = 1 + 1e-9;

/** An answer as rows of boxes: a number is one box, and a list is one row. */
export function gridOf(answer: Answer): number[][] {
  if (typeof answer === "number") return [[answer]];
  if (typeof answer[0] === "number") return [Array.from(answer as ArrayLike<number>)];
  return Array.from(answer as ArrayLike<number>[], (row) => Array.from(row));
}

/** `typed` has the shape of `gridOf(field.answer)`. */
export function mark(field: Field, typed: readonly (readonly string[])[]): Mark {
  const texts = typed.flat().map((text) => text.trim());
  const text = texts.find((text) => text && readNumber(text).length === 0);
  if (text) return { verdict: "unreadable", text };
  if (texts.includes("")) return { verdict: "blank" };

  const given = typed.map((row) => row.map(readNumber));
  const anyReading = (test: Test<Reading>) => (cell: Reading[], target: number) =>
    cell.some((reading) => test(reading, target));
  const fits = (answer: Answer, test: Test<Reading> = agrees) =>
    matches(field, given, answer, anyReading(test), ([{ value }]) => value);

  if (fits(field.answer)) return { verdict: "right" };
  const slip = field.slips?.find(({ answer }) => fits(answer));
  if (slip) return { verdict: "slip", slip };
  if (field.forgive?.includes("names")) return { verdict: "wrong" };
  if (fits(field.answer, (r, x) => agrees(r, x) || (r.value !== 0 && roundsTo(r, x))))
    return { verdict: "rough" };
  if (fits(field.answer, (r, x) => agrees(r, x) || agrees(r, -x))) return { verdict: "sign" };
  if (fits(field.answer, (r, x) => Math.abs(x) <= 1 && agrees(r, 100 * x)))
    return { verdict: "percent" };
  const answers = gridOf(field.answer).flat();
  const isPartly = given.flat().some((cell, i) => anyReading(agrees)(cell, answers[i]));
  return { verdict: isPartly ? "partly" : "wrong" };
}

/** Whether no accepted way to write the answer, or one slip, could be taken for another. */
export function slipsStandApart(field: Field): boolean {
  const all = [field.answer, ...(field.slips ?? []).map(({ answer }) => answer)];
  if (!all.map(gridOf).flat(2).every(Number.isFinite)) return false;
  return all.every((a, i) =>
    all.slice(0, i).every((b) => !matches(field, gridOf(a), b, confusable, (value) => value)),
  );
}

type Test<Cell> = (cell: Cell, target: number) => boolean;

/** How far working with rounded numbers may lead. It is under 1, so a miscount never passes. */
function drift(target: number): number {
  return Math.abs(target) < 1e-9 ? 0.005 : Math.min(0.005 * Math.abs(target), 0.25);
}

function roundsTo({ value, unit }: Reading, target: number): boolean {
  return Math.abs(value - target) <= (HAIR * unit) / 2;
}

/** Within the drift, or rounded (to three digits, or two with a decimal), or cut after two decimals. */
function agrees(reading: Reading, target: number): boolean {
  const { value, unit } = reading;
  if (Math.abs(value - target) <= HAIR * drift(target)) return true;
  if (unit <= 1 && Math.abs(value) >= 100 && roundsTo(reading, target)) return true;
  if (unit > HAIR * 0.1 || HAIR * Math.abs(value) < 10 * unit) return false;
  const lost = Math.sign(value) * (target - value);
  return roundsTo(reading, target) || (unit < 0.1 / HAIR && lost > 0 && HAIR * lost < unit);
}

function confusable(a: number, b: number): boolean {
  const size = Math.max(Math.abs(a), Math.abs(b));
  const coarsestUnit = size > 99 ? 1 : Math.min(0.1, 10 ** (Math.floor(Math.log10(size)) - 1));
  return Math.abs(a - b) <= drift(a) + drift(b) + coarsestUnit;
}

function matches<Cell>(
  { forgive = [] }: Field,
  given: Cell[][],
  answer: Answer,
  test: Test<Cell>,
  plain: (cell: Cell) => number,
): boolean {
  const wanted = gridOf(answer);
  if (forgive.includes("names")) {
    const grouping = (labels: number[]) => labels.map((label) => labels.indexOf(label)).join();
    return grouping(given.flat().map(plain)) === grouping(wanted.flat());
  }
  const signs = forgive.includes("sign") ? [1, -1] : [1];
  const anyOrder = forgive.includes("order");
  const rowFits = (cells: Cell[], row: number[]) =>
    signs.some((sign) =>
      paired(cells, row, anyOrder && wanted.length === 1, (cell, x) => test(cell, sign * x)),
    );
  return paired(given, wanted, anyOrder, rowFits);
}

/** Whether each of `left` fits a different one of `right`: the one opposite, unless `anyOrder`. */
function paired<A, B>(left: A[], right: B[], anyOrder: boolean, fit: (a: A, b: B) => boolean) {
  const from = (i: number, free: B[]): boolean =>
    i === left.length ||
    free
      .slice(0, anyOrder ? undefined : 1)
      .some((b, j) => fit(left[i], b) && from(i + 1, [...free.slice(0, j), ...free.slice(j + 1)]));
  return left.length === right.length && from(0, right);
}
