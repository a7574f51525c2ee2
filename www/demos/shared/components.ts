import { type Contours, drawContours } from "../../plot/contours.ts";
import { betweenEllipses, drawEllipse, type Ellipse, onEllipse } from "../../plot/ellipse.ts";
import type { Frame } from "../../plot/frame.ts";
import { drawCenter } from "../../plot/marks.ts";
import { contains, inset, type Pen, type Point } from "../../plot/pen.ts";
import { blend, clusterColor, type Theme } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import type { Component } from "./mixture.ts";

export const componentStrings = {
  mean: { en: "Mean of component {{k}}", zh: "分量 {{k}} 的均值" },
  axis: { en: "Axis {{j}} of component {{k}}", zh: "分量 {{k}} 的第 {{j}} 条轴" },
  weights: { en: "Weights $\\phi_k$", zh: "权重 $\\phi_k$" },
};

/** Ellipses are drawn this many standard deviations out, where they hold 86% of the probability. */
export const REACH = 2;

export function movingComponents(from: readonly Component[], to: readonly Component[], t: number) {
  if (from.length !== to.length) return to;
  return to.map((end, k): Component => ({ ...end, ...betweenEllipses(from[k], end, t) }));
}

export function drawDensity(frame: Frame, { contours }: { contours: Contours }): void {
  const { ink } = frame.pen.theme;
  frame.pen.layer([frame.key, contours], () =>
    drawContours(frame, contours, { fill: `${ink}07`, stroke: `${ink}24` }),
  );
}

/** Of EM's lower bound, wherever it is drawn. */
export function boundColor({ theme }: Pen): string {
  return clusterColor(theme, 2);
}

/** Point i's colour: its components' colours, blended by its responsibilities. */
export function softColor(
  theme: Theme,
  responsibilities: Float64Array,
  k: number,
  i: number,
): string {
  return blend(theme.clusters, responsibilities.subarray(i * k, (i + 1) * k));
}

/** Handles on the axes need equal scales, or they would not lie where the eye expects. */
export function drawComponents(
  frame: Frame,
  components: readonly Component[],
  withAxes = true,
): void {
  const { pen } = frame;
  const centers = components.map(({ center }) => frame.at(...center));
  components.forEach((component, k) => {
    const color = clusterColor(pen.theme, k);
    // Dashes let a twin beneath show through.
    const dash = centers.slice(0, k).some((other) => coincide(other, centers[k])) ? [9, 9] : [];
    drawEllipse(frame, component, { fill: color, alpha: 0.07 }, REACH);
    drawEllipse(frame, component, { stroke: color, width: 2, dash }, REACH);
  });
  components.forEach((component, k) => {
    for (const axis of withAxes ? [0, 1] : []) {
      const paint = { fill: pen.theme.card, stroke: clusterColor(pen.theme, k), width: 2 };
      pen.circle(axisHandle(frame, component, axis), 4.5, paint);
    }
  });
  drawMeans(pen, centers);
}

function coincide(a: Point, b: Point): boolean {
  return Math.hypot(a[0] - b[0], a[1] - b[1]) < 3;
}

/** Numbered marks. Those that coincide fan out from under the last, which is in its true place. */
export function drawMeans(pen: Pen, centers: readonly Point[]): void {
  centers.forEach(([x, y], k) => {
    const above = centers.slice(k + 1).filter((other) => coincide(other, [x, y])).length;
    drawCenter(pen, k, [x - 18 * above, y]);
  });
}

/** At whichever end of the axis is in view, and never so near the mean as to hide under its mark. */
function axisHandle(frame: Frame, ellipse: Ellipse, axis: number): Point {
  const radius = Math.max(REACH * ellipse.radii[axis], 20 / frame.unit);
  const [near, far] = [0, 0.5].map((turn) =>
    onEllipse(frame, { ...ellipse, radii: [radius, radius] }, axis / 4 + turn),
  );
  return contains(inset(frame.box, -2), near) ? near : far;
}

/** Lets the reader move, stretch and turn the ellipses. */
export function dragComponents(
  frame: Frame,
  { say }: Pick<View<never, never>, "say">,
  components: readonly Component[],
  changed: (k: number, change: Partial<Ellipse>, axis?: number) => void,
  withAxes = true,
): void {
  frame.pen.handles({
    id: "axes",
    count: withAxes ? 2 * components.length : 0,
    at: (index) => axisHandle(frame, components[index >> 1], index % 2),
    label: (index) => say(componentStrings.axis, { k: (index >> 1) + 1, j: (index % 2) + 1 }),
    radius: 11,
    drag({ index, at }) {
      const [k, axis] = [index >> 1, index % 2];
      const { center, radii } = components[k];
      const [dx, dy] = frame.invert(at).map((value, j) => value - center[j]);
      const radius = Math.max(Math.hypot(dx, dy), 2 / frame.unit) / REACH;
      const angle = Math.atan2(dy, dx) - (axis * Math.PI) / 2;
      changed(k, { radii: axis ? [radii[0], radius] : [radius, radii[1]], angle }, axis);
    },
  });
  frame.pen.handles({
    id: "means",
    count: components.length,
    at: (k) => frame.at(...components[k].center),
    label: (k) => say(componentStrings.mean, { k: k + 1 }),
    radius: 12,
    drag: ({ index, at }) => changed(index, { center: frame.invert(at) }),
  });
}
