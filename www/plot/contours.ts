import { contours } from "d3-contour";
import type { Frame, Range } from "./frame.ts";
import type { Paint, Point } from "./pen.ts";

/** Values at size × size points over a rectangle, edges included, with x changing fastest. */
export interface Field {
  grid: { x: Range; y: Range; size: number };
  values: ArrayLike<number>;
}

/** For each level, the rings round the region at or above it, in data units. */
export type Contours = Point[][][];

/** Levels come lowest first. The grid should reach past the frame, since rings follow its edge. */
export function traceContours({ grid, values }: Field, levels: readonly number[]): Contours {
  // d3 puts each value in the middle of a unit cell.
  const along = (range: Range, cell: number) =>
    range[0] + ((range[1] - range[0]) * (cell - 0.5)) / (grid.size - 1);
  let part: Part | undefined = { values, left: 0, top: 0, width: grid.size, height: grid.size };
  return levels.map((level) => {
    part &&= around(part, level);
    if (!part) return [];
    const { left, top, width, height } = part;
    const place = (cell: number[]): Point => [
      along(grid.x, left + cell[0]),
      along(grid.y, top + cell[1]),
    ];
    const region = contours()
      .size([width, height])
      .contour(part.values as number[], level);
    return region.coordinates.flat().map((ring) => ring.map(place));
  });
}

/** Translucent fills pile up towards the peaks. */
export function drawContours(frame: Frame, regions: Contours, paint: Paint): void {
  frame.clipped(() => {
    for (const rings of regions) {
      frame.pen.path((ctx) => {
        for (const ring of rings) {
          ctx.moveTo(...frame.at(...ring[0]));
          for (const corner of ring) ctx.lineTo(frame.x(corner[0]), frame.y(corner[1]));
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
