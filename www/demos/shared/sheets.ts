// Columns for a demo's `results`.
import type { Points } from "../../data/data-set.ts";
import { type Column, plainText } from "../../shell/kit.ts";
import { withoutUnit } from "./columns.ts";

export type Named = Pick<Points, "data" | "columns"> & { standardized?: boolean };

export function namesOf({ columns, standardized }: Omit<Named, "data">): string[] {
  const names = columns.map((name) => plainText(name, "en"));
  return standardized ? names.map((name) => `${withoutUnit(name)} (standardised)`) : names;
}

/** `["pc1", "pc2", …]` */
export function numbered(stem: string, count: number): string[] {
  return Array.from({ length: count }, (_, j) => `${stem}${j + 1}`);
}

/** A flat, row-major matrix with one name a column; none if it has not been computed yet. */
export function columnsOf(values: ArrayLike<number> | null, names: readonly string[]): Column[] {
  if (!values) return [];
  const length = values.length / names.length;
  return names.map((name, j) => [
    name,
    Float64Array.from({ length }, (_, i) => values[i * names.length + j]),
  ]);
}

/** 1, 2, 3, … */
export function counting(name: string, length: number): Column {
  return [name, Int32Array.from({ length }, (_, i) => i + 1)];
}

/** The data as the algorithm saw it, and each row's cluster if it has one yet. */
export function pointColumns(points: Named, labels?: ArrayLike<number> | null): Column[] {
  const clusters: Column[] = labels ? [["cluster", Int32Array.from(labels, (k) => k + 1)]] : [];
  return [...columnsOf(points.data.values, namesOf(points)), ...clusters];
}
