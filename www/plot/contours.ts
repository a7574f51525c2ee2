import { contours } from "d3-contour";
import type { Frame, Range } from "./frame.ts";
import type { Paint, Point } from "./pen.ts";

/** Values at size × size points over a rectangle, edges included, with x changing fastest. */
export interface Field {
  grid: { x: Range; y: Range; size: number };
  values: ArrayLike<number>;
}

/**
 * Paints the region at or above each level, lowest first, so that translucent fills pile up
 * towards the peaks. The grid should reach past the frame: its own edge is stroked too.
 */
export function drawContours(
  frame: Frame,
  { grid, values }: Field,
  levels: readonly number[],
  paint: Paint,
): void {
  // d3 puts each value in the middle of a unit cell.
  const along = ([low, high]: Range, cell: number) =>
    low + ((high - low) * (cell - 0.5)) / (grid.size - 1);
  const place = ([x, y]: number[]): Point => frame.at(along(grid.x, x), along(grid.y, y));
  const regions = contours()
    .size([grid.size, grid.size])
    .thresholds([...levels])(Array.from(values));
  frame.clipped(() => {
    for (const { coordinates } of regions) {
      frame.pen.path((ctx) => {
        for (const ring of coordinates.flat()) {
          ctx.moveTo(...place(ring[0]));
          for (const corner of ring) ctx.lineTo(...place(corner));
        }
      }, paint);
    }
  });
}
