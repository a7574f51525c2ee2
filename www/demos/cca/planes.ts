// Each view with its line, and the two scores against each other.
import { bearing, betweenAngles, Ray } from "../../plot/angles.ts";
import { drawFrame, extent, type Frame } from "../../plot/frame.ts";
import { drawScatter } from "../../plot/marks.ts";
import type { Pen } from "../../plot/pen.ts";
import { blend, type Theme } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { columnOf, nearestRow, pathOf } from "../shared/flat.ts";
import { drawPlane } from "../shared/points.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

export type CcaView = View<Options, Scene>;

export const NAMES = ["a", "b"];
export const lineColor = (theme: Theme, side: number) => theme.clusters[side ? 6 : 2];

/** Starts a new run from these angles. */
export function turnTo(view: CcaView, angles: ArrayLike<number>): void {
  const [angleA, angleB] = Array.from(angles, (angle) => Number(angle.toFixed(2)));
  view.set({ angleA, angleB }, 0);
}

export function turnOne(view: CcaView, side: number, angle: number): void {
  turnTo(
    view,
    view.scene.state.angles.map((old, j) => (j === side ? Math.round(angle) : old)),
  );
}

/** Marks the row that is pointed at, in whichever panel. */
function linkRows(frame: Frame, view: CcaView, values: ArrayLike<number>): void {
  const { pen } = frame;
  const count = values.length / 2;
  const at = (i: number) => frame.row(values, i);
  if (view.highlight !== null && view.highlight < count) {
    pen.circle(at(view.highlight), 7, { stroke: pen.theme.ink, width: 2 });
  }
  pen.area({
    id: "rows",
    box: frame.box,
    label: view.say(strings.rows),
    cursor: "default",
    hover(move) {
      if (!move) return view.setHighlight(null);
      const row = nearestRow(frame, { values, cols: 2 }, move.at);
      const [x, y] = at(row);
      view.setHighlight(Math.hypot(x - move.at[0], y - move.at[1]) < 16 ? row : null);
    },
  });
}

export function drawView(pen: Pen, view: CcaView, side: number): void {
  const { theme } = pen;
  const points = view.scene.views[side];
  const frame = drawPlane(pen, view, points, { grid: "none" });
  const center = frame.row(points.mean, 0);
  const [from, to] = [view.previous, view.scene].map(({ state }) => state.angles[side]);
  const ray = new Ray(center, betweenAngles(from, to, view.t));
  const color = lineColor(theme, side);

  const partner = columnOf(
    view.mix(({ scores }) => scores),
    1 - side,
  );
  const full = 0.6 * Math.max(...partner.map(Math.abs)) || 1;
  const tint = (i: number) => {
    const strength = Math.min(1, Math.abs(partner[i]) / full);
    return blend(
      [theme.neutral, partner[i] < 0 ? theme.negative : theme.positive],
      [1 - strength, strength],
    );
  };
  const drops = pathOf(frame, points.data.values).map((at) => [at, ray.foot(at)] as const);
  frame.clipped(() => {
    pen.segments(drops, {
      stroke: color,
      alpha: partner.length > 60 ? 0.14 : 0.35,
    });
    pen.line(ray.ends, { stroke: color, width: 1.5 });
    drawScatter(frame, points.data, { color: tint, alpha: 0.95 });
  });
  linkRows(frame, view, points.data.values);

  const { x, y, width, height } = frame.box;
  const room = Math.min(
    center[0] - x,
    x + width - center[0],
    center[1] - y,
    y + height - center[1],
  );
  const tip = ray.at(Math.max(30, room - 11));
  pen.line([center, tip], { stroke: color, width: 3 });
  pen.circle(tip, 10, { fill: color, stroke: theme.card, width: 2 });
  pen.text(NAMES[side], tip, { align: "center", bold: true, size: 13, color: theme.card });
  pen.handles({
    id: "line",
    count: 1,
    at: () => tip,
    label: () => view.say(strings.line, { name: NAMES[side] }),
    drag: ({ at }) => turnOne(view, side, bearing(center, at)),
  });
}

export function drawScores(pen: Pen, view: CcaView): void {
  const values = view.mix(({ scores }) => scores);
  const [x, y] = ["u = aᵀx", "v = bᵀy"].map((label, side) => ({
    label,
    range: extent(columnOf(values, side), 0.1),
    ticks: [],
  }));
  const frame = drawFrame(pen, { x, y, grid: "both" });
  drawScatter(
    frame,
    { values, cols: 2 },
    { color: pen.theme.muted, radius: values.length > 120 ? 1.8 : 3 },
  );
  linkRows(frame, view, values);
}
