import { toRows } from "../common/rows.ts";
import type { Frame } from "./frame.ts";
import type { Paint, Point } from "./pen.ts";

/** In data units, with the radii along and across an anticlockwise angle in radians. */
export interface Ellipse {
  center: Point;
  radii: readonly [along: number, across: number];
  angle: number;
}

/** From the engine's rows of five: the centre, the two radii and the angle. */
export function readEllipses(values: ArrayLike<number>): Ellipse[] {
  return toRows(values, 5).map(([x, y, along, across, angle]) => ({
    center: [x, y],
    radii: [along, across],
    angle,
  }));
}

/** How far along the tangents lie the control points of a Bézier curve that follows a quarter. */
const BULGE = (4 / 3) * (Math.SQRT2 - 1);

/** The pixel a share `turn` of the way round the ellipse enlarged by `scale`. */
export function onEllipse(frame: Frame, ellipse: Ellipse, turn: number, scale = 1): Point {
  const { center, radii, angle } = ellipse;
  const along = scale * radii[0] * Math.cos(2 * Math.PI * turn);
  const across = scale * radii[1] * Math.sin(2 * Math.PI * turn);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return frame.at(center[0] + along * cos - across * sin, center[1] + along * sin + across * cos);
}

/** Traced between the pixels of its axes' ends, so that it is also right when the axes have different scales. */
export function drawEllipse(frame: Frame, ellipse: Ellipse, paint: Paint, scale = 1): void {
  const [x, y] = frame.at(...ellipse.center);
  const ends = [0, 0.25, 0.5, 0.75].map((turn) => onEllipse(frame, ellipse, turn, scale));
  const pulled = (end: Point, next: Point): Point => [
    end[0] + BULGE * (next[0] - x),
    end[1] + BULGE * (next[1] - y),
  ];
  frame.pen.path((ctx) => {
    ctx.moveTo(...ends[0]);
    ends.forEach((from, i) => {
      const to = ends[(i + 1) % 4];
      ctx.bezierCurveTo(...pulled(from, to), ...pulled(to, from), ...to);
    });
    ctx.closePath();
  }, paint);
}

/** The same ellipse, with its axes named so that they lie within 45° of `angle`. */
export function alignedTo(ellipse: Ellipse, angle: number): Ellipse {
  const quarters = Math.round((angle - ellipse.angle) / (Math.PI / 2));
  const [along, across] = ellipse.radii;
  const radii: Ellipse["radii"] = quarters % 2 ? [across, along] : [along, across];
  return { center: ellipse.center, radii, angle: ellipse.angle + (quarters * Math.PI) / 2 };
}

/** The share `t` of the way from one ellipse to another, by the least turn. */
export function betweenEllipses(from: Ellipse, to: Ellipse, t: number): Ellipse {
  const start = alignedTo(from, to.angle);
  const mix = (a: number, b: number) => a + (b - a) * t;
  const mixPair = (a: Point, b: Point): Point => [mix(a[0], b[0]), mix(a[1], b[1])];
  return {
    center: mixPair(start.center, to.center),
    radii: mixPair(start.radii, to.radii),
    angle: mix(start.angle, to.angle),
  };
}
