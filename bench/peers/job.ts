import { readFileSync } from "node:fs";

export type Method = "kmeans" | "gmm" | "pca" | "ward";

/** What every contestant is given, on its standard input. */
export interface Job {
  method: Method;
  file: string;
  bytes: boolean;
  rows: number;
  cols: number;
  k: number;
  rounds: number;
  start: number[][];
  runs: number;
  /** No run begins after this many milliseconds. */
  patience: number;
}

export interface Outcome {
  times: number[];
  /** How far the process's peak rose, in bytes. */
  memory: number;
  /** Centres, means, components or heights. */
  result: number[];
}

export function valuesOf({ file, bytes, rows, cols }: Job): Uint8Array | Float64Array {
  const { buffer, byteOffset } = readFileSync(file);
  return new (bytes ? Uint8Array : Float64Array)(buffer, byteOffset, rows * cols);
}

export function rowsOf(values: ArrayLike<number>, cols: number): number[][] {
  const row = (_: unknown, i: number) =>
    Array.prototype.slice.call(values, i * cols, (i + 1) * cols);
  return Array.from({ length: values.length / cols }, row);
}
