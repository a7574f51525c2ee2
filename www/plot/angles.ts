// Lines that the reader turns. Angles are in degrees, anticlockwise as they are seen.
import { type Box, contains, inset, type Pen, type Point } from "./pen.ts";

/** Of row `j` of a matrix with two columns, from −180 to 180. */
export function angleOf(directions: ArrayLike<number>, j = 0): number {
  return (Math.atan2(directions[2 * j + 1], directions[2 * j]) * 180) / Math.PI;
}

/** Of the way from one pixel to another. */
export function bearing(from: Point, to: Point): number {
  return angleOf([to[0] - from[0], from[1] - to[1]]);
}

/** The same line's angle, from 0 up to 180. */
export function halfTurn(degrees: number): number {
  return ((degrees % 180) + 180) % 180;
}

/** A share `t` of the shorter way round. A line without a head has a `period` of 180. */
export function betweenAngles(from: number, to: number, t: number, period = 360): number {
  return to - (1 - t) * (((to - from + 1.5 * period) % period) - period / 2);
}

/** A directed line on the screen. */
export class Ray {
  private dx: number;
  private dy: number;

  constructor(
    readonly origin: Point,
    readonly degrees: number,
  ) {
    const radians = (degrees * Math.PI) / 180;
    [this.dx, this.dy] = [Math.cos(radians), -Math.sin(radians)];
  }

  at(pixels: number): Point {
    return [this.origin[0] + pixels * this.dx, this.origin[1] + pixels * this.dy];
  }

  /** Two points of the line, beyond the edges of any canvas. */
  get ends(): Point[] {
    return [this.at(-4000), this.at(4000)];
  }

  /** Where a point lands when it is projected on the line. */
  foot([x, y]: Point): Point {
    return this.at((x - this.origin[0]) * this.dx + (y - this.origin[1]) * this.dy);
  }
}

export interface Turner {
  /** Pixels from the origin, or fewer where that would leave `within`. */
  reach: number;
  within: Box;
  label: string;
  /** To a tenth of a degree, so that links stay short. */
  turn(degrees: number): void;
}

/** A knob on a ray, which turns it about its origin. */
export function drawTurner(pen: Pen, ray: Ray, { reach, within, label, turn }: Turner): void {
  const { accent, ink } = pen.theme;
  const room = inset(within, 11);
  while (reach > 24 && !contains(room, ray.at(reach))) reach -= 2;
  const knob = ray.at(reach);
  pen.circle(knob, 9, { fill: accent, stroke: ink, width: 1.5 });
  for (const side of [-90, 90]) {
    const across = new Ray(knob, ray.degrees + side);
    pen.arrow(across.at(11), across.at(23), ink, 1);
  }
  pen.handles({
    id: "line",
    count: 1,
    at: () => knob,
    label: () => label,
    radius: 18,
    drag: ({ at }) => turn(Number(bearing(ray.origin, at).toFixed(1))),
  });
}
