// A 3D view that the reader can turn. The projection is parallel, so a flat cloud looks flat.
import type { Move } from "./drag.ts";
import { drawMark } from "./marks.ts";
import { type Box, clamp, inset, type Paint, type Pen, type Point } from "./pen.ts";

/** x, y and z, with z upwards. */
export type Place = ArrayLike<number>;

/** In degrees: round the upright axis, and above the horizon. */
export interface Camera {
  yaw: number;
  pitch: number;
}

export interface SpaceOptions {
  camera: Camera;
  /** A ball of this radius about `center` fills the box. */
  radius: number;
  center?: Place;
  box?: Box;
}

const DEGREES_PER_PIXEL = 0.5;

export class Space {
  readonly box: Box;
  readonly radius: number;
  readonly center: Place;
  /** The screen's right, up and towards the reader, as directions in the data. */
  private readonly basis: Place[];

  constructor(
    readonly pen: Pen,
    { camera, radius, center = [0, 0, 0], box = pen.box }: SpaceOptions,
  ) {
    [this.box, this.radius, this.center] = [box, radius || 1, center];
    const [yaw, pitch] = [camera.yaw, camera.pitch].map((degrees) => (degrees * Math.PI) / 180);
    const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
    this.basis = [
      [cos, -sin, 0],
      [sin * Math.sin(pitch), cos * Math.sin(pitch), Math.cos(pitch)],
      [-sin * Math.cos(pitch), -cos * Math.cos(pitch), Math.sin(pitch)],
    ];
  }

  /** In radii from the centre, along one of the screen's directions. */
  private along(direction: number, place: Place): number {
    const axis = this.basis[direction];
    let sum = 0;
    for (let j = 0; j < 3; j++) sum += axis[j] * (place[j] - this.center[j]);
    return sum / this.radius;
  }

  at(place: Place): Point {
    const { x, y, width, height } = this.box;
    const half = Math.min(width, height) / 2;
    return [
      x + width / 2 + half * this.along(0, place),
      y + height / 2 - half * this.along(1, place),
    ];
  }

  /** From −1 at the back of the ball to 1 at its front. */
  nearness(place: Place): number {
    return clamp(this.along(2, place), -1, 1);
  }

  line(places: readonly Place[], paint: Paint): void {
    this.pen.line(
      places.map((place) => this.at(place)),
      paint,
    );
  }

  /** A label just beyond `place`, seen from the centre, and kept inside the box. */
  label(text: string, place: Place, color?: string): void {
    const type = { color, bold: color !== undefined, size: color ? 14 : 12, halo: true };
    const [[x, y], [fromX, fromY]] = [this.at(place), this.at(this.center)];
    const angle = Math.atan2(y - fromY, x - fromX);
    const half = this.pen.measure(text, type) / 2;
    const room = inset(this.box, 9, half + 2);
    const at: Point = [
      clamp(x + (half + 5) * Math.cos(angle), room.x, room.x + room.width),
      clamp(y + 11 * Math.sin(angle), room.y, room.y + room.height),
    ];
    this.pen.text(text, at, { ...type, align: "center" });
  }

  /** A disc about the centre, spanned by two perpendicular radii. */
  disc(first: Place, second: Place, paint: Paint): void {
    const rim = Array.from({ length: 65 }, (_, i) => {
      const [cos, sin] = [Math.cos((i * Math.PI) / 32), Math.sin((i * Math.PI) / 32)];
      return [0, 1, 2].map((j) => this.center[j] + cos * first[j] + sin * second[j]);
    });
    this.line(rim, paint);
  }

  /** The three axes through the centre, and rings on the level plane to show the tilt. */
  axes(labels: readonly string[]): void {
    const { grid, border } = this.pen.theme;
    for (const share of [0.3, 0.6, 0.9]) {
      this.disc([share * this.radius, 0, 0], [0, share * this.radius, 0], { stroke: grid });
    }
    labels.forEach((label, axis) => {
      const end = (side: number) =>
        [0, 1, 2].map((j) => this.center[j] + (j === axis ? 0.9 * side * this.radius : 0));
      this.line([end(-1), end(1)], { stroke: border });
      this.label(label, end(1));
    });
  }

  /** Rows of three, back to front. Nearer points are larger and stronger. */
  cloud(
    values: ArrayLike<number>,
    color: (i: number) => string,
    radius = 3,
    shapes?: ArrayLike<number>,
  ): void {
    const points = Array.from({ length: values.length / 3 }, (_, i) => {
      const place = [values[3 * i], values[3 * i + 1], values[3 * i + 2]];
      return { i, at: this.at(place), near: this.nearness(place) };
    });
    for (const { i, at, near } of points.sort((a, b) => a.near - b.near)) {
      const alpha = clamp(0.75 + 0.5 * near, 0.3, 1);
      drawMark(this.pen, shapes?.[i] ?? 0, at, radius * (1 + 0.35 * near), {
        fill: color(i),
        alpha,
      });
    }
  }

  /**
   * Lets the reader turn the view: by dragging it, or by a knob in its corner that also takes the
   * arrow keys. The sides of the box stay free, so that a finger can still scroll the page.
   */
  orbit(label: string, turn: (move: (camera: Camera) => Camera) => void): void {
    const { pen, box } = this;
    const drag = ({ at, from }: Move) => {
      const [across, down] = [0, 1].map((j) => DEGREES_PER_PIXEL * (at[j] - from[j]));
      const tenths = (degrees: number) => Math.round(10 * degrees) / 10;
      turn(({ yaw, pitch }) => ({
        yaw: tenths(((((yaw - across + 180) % 360) + 360) % 360) - 180),
        pitch: tenths(clamp(pitch + down, -90, 90)),
      }));
    };
    const knob: Point = [box.x + 20, box.y + box.height - 20];
    const { card, border, muted } = pen.theme;
    pen.circle(knob, 16, { fill: card, stroke: border });
    for (const [dx, dy] of [
      [11, 0],
      [-11, 0],
      [0, 11],
      [0, -11],
    ]) {
      pen.arrow(knob, [knob[0] + dx, knob[1] + dy], muted, 0.5);
    }
    pen.text(label, [knob[0] + 22, knob[1]], { halo: true });
    pen.area({ id: "orbit", box: inset(box, 0, 0.12 * box.width), label, drag, nudge: 12 });
    pen.handles({
      id: "orbit-knob",
      count: 1,
      at: () => knob,
      label: () => label,
      drag,
      nudge: 12,
    });
  }
}
