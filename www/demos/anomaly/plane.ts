import { betweenEllipses, drawEllipse } from "../../plot/ellipse.ts";
import type { Frame, Range } from "../../plot/frame.ts";
import { drawMark, drawScatter } from "../../plot/marks.ts";
import { inset, type Pen, type Point } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { suitsEqualScales } from "../shared/any-points.ts";
import { drawPlane, editPoints } from "../shared/points.ts";
import { drawMargin, marginOf } from "./margins.ts";
import type { Options } from "./options.ts";
import { isFlagged, type Model, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type AnomalyView = View<Options, Scene>;

const DIAMOND = 3;

export function drawModel(pen: Pen, view: AnomalyView, model: Model): void {
  const { scene } = view;
  const { points, shown } = scene;
  const { theme } = pen;
  const [x, y] = points.ranges.map(
    ([low, high]): Range => [low - (high - low) / 4, high + (high - low) / 4],
  );
  const margin = marginOf(scene, view.narrow);
  const frame = drawPlane(
    pen,
    view,
    { ...points, ranges: [x, y] },
    {
      box: inset(pen.box, margin - 5, margin - 7, 0, 0),
      equal: suitsEqualScales([x, y], 2.1),
      grid: "none",
    },
  );

  const { logDensities, probeLogDensity } = scene.fits[model];
  const flags = (logDensity: number) => shown[model] && isFlagged(scene, logDensity);
  const probe = frame.row(
    view.mix(({ probe }) => probe),
    0,
  );
  frame.clipped(() => {
    if (shown[model]) drawDensity(frame, view, model);
    const labels = Array.from(logDensities, (logDensity) => (flags(logDensity) ? 2 : 0));
    drawScatter(frame, points.data, {
      labels,
      color: (i) => (labels[i] ? theme.danger : theme.muted),
      alpha: 0.7,
      radius:
        labels.length > 600 ? 1.6 : labels.length <= 12 ? 4.5 : frame.box.width < 400 ? 2.4 : 3.2,
    });
  });
  for (const j of [0, 1] as const) drawMargin(frame, scene, j, probe, margin);
  frame.clipped(() => {
    drawProbe(pen, probe, flags(probeLogDensity), 8);
    const type = { align: "center", halo: true, color: theme.ink } as const;
    pen.text(view.say(strings.probe), [probe[0], probe[1] + 19], type);
  });

  editPoints(frame, view, points.data, { step: "keep" });
  pen.handles({
    id: "probe",
    count: 1,
    at: () => probe,
    label: () => view.say(strings.probe),
    radius: 16,
    drag: ({ at }) => view.set({ probe: [frame.invert(at)] }),
  });
}

export function drawProbe(pen: Pen, at: Point, flagged: boolean, radius: number): void {
  const { card, danger, accent, ink } = pen.theme;
  drawMark(pen, DIAMOND, at, radius, { stroke: card, width: 5 });
  drawMark(pen, DIAMOND, at, radius, { fill: flagged ? danger : accent, stroke: ink, width: 1.5 });
}

/** Contours at one, two and three deviations; outside the boundary, everything is flagged. */
function drawDensity(frame: Frame, { scene, previous, t, mix }: AnomalyView, model: Model): void {
  const { pen } = frame;
  const { theme } = pen;
  // A new full model grows out of the diagonal one, which shows what the correlation does.
  const earlier = (past: Scene) => past.fits[past.shown[model] ? model : "diagonal"];
  const isSameData = previous.points.ranges === scene.points.ranges;
  const ellipse = betweenEllipses(
    earlier(previous).ellipse,
    earlier(scene).ellipse,
    isSameData ? t : 1,
  );
  const reach = mix((past) => [earlier(past).reach])[0];
  if (scene.shown.rule) {
    pen.rect(frame.box, { fill: theme.dangerWash, alpha: 0.75 });
    drawEllipse(frame, ellipse, { fill: theme.card }, reach);
  }
  for (const deviations of [3, 2, 1])
    drawEllipse(
      frame,
      ellipse,
      { fill: theme.negative, alpha: 0.06 + 0.12 / deviations ** 2 },
      scene.shown.rule ? Math.min(deviations, reach) : deviations,
    );
  if (scene.shown.rule) drawEllipse(frame, ellipse, { stroke: theme.danger, width: 1.75 }, reach);
}
