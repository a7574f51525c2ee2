import { toRows } from "../../common/rows.ts";
import { subscript } from "../../plot/format.ts";
import { drawLegend } from "../../plot/marks.ts";
import type { Pen } from "../../plot/pen.ts";
import { type Camera, type Place, Space } from "../../plot/space.ts";
import { blend, clusterColor, type Theme } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { classKeys, withoutUnit } from "../shared/columns.ts";
import { sameData, steady } from "../shared/steady.ts";
import type { Options } from "./options.ts";
import { type Scene, tidy } from "./scene.ts";
import { strings } from "./strings.ts";

export type CloudView = View<Options, Scene>;

/** With more classes than this, a legend would crowd out the cloud. */
const MOST_KEYS = 12;

const times = (place: Place, factor: number) => Array.from(place, (x) => x * factor);

/** The colour of component `j`, in the cloud and in the spectrum. */
export function componentColor(theme: Theme, j: number): string {
  return theme.clusters[[6, 3, 7][j]];
}

export function pointColor(theme: Theme, { points, sheet }: Scene): (i: number) => string {
  if (!sheet) return (i) => clusterColor(theme, points.labels?.[i] ?? 0);
  const stops = [0, 5, 4, 3].map((k) => theme.clusters[k]);
  const weights = (share: number) => stops.map((_, k) => Math.max(0, 1 - Math.abs(3 * share - k)));
  return (i) => blend(stops, weights(sheet.along[i]));
}

/** From where the plane at right angles to the first component is seen as a line. */
export function edgeOn({ found, axes }: Scene): Camera {
  const [x, y] = found[0] ?? axes[0];
  return { yaw: Math.round((Math.atan2(-y, x) * 1800) / Math.PI) / 10, pitch: 0 };
}

export function drawCloud(pen: Pen, view: CloudView): void {
  const { scene, previous, options, say } = view;
  const { found, axes, whole, points } = scene;
  const lengths = toRows(whole.data.values, 3).map((place) => Math.hypot(...place));
  const radius = Math.max(...lengths) * (scene.sheet ? 1.08 : 0.95) || 1;
  const space = new Space(pen, { camera: options, radius });
  space.axes(points.columns.map((column) => withoutUnit(say(column))));

  const size = lengths.length <= 30 ? 4.5 : view.narrow ? 2.2 : 2.8;
  // The cloud as it was stays behind as a ghost, to show how much has gone.
  if (found.length > 0) space.cloud(whole.data.values, () => pen.theme.border, 0.6 * size);
  if (found.length === 1) {
    const color = componentColor(pen.theme, 0);
    const [first, second] = axes.slice(1).map((axis) => times(axis, 0.72 * radius));
    const alpha = previous.found.length === 1 ? 1 : view.t;
    space.disc(first, second, { fill: color, alpha: 0.08 * alpha });
    space.disc(first, second, { stroke: color, alpha: 0.5 * alpha });
  }
  const values = steady(view, sameData).mix(({ left }) => left.data.values);
  space.cloud(values, pointColor(pen.theme, scene), size, points.labels);
  const keys = classKeys(pen, view, points);
  if (keys.length <= MOST_KEYS) drawLegend(pen, keys, [0, 0], 1);

  found.forEach((w, j) => {
    const color = componentColor(pen.theme, j);
    const [tail, tip] = [times(w, -0.85 * radius), times(w, 0.85 * radius)];
    space.line([tail, space.center], { stroke: color, width: 1.5, dash: [5, 4] });
    pen.arrow(space.at(space.center), space.at(tip), color, 2.2);
    space.label(`w${subscript(j + 1)}`, tip, color);
  });
  drawSearch(space, view);
  space.orbit(say(strings.orbit), (turn) => view.set((latest) => turn(latest)));
}

function drawSearch(space: Space, view: CloudView): void {
  const { scene, previous, t } = view;
  const { mix } = steady(view, sameData);
  const { search } = scene.state;
  // A new search appears once the cloud has finished flattening.
  const continues = previous.found.length === scene.found.length;
  if (!search || (!continues && t < 1)) return;
  const { pen } = space;
  const { ink, card, accent } = pen.theme;
  const reach = 0.7 * space.radius;
  const now = Array.from(mix(({ state }) => (state.search ?? search).direction));
  const tip = times(now, reach / (Math.hypot(...now) || 1));
  const past = scene.trail.slice(0, -1).map(({ direction }) => times(direction, reach));
  space.line([...past, tip], { stroke: ink, dash: [3, 3] });
  for (const place of past) pen.circle(space.at(place), 2.8, { fill: card, stroke: ink });
  // Sw has a scale of its own, on which the largest eigenvalue left is a little longer than w.
  const largest = tidy(scene, scene.left.spectrum[0]);
  if (largest > 0 && !search.settled) {
    const product = mix(({ state }) => (state.search ?? search).product);
    const stretched = times(product, (1.25 * reach) / largest);
    pen.arrow(space.at(space.center), space.at(stretched), pen.theme.clusters[2], 3);
    space.label("Sw", stretched, pen.theme.clusters[2]);
  }
  space.line([space.center, times(tip, 0.93)], { stroke: card, width: 6 });
  pen.arrow(space.at(space.center), space.at(tip), accent, 3.5);
  space.label("w", tip, ink);
}
