// Labelled axes, and the mapping between data and pixels inside them.
import { ticks as niceTicks } from "d3-array";
import { remembering } from "../common/remember.ts";
import { keepInside } from "./drag.ts";
import { fixed, short } from "./format.ts";
import { type Box, clamp, inset, type Pen, type Point } from "./pen.ts";

export type Range = readonly [low: number, high: number];

export interface Axis {
  range: Range;
  label?: string;
  /** Where to put ticks; by default at round numbers. */
  ticks?: readonly number[] | "whole";
  format?(value: number): string;
  log?: boolean;
}

export interface FrameOptions {
  x: Axis;
  y: Axis;
  /** Widens one range until a unit is as long on both axes, so that distances and angles are true. */
  equal?: boolean;
  /** Which ticks get grid lines. Charts have "y"; a plane with equal scales has "both". */
  grid?: "both" | "y" | "none";
  /** The part of the canvas to use, labels included. */
  box?: Box;
  /** Room for the y axis's ticks, in pixels, even if they need less. */
  leastMargin?: number;
}

/** The span of the finite values, widened by a share of itself. Never empty. */
export function extent(values: Iterable<number | null>, margin = 0): Range {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value === null || !Number.isFinite(value)) continue;
    [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  if (low > high) return [0, 1];
  const isFlat = high - low <= 1e-12 * Math.abs(high);
  const room = isFlat ? Math.abs(high) / 10 || 1 : margin * (high - low);
  return [low - room, high + room];
}

/** Draws the axes, and returns the frame to plot in. */
export function drawFrame(pen: Pen, options: FrameOptions): Frame {
  const outer = options.box ?? pen.box;
  const bottom = (options.x.ticks?.length === 0 ? 4 : 20) + (options.x.label ? 18 : 0);
  const within = (left: number) => {
    const box = inset(outer, 7, 9, bottom, left + (options.y.label ? 18 : 0));
    const [x, y] = options.equal ? equalized(options, box) : [options.x, options.y];
    return new Frame(pen, box, x, y);
  };
  // A plane keeps one margin whatever its labels, so that it holds still under a drag.
  const trial = within(28);
  const widths = ticksOf(trial.yAxis, trial.box.height / 44).map(({ text }) => pen.measure(text));
  const frame = within(Math.max(options.leastMargin ?? (options.equal ? 22 : 0), ...widths) + 7);
  const grid = options.grid ?? (options.equal ? "both" : "y");
  pen.layer([frame.key, grid], () => frame.drawAxes(outer, grid));
  return frame;
}

function equalized({ x, y }: FrameOptions, box: Box): [Axis, Axis] {
  const length = ({ range }: Axis) => range[1] - range[0];
  const unitsPerPixel = Math.max(length(x) / box.width, length(y) / box.height);
  const widened = (axis: Axis, pixels: number): Axis => {
    const extra = (unitsPerPixel * pixels - length(axis)) / 2;
    return { ...axis, range: [axis.range[0] - extra, axis.range[1] + extra] };
  };
  return [widened(x, box.width), widened(y, box.height)];
}

const tickText = remembering((value: number) => short(value, 6));

/** Thousands and millions are shortened on a whole axis, or not at all. */
function writerFor(values: readonly number[]): (value: number) => string {
  const most = Math.max(...values.map(Math.abs));
  if (most < 1e5 || most >= 1e9 || values.some((value) => value % 1000 !== 0)) return tickText;
  const [unit, letter] =
    values.some((value) => value % 1e5 !== 0) || most < 1e6 ? [1e3, "k"] : [1e6, "M"];
  return (value) => (value === 0 ? "0" : tickText(value / unit) + letter);
}

function ticksOf({ range, ticks, format, log }: Axis, room: number) {
  const count = Math.max(2, Math.min(6, room));
  // One tick alone gives no scale.
  const round = (low: number, high: number) => {
    const few = niceTicks(low, high, count);
    return few.length > 1 ? few : niceTicks(low, high, count + 2);
  };
  let values = typeof ticks === "object" ? ticks : round(...range);
  if (ticks === "whole") values = values.filter(Number.isInteger);
  if (log && !ticks) {
    const powers = round(Math.log10(range[0]), Math.log10(range[1])).filter(Number.isInteger);
    values = powers.map((power) => Number(`1e${power}`));
  }
  // Far from the origin, neighbouring ticks differ only in digits that are usually dropped.
  const write = format ?? writerFor(values);
  const isBlurred = !format && new Set(values.map(write)).size < values.length;
  const places = () => clamp(Math.ceil(-Math.log10(values[1] - values[0]) - 1e-3), 0, 20);
  return values.map((value) => ({
    value,
    text: isBlurred ? fixed(value, places()) : write(value),
  }));
}

