import { drawEllipse, type Ellipse } from "../../plot/ellipse.ts";
import type { Frame } from "../../plot/frame.ts";
import { drawScatter } from "../../plot/marks.ts";
import type { Pen } from "../../plot/pen.ts";
import { blend, clusterColor, type Theme } from "../../plot/theme.ts";
import type { Table, View } from "../../shell/kit.ts";
import {
  dragComponents,
  drawComponents,
  drawDensity,
  movingComponents,
  REACH,
  softColor,
} from "../shared/components.ts";
import { type Component, rowsOf, withContours } from "../shared/mixture.ts";
import { hasNotice } from "../shared/notices.ts";
import { drawPlane, editPoints } from "../shared/points.ts";
import type { Options } from "./options.ts";
import type { Fit, Scene } from "./scene.ts";

export type GmmView = View<Options, Scene>;

export function drawMixture(pen: Pen, view: GmmView): void {
  const { points, fit, equal } = view.scene;
  const frame = drawPlane(pen, view, points, { grid: "none", equal });
  if (fit?.field) {
    const values = view.mix((scene) => scene.fit?.field?.values ?? []);
    const isStill = values === fit.field.values;
    drawDensity(frame, isStill ? fit.field : withContours({ grid: fit.field.grid, values }));
  }
  frame.clipped(() => drawPoints(frame, view, points.data));
  letPointsBeEdited(frame, view, points.data);
  if (!fit) return;

  const isSameScale = view.previous.points.ranges === points.ranges;
  const earlier = (isSameScale && view.previous.fit?.components) || [];
  frame.clipped(() => {
    drawComponents(frame, movingComponents(earlier, fit.components, view.t), equal);
    if (equal && hasNotice(fit.state, "covariance-floor")) ringCollapsed(frame, fit);
  });
  dragComponents(
    frame,
    view,
    fit.components,
    (k, change, axis) => {
      const reshaped =
        axis === undefined ? change : allowed(view.options, fit.components[k], change, axis);
      restartFrom(view, fit, k, reshaped);
    },
    equal,
  );
}

function ringCollapsed(frame: Frame, { components }: Fit): void {
  for (const component of components) {
    if (Math.min(...component.radii) * frame.unit > 1) continue;
    const [along, across] = component.radii.map((radius) => REACH * radius + 30 / frame.unit);
    const paint = { stroke: frame.pen.theme.danger, width: 1.5, dash: [4, 3] };
    drawEllipse(frame, { ...component, radii: [along, across] }, paint);
  }
}

export function drawPoints(frame: Frame, view: GmmView, data: Table): void {
  const { scene, previous, options, t } = view;
  const { theme } = frame.pen;
  const colorIn = ({ fit }: Scene, i: number) => colorOf(theme, options, fit, i);
  const isFading = t < 1 && previous.points.data === scene.points.data;
  drawScatter(frame, data, {
    labels: scene.fit?.state.labels ?? scene.fit?.kmeansLabels,
    color: (i) =>
      isFading ? blend([colorIn(previous, i), colorIn(scene, i)], [1 - t, t]) : colorIn(scene, i),
  });
  const probe = scene.fit?.probe;
  if (probe)
    frame.pen.circle(frame.row(data.values, probe.row), 9, { stroke: theme.ink, width: 2 });
}

function colorOf(theme: Theme, options: Options, fit: Fit | null, i: number): string {
  const labels = fit?.state.labels ?? fit?.kmeansLabels;
  if (!fit || !labels) return theme.neutral;
  const { responsibilities, weights } = fit.state;
  if (options.labels === "hard" || !responsibilities) return clusterColor(theme, labels[i]);
  return softColor(theme, responsibilities, weights.length, i);
}

/** An edit starts a new run from the components on screen, coloured at once unless at the start. */
export function letPointsBeEdited(frame: Frame, view: GmmView, data: Table): void {
  const { options, scene } = view;
  const step = Math.min(scene.state.step, 1);
  const stillPainting = options.source === "blank" && options.start.length === 0 && step === 0;
  editPoints(frame, view, data, {
    also: scene.fit && !stillPainting ? { start: rowsOf(scene.fit.components) } : {},
    step,
    click: (row) => view.set({ probe: row === options.probe ? null : row }),
  });
}

/** Enough for a component that had lost every point to compete again. */
const REVIVED_WEIGHT = 0.02;

export function restartFrom(view: GmmView, fit: Fit, k: number, change: Partial<Ellipse>): void {
  const isShared = view.options.covariance === "tied" && !change.center;
  const changed = fit.components.map((component, j): Component => {
    if (j !== k) return isShared ? { ...component, ...change } : component;
    return { ...component, ...change, weight: Math.max(component.weight, REVIVED_WEIGHT) };
  });
  view.set({ start: rowsOf(changed) }, Math.min(fit.state.step, 1));
}

/** The nearest change of shape that the covariance type allows. */
function allowed(
  { covariance }: Options,
  old: Ellipse,
  change: Partial<Ellipse>,
  axis: number,
): Partial<Ellipse> {
  const { radii = old.radii } = change;
  if (covariance === "spherical") return { ...change, radii: [radii[axis], radii[axis]] };
  return covariance === "diagonal" ? { radii } : change;
}
