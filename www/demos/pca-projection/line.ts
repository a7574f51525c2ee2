// The points, the line that the reader turns, and what falls on it.
import { angleOf, betweenAngles, drawTurner, Ray } from "../../plot/angles.ts";
import { fixed, short } from "../../plot/format.ts";
import { extent, type Frame } from "../../plot/frame.ts";
import { drawLegend, drawScatter } from "../../plot/marks.ts";
import type { Pen, Point } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { drawPlane, editPoints } from "../shared/points.ts";
import type { Options } from "./options.ts";
import type { LineScene } from "./scene.ts";
import { strings } from "./strings.ts";

export type LineView = View<Options, LineScene>;

export const keptColor = ({ theme }: Pen) => theme.negative;
export const lostColor = ({ theme }: Pen) => theme.positive;

/** The line's angle on its way from the previous scene, by the shorter turn. */
export function turningAngle({ scene, previous, t }: LineView): number {
  const [from, to] = [previous, scene].map(({ search }) => angleOf(search.direction));
  return betweenAngles(from, to, t);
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
  const ray = new Ray(pivot, turningAngle(view));
  const reach = 0.44 * Math.min(frame.box.width, frame.box.height);
  frame.clipped(() => {
    if (options.regression) drawRegression(frame, view, pivot);
    drawProjections(frame, scene, ray);
    if (scene.line.total > 0) drawArrows(pen, view, ray, reach / 2);
  });

  // Once the answer is showing it follows the points; before that, an edit restarts from here.
  const onScreen = Number(angleOf(scene.search.direction).toFixed(1));
  editPoints(frame, view, points.data, { also: { angle: onScreen }, step: state.stop ? "end" : 0 });
  drawTurner(pen, ray, {
    reach,
    within: frame.box,
    label: view.say(strings.handle),
    turn: (angle) => view.set({ angle }),
  });
}

/** More residuals than this would paint the plane solid, so they are drawn for evenly spaced rows. */
const MOST_RESIDUALS = 500;

function rowsWithLines(n: number): number[] {
  const length = Math.min(n, MOST_RESIDUALS);
  return Array.from({ length }, (_, i) => Math.floor((i * n) / length));
}

function drawProjections(frame: Frame, { points, line }: LineScene, ray: Ray) {
  const { pen } = frame;
  const drops = rowsWithLines(line.scores.length).map((i): [Point, Point] => {
    const at = frame.row(points.data.values, i);
    return [at, ray.foot(at)];
  });
  const few = drops.length <= 12;
  const alpha = drops.length > 100 ? 0.4 : 0.75;
  pen.segments(drops, { stroke: lostColor(pen), width: few ? 2 : 1, alpha });
  pen.line(ray.ends, { stroke: keptColor(pen), width: 1.5 });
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
function drawArrows(pen: Pen, view: LineView, w: Ray, length: number): void {
  const { origin: pivot, degrees: angle } = w;
  const { ink, card, clusters } = pen.theme;
  const product = view.mix(({ search, line }) =>
    search.product.map((x) => x / (line.ellipse.radii[0] ** 2 || 1)),
  );
  const lean = Math.sin(((angleOf(product) - angle) * Math.PI) / 180) < -1e-3 ? -1 : 1;
  const arrow = (name: string, degrees: number, pixels: number, color: string, side: number) => {
    const ray = new Ray(pivot, degrees);
    const tip = ray.at(pixels);
    pen.line([pivot, ray.at(Math.max(0, pixels - 8))], { stroke: card, width: 6 });
    pen.arrow(pivot, tip, color, 3);
    const type = { color, bold: true, size: 15, halo: true, align: "center" } as const;
    pen.text(name, new Ray(tip, degrees + 80 * side).at(18), type);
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