function shareOf({ range, log }: Axis, value: number): number {
  // Not destructured, which costs an iterator for each of thousands of points.
  const low = range[0];
  const high = range[1];
  if (high === low) return 0.5;
  return log ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
}

function valueAt({ range: [low, high], log }: Axis, share: number): number {
  return log ? low * (high / low) ** share : low + share * (high - low);
}

export class Frame {
  constructor(
    readonly pen: Pen,
    /** The plotting area, in pixels. */
    readonly box: Box,
    readonly xAxis: Axis,
    readonly yAxis: Axis,
  ) {}

  x(value: number): number {
    return this.box.x + this.box.width * shareOf(this.xAxis, value);
  }

  y(value: number): number {
    return this.box.y + this.box.height * (1 - shareOf(this.yAxis, value));
  }

  at(x: number, y: number): Point {
    return [this.x(x), this.y(y)];
  }

  /** Row `i` of a flat matrix, by its first two columns. */
  row(values: ArrayLike<number>, i: number, cols = 2): Point {
    return this.at(values[i * cols], values[i * cols + 1]);
  }

  /** Equal for frames that put the same data in the same place, as an input of `pen.layer`. */
  get key(): string {
    return JSON.stringify([this.box, this.xAxis, this.yAxis]);
  }

  /** Pixels to one unit along x. */
  get unit(): number {
    return this.box.width / (this.xAxis.range[1] - this.xAxis.range[0]);
  }

  /** The data under a pixel, kept inside the frame, and rounded so that links stay short. */
  invert(pixel: Point): [number, number] {
    const { box } = this;
    const [x, y] = keepInside(box, pixel);
    const rounded = (axis: Axis, share: number, pixels: number) => {
      const value = valueAt(axis, share);
      const places = Math.ceil(-Math.log10(Math.abs(valueAt(axis, share + 1 / pixels) - value)));
      return places > 20
        ? Number(value.toPrecision(3))
        : Number(value.toFixed(Math.max(0, places))) + 0;
    };
    return [
      rounded(this.xAxis, (x - box.x) / box.width, box.width),
      rounded(this.yAxis, 1 - (y - box.y) / box.height, box.height),
    ];
  }

  clipped(draw: () => void): void {
    this.pen.clipped(this.box, draw);
  }

  drawAxes(outer: Box, grid: FrameOptions["grid"]): void {
    const { pen, box, xAxis, yAxis } = this;
    const [right, bottom] = [box.x + box.width, box.y + box.height];
    const rule = (from: Point, to: Point) => pen.line([from, to], { stroke: pen.theme.grid });

    let free = outer.x;
    for (const { value, text } of ticksOf(xAxis, box.width / 70)) {
      const x = Math.round(this.x(value)) + 0.5;
      if (grid === "both") rule([x, box.y], [x, bottom]);
      const width = pen.measure(text);
      const left = Math.min(Math.max(outer.x, x - width / 2), outer.x + outer.width - width);
      if (left < free) continue;
      pen.text(text, [left, bottom + 12]);
      free = left + width + 6;
    }
    for (const { value, text } of ticksOf(yAxis, box.height / 44)) {
      const y = Math.round(this.y(value)) + 0.5;
      if (grid !== "none") rule([box.x, y], [right, y]);
      pen.text(text, [box.x - 6, y], { align: "right" });
    }
    if (grid !== "y") pen.rect(box, { stroke: pen.theme.grid });

    if (xAxis.label) {
      const at: Point = [box.x + box.width / 2, outer.y + outer.height - 8];
      pen.text(xAxis.label, at, { align: "center", maxWidth: box.width + 16 });
    }
    if (yAxis.label) {
      const at: Point = [outer.x + 8, box.y + box.height / 2];
      pen.text(yAxis.label, at, { align: "center", upright: true, maxWidth: box.height + 12 });
    }
  }
}
