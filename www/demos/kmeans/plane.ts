import { toRows } from "../../common/rows.ts";
import { significant } from "../../plot/format.ts";
import type { Frame } from "../../plot/frame.ts";
import type { Pen, Point } from "../../plot/pen.ts";
import { blend, clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { drawClusterPlane } from "../shared/any-points.ts";
import { dragCenters, drawClustering, trailOf } from "../shared/clusters.ts";
import { editPoints } from "../shared/points.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";

type KMeansView = View<Options, Scene>;

export function drawKMeans(pen: Pen, view: KMeansView): void {
  const { scene, previous, options, t } = view;
  const { state, points, trace } = scene;
  const frame = drawClusterPlane(pen, view, points);

  const sameData = previous.points.data === points.data;
  const centers = sameData ? view.mix(({ state }) => state.centers) : state.centers;
  const colorIn = ({ state: { labels } }: Scene, i: number) =>
    labels ? clusterColor(pen.theme, labels[i]) : pen.theme.neutral;
  const fading = (i: number) => blend([colorIn(previous, i), colorIn(scene, i)], [1 - t, t]);
  drawClustering(frame, points.data, {
    centers,
    labels: state.labels,
    color: sameData && t < 1 ? fading : undefined,
    trail: trailOf(trace, state.step),
    spokes: true,
  });
  frame.clipped(() => {
    ringSwitchers(frame, scene);
    drawProbe(frame, scene, centers);
  });

  // An edit starts a new run from the centres on screen, assigned at once unless at the start.
  const onScreen = toRows(state.centers);
  const step = Math.min(state.step, 1);
  const stillPainting = options.source === "blank" && options.centers.length === 0 && step === 0;
  editPoints(frame, view, points.data, {
    also: stillPainting ? {} : { centers: onScreen },
    step,
    click: (row) => view.set({ probe: row === options.probe ? null : row }),
  });
  dragCenters(frame, view, onScreen, (moved) => view.set({ centers: moved }, step));
}

function ringSwitchers(frame: Frame, { state, before, points }: Scene): void {
  state.labels?.forEach((label, i) => {
    if (!before?.labels || before.labels[i] === label) return;
    const radius = before.labels.length <= 12 ? 12 : 6.5;
    frame.pen.circle(frame.row(points.data.values, i), radius, {
      stroke: frame.pen.theme.ink,
      alpha: 0.7,
    });
  });
}

function drawProbe(frame: Frame, { probe, points }: Scene, centers: ArrayLike<number>): void {
  if (!probe) return;
  const { pen } = frame;
  const from = frame.row(points.data.values, probe.row);
  const least = Math.min(...probe.distances);
  const ends = Array.from(probe.distances, (_, k) => frame.row(centers, k));
  const towards = ([x, y]: Point, share: number): Point => [
    from[0] + share * (x - from[0]),
    from[1] + share * (y - from[1]),
  ];
  ends.forEach((end, k) => {
    const toEdge = Math.max(0, 1 - 13 / Math.hypot(end[0] - from[0], end[1] - from[1]));
    const paint = probe.distances[k] === least ? { width: 2.5 } : { width: 1.2, dash: [5, 4] };
    pen.line([from, towards(end, toEdge)], { stroke: pen.theme.ink, ...paint });
  });
  pen.circle(from, 6, { fill: pen.theme.accent, stroke: pen.theme.ink, width: 1.5 });
  ends.forEach((end, k) => {
    if (Math.hypot(end[0] - from[0], end[1] - from[1]) < 60) return;
    const type = { align: "center", halo: true, bold: true, color: pen.theme.ink } as const;
    pen.text(significant(probe.distances[k]), towards(end, 0.5), type);
  });
}
