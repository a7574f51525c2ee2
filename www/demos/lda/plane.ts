// The classes, the line that the reader turns, and Fisher's criterion at every angle.
import { betweenAngles, drawTurner, Ray } from "../../plot/angles.ts";
import { drawCurve, drawNow, drawRule } from "../../plot/curve.ts";
import { betweenEllipses, drawEllipse } from "../../plot/ellipse.ts";
import { drawFrame, type Range } from "../../plot/frame.ts";
import { drawCenter, drawLegend, drawScatter } from "../../plot/marks.ts";
import { clamp, type Pen } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { classKeys } from "../shared/columns.ts";
import { rangesOf } from "../shared/flat.ts";
import { drawPlane } from "../shared/points.ts";
import type { Options } from "./options.ts";
import { lineAngle, type PlaneScene } from "./scene.ts";
import { ringMistakes } from "./shadow.ts";
import { strings } from "./strings.ts";

type PlaneView = View<Options, PlaneScene>;

/** More lines from points to their feet than this would paint the plane solid. */
const MOST_DROPS = 400;
const MOST_KEYS = 10;

export function drawClasses(pen: Pen, view: PlaneView): void {
  const { points, plane, labels, isWhite, apart } = view.scene;
  const { theme } = pen;
  const [x, y] = [0, 1].map((j): Range => {
    const range = view.mix(
      (one) => (one.isWhite ? rangesOf(one.data.values, 0.08) : one.points.ranges)[j],
    );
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
  const [from, to] = [view.previous, view.scene].map(({ state }) => lineAngle(state.direction));
  const ray = new Ray(pivot, betweenAngles(from, to, view.t, 180));
  const ellipses = plane.ellipses.map((to, k) =>
    betweenEllipses(view.previous.plane.ellipses[k], to, view.t),
  );
  const center = (k: number) => frame.at(...ellipses[k].center);

  frame.clipped(() => {
    ellipses.forEach((ellipse, k) => {
      drawEllipse(frame, ellipse, { fill: clusterColor(theme, k), alpha: 0.1 }, 2);
    });
    pen.line(ray.ends, { stroke: theme.ink, width: 1.5 });
    for (let i = 0; i < labels.length; i += Math.ceil(labels.length / MOST_DROPS)) {
      const [at, color] = [frame.row(shown.values, i), clusterColor(theme, labels[i])];
      const foot = ray.foot(at);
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
  const isHeldBehind = view.scene.state.step === 0 && (view.options.angle ?? 0) < 0;
  drawTurner(pen, isHeldBehind ? new Ray(pivot, ray.degrees + 180) : ray, {
    reach: 0.46 * Math.min(frame.box.width, frame.box.height),
    within: frame.box,
    label: view.say(strings.handle),
    turn: (angle) => view.set({ angle }),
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
    const degrees = lineAngle(direction);
    drawRule(frame, { x: degrees });
    pen.text(name, [frame.x(clamp(degrees, 20, 160)), y], { align: "center", halo: true });
  };
  if (!isWhite) mark("PCA", plane.widest, frame.y(plane.best / 2));
  mark(view.say(strings.fisherMark), plane.fisher, frame.box.y + 5);
  const now = lineAngle(state.direction);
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
