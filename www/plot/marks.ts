// Clusters differ in shape as well as in colour.
import { Dust } from "./dust.ts";
import type { Frame } from "./frame.ts";
import type { Paint, Pen, Point } from "./pen.ts";
import { channels, clusterColor } from "./theme.ts";

function polygon(corners: number, turn: number, radius: number, inner = radius): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const [angle, reach] = [2 * Math.PI * (i / corners + turn), i % 2 ? inner : radius];
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  });
}

/** Outlines of about equal area. Shape 0 is the circle. */
const OUTLINES: Point[][] = [
  [],
  polygon(4, 1 / 8, 1.25),
  polygon(3, 0, 1.45),
  polygon(4, 0, 1.28),
  polygon(3, 1 / 2, 1.45),
  polygon(5, 0, 1.15),
  polygon(10, 0, 1.5, 0.8),
  polygon(3, 1 / 4, 1.45),
  polygon(6, 0, 1.1),
  polygon(3, 3 / 4, 1.45),
];

/** Nothing is destructured, which would cost an iterator for each corner of hundreds of marks. */
function traceMark(ctx: CanvasRenderingContext2D, shape: number, at: Point, radius: number) {
  const outline = OUTLINES[shape % OUTLINES.length];
  if (outline.length === 0) return ctx.arc(at[0], at[1], radius, 0, 2 * Math.PI);
  for (let i = 0; i < outline.length; i++)
    ctx.lineTo(at[0] + outline[i][0] * radius, at[1] + outline[i][1] * radius);
  ctx.closePath();
}

export function drawMark(pen: Pen, shape: number, at: Point, radius: number, paint: Paint): void {
  pen.path((ctx) => traceMark(ctx, shape, at, radius), paint);
}

/** A cluster's centre: its shape, large, with its number inside. */
export function drawCenter(pen: Pen, k: number, at: Point, label = String(k + 1)): void {
  const { theme } = pen;
  drawMark(pen, k, at, 10, { stroke: theme.card, width: 6 });
  drawMark(pen, k, at, 10, { fill: clusterColor(theme, k), stroke: theme.ink, width: 1.5 });
  pen.text(label, [at[0], at[1] + 0.5], { align: "center", bold: true, color: theme.card });
}

export interface Scatter {
  /** Colour and shape by cluster. Without labels, or for a negative one, points are neutral. */
  labels?: ArrayLike<number> | null;
  /** Overrides the labels' colours, as `#rrggbb`. */
  color?: string | ((i: number) => string);
  radius?: number | ((i: number) => number);
  alpha?: number;
}

/** No shape shows below this radius, and squares are faster. */
const SHAPELESS = 1.5;
/** Above this many, squares are written as pixels. */
const MOST_SPECKS = 1500;

/** Plots the first two columns of each row. */
export function drawScatter(
  frame: Frame,
  data: { values: ArrayLike<number>; cols: number },
  scatter: Scatter = {},
): void {
  const { labels, color, radius, alpha } = scatter;
  const inputs = [frame.key, data.values, data.cols, labels, color, radius, alpha];
  frame.pen.layer(inputs, () => plot(frame, data, scatter));
}

function plot(
  frame: Frame,
  { values, cols }: { values: ArrayLike<number>; cols: number },
  { labels, color, radius, alpha = 0.85 }: Scatter,
): void {
  const { ctx, theme } = frame.pen;
  const n = values.length / cols;
  const usual =
    n <= 12 ? 6 : n <= 60 ? 4 : n <= 600 ? (frame.box.width < 340 ? 2.5 : 3) : n <= 3000 ? 2 : 1.3;
  const colorOf = (i: number) => {
    const label = labels?.[i] ?? -1;
    const own = typeof color === "function" ? color(i) : color;
    return own ?? (label < 0 ? theme.neutral : clusterColor(theme, label));
  };
  if (n > MOST_SPECKS && typeof radius !== "function" && (radius ?? usual) < SHAPELESS) {
    const dust = new Dust(frame.pen, radius ?? usual, alpha);
    for (let i = 0; i < n; i++) {
      dust.add(frame.x(values[i * cols]), frame.y(values[i * cols + 1]), channels(colorOf(i)));
    }
    dust.settle();
    return;
  }
  let filling = "";
  ctx.globalAlpha = alpha;
  for (let i = 0; i < n; i++) {
    const fill = colorOf(i);
    if (fill !== filling) ctx.fillStyle = filling = fill;
    const size = typeof radius === "function" ? radius(i) : (radius ?? usual);
    const at = frame.row(values, i, cols);
    if (size < SHAPELESS) ctx.fillRect(at[0] - size, at[1] - size, 2 * size, 2 * size);
    else {
      ctx.beginPath();
      traceMark(ctx, Math.max(0, labels?.[i] ?? 0), at, size);
      ctx.fill();
    }
  }
  ctx.globalAlpha = 1;
}

export interface LegendEntry {
  label: string;
  color: string;
  /** A mark's shape; without one, the key is a line. */
  shape?: number;
  dash?: number[];
}

/** Keys in a row from `at`, wrapping at `width`. Returns the height used. */
export function drawLegend(pen: Pen, entries: readonly LegendEntry[], at: Point, width: number) {
  let [x, y] = [at[0], at[1] + 8];
  for (const { label, color, shape, dash } of entries) {
    const key = shape === undefined ? 22 : 14;
    const length = key + pen.measure(label);
    if (x > at[0] && x + length > at[0] + width) [x, y] = [at[0], y + 17];
    if (shape === undefined)
      pen.segments(
        [
          [
            [x, y],
            [x + 17, y],
          ],
        ],
        { stroke: color, width: 2, dash },
      );
    else drawMark(pen, shape, [x + 5, y], 4, { fill: color });
    pen.text(label, [x + key, y], { halo: true });
    x += length + 12;
  }
  return y + 9 - at[1];
}
