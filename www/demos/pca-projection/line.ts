// The points, the line that the reader turns, and what falls on it.
import { fixed, short } from "../../plot/format.ts";
import { extent, type Frame } from "../../plot/frame.ts";
import { drawLegend, drawScatter } from "../../plot/marks.ts";
import { contains, inset, type Pen, type Point } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { drawPlane, editPoints } from "../shared/points.ts";
import type { Options } from "./options.ts";
import { angleOf, type LineScene } from "./scene.ts";
import { strings } from "./strings.ts";

export type LineView = View<Options, LineScene>;

export const keptColor = ({ theme }: Pen) => theme.negative;
export const lostColor = ({ theme }: Pen) => theme.positive;

/** The line's angle on its way from the previous scene, by the shorter turn. */
export function turningAngle({ scene, previous, t }: LineView): number {
  const [from, to] = [previous, scene].map(({ search }) => angleOf(search.direction));
  return to - (1 - t) * (((to - from + 540) % 360) - 180);
}

/** Pixels along a ray. */
function ray([x, y]: Point, degrees: number): (distance: number) => Point {
  const radians = (degrees * Math.PI) / 180;
  return (distance) => [x + distance * Math.cos(radians), y - distance * Math.sin(radians)];
}

export function drawLine(pen: Pen, view: LineView): void {
  const { scene, options } = view;
  const { points, state } = scene;
  const [x, y] = points.ranges.map((range) =>
    options.center ? range : extent([...range, 0], 0.14),
  );
  const frame = drawPlane(pen, view, { ...points, ranges: [x, y] });
  const pivot = frame.row(
    view.mix(({ line }) => line.pivot),
    0,
  );
  const angle = turningAngle(view);
  const along = ray(pivot, angle);

  let reach = 0.44 * Math.min(frame.box.width, frame.box.height);
  const arrowLength = 0.5 * reach;
  while (reach > 24 && !contains(inset(frame.box, 11), along(reach))) reach -= 2;
  frame.clipped(() => {
    if (options.regression) drawRegression(frame, view, pivot);
    drawProjections(frame, scene, along);
    if (scene.line.total > 0) drawArrows(pen, view, pivot, angle, arrowLength);
  });
  const { accent, ink } = pen.theme;
  pen.circle(along(reach), 9, { fill: accent, stroke: ink, width: 1.5 });
  for (const side of [-90, 90]) {
    const across = ray(along(reach), angle + side);
    pen.arrow(across(11), across(23), ink, 1);
  }

  // Once the answer is showing it follows the points; before that, an edit restarts from here.
  const onScreen = Number(angleOf(scene.search.direction).toFixed(1));
  editPoints(frame, view, points.data, { also: { angle: onScreen }, step: state.stop ? "end" : 0 });
  pen.handles({
    id: "line",
    count: 1,
    at: () => along(reach),
    label: () => view.say(strings.handle),
    radius: 18,
    drag: ({ at }) =>
      view.set({ angle: Number(angleOf([at[0] - pivot[0], pivot[1] - at[1]]).toFixed(1)) }),
  });
}

/** More residuals than this would paint the plane solid, so they are drawn for evenly spaced rows. */
const MOST_RESIDUALS = 500;

function rowsWithLines(n: number): number[] {
  const length = Math.min(n, MOST_RESIDUALS);
  return Array.from({ length }, (_, i) => Math.floor((i * n) / length));
}

function drawProjections(
  frame: Frame,
  { points, line }: LineScene,
  along: (distance: number) => Point,
) {
  const { pen } = frame;
  const [[x0, y0], [x1, y1]] = [along(0), along(1)];
  const drops = rowsWithLines(line.scores.length).map((i): [Point, Point] => {
    const at = frame.row(points.data.values, i);
    return [at, along((at[0] - x0) * (x1 - x0) + (at[1] - y0) * (y1 - y0))];
  });
  const few = drops.length <= 12;
  const alpha = drops.length > 100 ? 0.35 : 0.65;
  pen.segments(drops, { stroke: lostColor(pen), width: few ? 2 : 1.2, alpha });
  pen.line([along(-4000), along(4000)], { stroke: keptColor(pen), width: 1.5 });
  drawScatter(frame, points.data, { color: pen.theme.muted });
  for (const [, foot] of drops) {
    pen.circle(foot, few ? 4.5 : 3, { fill: keptColor(pen), stroke: pen.theme.card, width: 0.75 });
  }
  if (drops.length > 6) return;
  drops.forEach(([[x, y]], i) => {
    const type = { color: keptColor(pen), bold: true, halo: true, align: "center" } as const;
    const z = Math.abs(line.scores[i]) < 1e-9 * Math.sqrt(line.total) ? 0 : line.scores[i];
    pen.text(`z = ${short(z, 3)}`, [x, y + (y < drops[i][1][1] ? -16 : 17)], type);
  });
}

/** Sw is drawn to a scale of its own, on which λ₁ is half as long again as w. */
function drawArrows(pen: Pen, view: LineView, pivot: Point, angle: number, length: number): void {
  const { ink, card, clusters } = pen.theme;
  const product = view.mix(({ search, line }) =>
    search.product.map((x) => x / (line.ellipse.radii[0] ** 2 || 1)),
  );
  const lean = Math.sin(((angleOf(product) - angle) * Math.PI) / 180) < -1e-3 ? -1 : 1;
  const arrow = (name: string, degrees: number, pixels: number, color: string, side: number) => {
    const tip = ray(pivot, degrees)(pixels);
    pen.line([pivot, ray(pivot, degrees)(Math.max(0, pixels - 8))], { stroke: card, width: 6 });
    pen.arrow(pivot, tip, color, 3);
    const type = { color, bold: true, size: 15, halo: true, align: "center" } as const;
    pen.text(name, ray(tip, degrees + 80 * side)(18), type);
  };
  const stretched = 1.5 * length * Math.hypot(product[0], product[1]);
  const arrows = [
    () => arrow("Sw", angleOf(product), stretched, clusters[2], lean),
    () => arrow("w", angle, length, ink, -lean),
  ];
  for (const draw of stretched > length ? arrows : arrows.reverse()) draw();
  pen.circle(pivot, 3.5, { fill: card, stroke: ink, width: 1.5 });
}

function drawRegression(frame: Frame, { scene: { line, points }, say }: LineView, pivot: Point) {
  const { pen, box } = frame;
  const slope = line.regressionSlope;
  if (slope === null) return;
  const color = pen.theme.clusters[6];
  const onLine = (x: number): Point => [x, pivot[1] - slope * (x - pivot[0])];
  const errors = rowsWithLines(line.scores.length).map((i): [Point, Point] => {
    const at = frame.row(points.data.values, i);
    return [at, onLine(at[0])];
  });
  pen.segments(errors, { stroke: color, alpha: 0.55, dash: [2, 2] });
  pen.line([onLine(box.x), onLine(box.x + box.width)], { stroke: color, width: 2, dash: [7, 4] });
  const label = say(strings.regressionKey, { slope: fixed(slope) });
  drawLegend(pen, [{ label, color, dash: [7, 4] }], [box.x + 8, box.y + 4], box.width);
}
