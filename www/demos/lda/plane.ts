// The classes, the line that the reader turns, and Fisher's criterion at every angle.
import { drawCurve, drawNow, drawRule } from "../../plot/curve.ts";
import { betweenEllipses, drawEllipse } from "../../plot/ellipse.ts";
import { drawFrame, type Range } from "../../plot/frame.ts";
import { drawCenter, drawLegend, drawScatter } from "../../plot/marks.ts";
import { clamp, contains, inset, type Pen, type Point } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { classKeys } from "../shared/columns.ts";
import { drawPlane } from "../shared/points.ts";
import type { Options } from "./options.ts";
import { angleOf, type PlaneScene } from "./scene.ts";
import { rangeOf, ringMistakes } from "./shadow.ts";
import { strings } from "./strings.ts";

type PlaneView = View<Options, PlaneScene>;

/** More lines from points to their feet than this would paint the plane solid. */
const MOST_DROPS = 400;
const MOST_KEYS = 10;

/** The line's angle on its way from the previous scene, by the shorter turn. */
function turningAngle({ scene, previous, t }: PlaneView): number {
  const [from, to] = [previous, scene].map(({ state }) => angleOf(state.direction));
  return to - (1 - t) * (((to - from + 270) % 180) - 90);
}

export function drawClasses(pen: Pen, view: PlaneView): void {
  const { points, plane, labels, isWhite, apart } = view.scene;
  const { theme } = pen;
  const [x, y] = [0, 1].map((j): Range => {
    const range = view.mix((one) => (one.isWhite ? rangeOf(one.data, j) : one.points.ranges[j]));
    return [range[0], range[1]];
  });
  const white = (range: Range, j: number) => ({ range, label: view.say(strings.whitened, { j }) });
  const axes = isWhite ? { x: white(x, 1), y: white(y, 2) } : {};
  const frame = drawPlane(pen, view, { ...points, ranges: [x, y] }, { ...axes, grid: "none" });
  const shown = { values: view.mix(({ data }) => data.values), cols: 2 };
  const pivot = frame.row(
    view.mix((one) => one.plane.mean),
    0,
  );
  const radians = (turningAngle(view) * Math.PI) / 180;
  const [dx, dy] = [Math.cos(radians), -Math.sin(radians)];
  const along = (pixels: number): Point => [pivot[0] + pixels * dx, pivot[1] + pixels * dy];
  const ellipses = plane.ellipses.map((to, k) =>
    betweenEllipses(view.previous.plane.ellipses[k], to, view.t),
  );
  const center = (k: number) => frame.at(...ellipses[k].center);

  frame.clipped(() => {
    ellipses.forEach((ellipse, k) => {
      drawEllipse(frame, ellipse, { fill: clusterColor(theme, k), alpha: 0.1 }, 2);
    });
    pen.line([along(-4000), along(4000)], { stroke: theme.ink, width: 1.5 });
    for (let i = 0; i < labels.length; i += Math.ceil(labels.length / MOST_DROPS)) {
      const [at, color] = [frame.row(shown.values, i), clusterColor(theme, labels[i])];
      const foot = along((at[0] - pivot[0]) * dx + (at[1] - pivot[1]) * dy);
      pen.line([at, foot], { stroke: color, alpha: labels.length > 20 ? 0.16 : 0.6 });
      pen.circle(foot, labels.length > 20 ? 2.2 : 4, { fill: color, alpha: 0.8 });
    }
    drawScatter(frame, shown, { labels });
    if (view.t === 1) ringMistakes(frame, shown, apart);
    for (const k of ellipses.keys()) drawCenter(pen, k, center(k));
    const { x, y, width } = frame.box;
    drawLegend(pen, classKeys(pen, view, points).slice(0, MOST_KEYS), [x + 8, y + 4], width - 16);
  });
  if (isWhite) return;

  pen.handles({
    id: "classes",
    count: ellipses.length,
    at: center,
    label: (k) => view.say(strings.classMean, { k: k + 1 }),
    drag({ index, at }) {
      const before = view.options.shifts.find(([k]) => k === index) ?? [index, 0, 0];
      const shift = frame
        .invert(at)
        .map((to, j) =>
          Number((to - plane.ellipses[index].center[j] + before[j + 1]).toPrecision(3)),
        );
      const others = view.options.shifts.filter(([k]) => k !== index);
      view.set({ shifts: [...others, [index, ...shift]] }, "keep");
    },
  });

  // The handle stays at the end that the reader is holding.
  const side = view.scene.state.step === 0 && (view.options.angle ?? 0) < 0 ? -1 : 1;
  let reach = 0.46 * Math.min(frame.box.width, frame.box.height);
  while (reach > 24 && !contains(inset(frame.box, 11), along(side * reach))) reach -= 2;
  const grip = along(side * reach);
  pen.circle(grip, 9, { fill: theme.accent, stroke: theme.ink, width: 1.5 });
  const across = (pixels: number): Point => [grip[0] - pixels * dy, grip[1] + pixels * dx];
  for (const way of [-1, 1]) pen.arrow(across(11 * way), across(23 * way), theme.ink, 1);
  pen.handles({
    id: "line",
    count: 1,
    at: () => grip,
    label: () => view.say(strings.handle),
    radius: 18,
    drag({ at }) {
      const degrees = (Math.atan2(pivot[1] - at[1], at[0] - pivot[0]) * 180) / Math.PI;
      view.set({ angle: Number(degrees.toFixed(1)) });
    },
  });
}

export function drawByAngle(pen: Pen, view: PlaneView): void {
  const { plane, state, isWhite } = view.scene;
  const frame = drawFrame(pen, {
    x: { range: [0, 180], ticks: [0, 90, 180], format: (degrees) => `${degrees}°` },
    y: { range: [0, 1.25 * plane.best || 1] },
    grid: "none",
  });
  const curve = view.mix((one) => one.plane.byAngle);
  const outline = Array.from(curve, (J, degrees) => frame.at(degrees, J));
  frame.clipped(() => {
    pen.line([frame.at(0, 0), ...outline, frame.at(180, 0)], {
      fill: pen.theme.neutral,
      alpha: 0.2,
    });
    drawCurve(frame, null, curve);
  });
  const mark = (name: string, direction: Float64Array, y: number) => {
    const degrees = angleOf(direction);
    drawRule(frame, { x: degrees });
    pen.text(name, [frame.x(clamp(degrees, 20, 160)), y], { align: "center", halo: true });
  };
  if (!isWhite) mark("PCA", plane.widest, frame.y(plane.best / 2));
  mark(view.say(strings.fisherMark), plane.fisher, frame.box.y + 5);
  const now = angleOf(state.direction);
  drawNow(frame, now, state.criterion);
  if (isWhite) return;
  pen.handles({
    id: "angle",
    count: 1,
    at: () => frame.at(now, state.criterion),
    label: () => view.say(strings.handle),
    nudge: 2,
    drag: ({ at }) => view.set({ angle: Math.min(179, Math.round(frame.invert(at)[0])) }),
  });
}
