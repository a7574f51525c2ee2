import type { Frame } from "./frame.ts";
import type { Paint, Point } from "./pen.ts";

export interface Curve extends Paint {
  /** Holds each value until the next, as an objective does between steps. */
  stairs?: boolean;
  /** The radius of a dot on each value. */
  dots?: number;
}

/** Joins values given in data units. Without `xs`, they stand at 0, 1, 2, …; a null is skipped. */
export function drawCurve(
  frame: Frame,
  xs: ArrayLike<number> | null,
  ys: ArrayLike<number | null>,
  { stairs, dots, ...paint }: Curve = {},
): void {
  const points: Point[] = [];
  for (let i = 0; i < ys.length; i++) {
    const y = ys[i];
    if (y !== null && Number.isFinite(y)) points.push(frame.at(xs?.[i] ?? i, y));
  }
  const path = stairs
    ? points.flatMap((point, i): Point[] => (i ? [[point[0], points[i - 1][1]], point] : [point]))
    : points;
  const stroke = paint.stroke ?? frame.pen.theme.ink;
  frame.pen.line(path, { width: 1.75, ...paint, stroke });
  if (dots) for (const point of points) frame.pen.circle(point, dots, { fill: stroke });
}

/** Marks where on a curve the demo is now. */
export function drawNow(frame: Frame, x: number, y: number): void {
  const { accent, ink } = frame.pen.theme;
  frame.pen.circle(frame.at(x, y), 4.5, { fill: accent, stroke: ink, width: 1.5 });
}

/** A dashed line across the frame, at one value of x or of y. */
export function drawRule(frame: Frame, at: { x: number } | { y: number }, paint: Paint = {}): void {
  const { x, y, width, height } = frame.box;
  const ends: Point[] =
    "x" in at
      ? [
          [frame.x(at.x), y],
          [frame.x(at.x), y + height],
        ]
      : [
          [x, frame.y(at.y)],
          [x + width, frame.y(at.y)],
        ];
  frame.pen.line(ends, { stroke: frame.pen.theme.muted, dash: [4, 3], ...paint });
}
