// Numbers and points as they stand in a question or a worked solution.
import { short } from "../../plot/format.ts";

/** "1, 2.5, −3" */
export function list(numbers: ArrayLike<number>): string {
  return Array.from(numbers, num).join(", ");
}

/** "(1, −2)" */
export function point(coordinates: ArrayLike<number>): string {
  return `(${list(coordinates)})`;
}

/** "1 + 4 + 9" */
export function added(terms: ArrayLike<number>): string {
  return Array.from(terms, num).join(" + ").replaceAll("+ −", "− ");
}

/** To four digits. What is 0 but for rounding is written as 0. */
export function num(value: number): string {
  return short(Math.abs(value) < 1e-12 ? 0 : value);
}

/** A field of a state that is null only before the step that computes it. */
export function known<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error("the run has not computed this yet");
  return value;
}
