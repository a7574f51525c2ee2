import { contours } from "d3-contour";
import type { Frame, Range } from "./frame.ts";
import type { Paint } from "./pen.ts";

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
  const along = (range: Range, cell: number) =>
    range[0] + ((range[1] - range[0]) * (cell - 0.5)) / (grid.size - 1);
  frame.clipped(() => {
    let part: Part | undefined = { values, left: 0, top: 0, width: grid.size, height: grid.size };
    for (const level of levels) {
      part = around(part, level);
      if (!part) return;
      const { left, top, width, height } = part;
      const region = contours()
        .size([width, height])
        .contour(part.values as number[], level);
      frame.pen.path((ctx) => {
        for (const ring of region.coordinates.flat()) {
          ring.forEach((corner, i) => {
            const x = frame.x(along(grid.x, left + corner[0]));
            const y = frame.y(along(grid.y, top + corner[1]));
            if (i === 0) ctx.moveTo(x, y);
            else ctx.lineTo(x, y);
          });
        }
      }, paint);
    }
  });
}

/** A rectangle of a grid. */
interface Part {
  values: ArrayLike<number>;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The values that reach a level, with a rim of one: tracing costs by area, and most is empty. */
function around({ values, left, top, width, height }: Part, level: number): Part | undefined {
  let [first, last, lowest, highest] = [width, -1, height, -1];
  for (let at = 0; at < values.length; at++) {
    if (!(values[at] >= level)) continue;
    first = Math.min(first, at % width);
    last = Math.max(last, at % width);
    highest = Math.floor(at / width);
    lowest = Math.min(lowest, highest);
  }
  if (last < 0) return;
  const [x, y] = [Math.max(0, first - 1), Math.max(0, lowest - 1)];
  const [across, down] = [Math.min(width, last + 2) - x, Math.min(height, highest + 2) - y];
  const kept = new Float64Array(across * down);
  for (let row = 0; row < down; row++) {
    for (let j = 0; j < across; j++) kept[row * across + j] = values[(y + row) * width + x + j];
  }
  return { values: kept, left: left + x, top: top + y, width: across, height: down };
}
