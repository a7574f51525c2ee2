// Reading a flat, row-major matrix.
import { extent, type Frame, type Range } from "../../plot/frame.ts";
import type { Point } from "../../plot/pen.ts";

export function columnOf(values: ArrayLike<number>, j: number, cols = 2): Float64Array {
  const column = new Float64Array(values.length / cols);
  for (let i = 0; i < column.length; i++) column[i] = values[i * cols + j];
  return column;
}

/** The spans of the first two columns, each widened by a share of itself. */
export function rangesOf(values: ArrayLike<number>, margin: number, cols = 2): [Range, Range] {
  return [extent(columnOf(values, 0, cols), margin), extent(columnOf(values, 1, cols), margin)];
}

/** Rows of two, as pixels. */
export function pathOf(frame: Frame, values: ArrayLike<number>): Point[] {
  return Array.from({ length: values.length / 2 }, (_, i) => frame.row(values, i));
}

export function nearestRow(
  frame: Frame,
  { values, cols }: { values: ArrayLike<number>; cols: number },
  [x, y]: Point,
): number {
  let [nearest, least] = [0, Infinity];
  for (let i = 0; i < values.length / cols; i++) {
    const at = frame.row(values, i, cols);
    const distance = Math.hypot(at[0] - x, at[1] - y);
    if (distance < least) [nearest, least] = [i, distance];
  }
  return nearest;
}
