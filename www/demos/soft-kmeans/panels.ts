import { toRows } from "../../common/rows.ts";
import { drawCurve, drawNow, drawRule } from "../../plot/curve.ts";
import { fixed } from "../../plot/format.ts";
import { drawFrame, extent, type Frame } from "../../plot/frame.ts";
import { drawImage } from "../../plot/image.ts";
import { drawScatter } from "../../plot/marks.ts";
import { clamp, type Pen } from "../../plot/pen.ts";
import { blend, channels, clusterColor } from "../../plot/theme.ts";
import type { Panel, View } from "../../shell/kit.ts";
import { dragCenters, drawClustering } from "../shared/clusters.ts";
import { drawMeans, softColor } from "../shared/components.ts";
import { drawPlane } from "../shared/points.ts";
import { EPSILONS, type Options, type Scene, SWEEP } from "./scene.ts";
import { strings } from "./strings.ts";

type SoftView = View<Options, Scene>;

export const panels: Record<string, Panel<Options, Scene>> = {
  soft: { title: strings.soft, draw: drawSoft },
  hard: { title: strings.hard, draw: drawHard },
  sweep: { title: strings.sweep, draw: drawSweep },
  gap: {
    content: ({ scene }) => [
      { stat: strings.gap, value: fixed(scene.gap, 4) },
      { text: strings.hint, quiet: true },
    ],
  },
};

function drawSoft(pen: Pen, view: SoftView): void {
  const { scene, previous, options, t } = view;
  const { state, points } = scene;
  const frame = drawPlane(pen, view, points, { grid: "none" });
  const centers = view.mix(({ state }) => state.centers);
  const colorIn = ({ state: { responsibilities, centers } }: Scene, i: number) =>
    responsibilities
      ? softColor(pen.theme, responsibilities, centers.length / 2, i)
      : pen.theme.neutral;
  const from = previous.points.data === points.data ? previous : scene;
  frame.clipped(() => {
    const shares = view.mix(({ territory }) => territory.shares);
    pen.layer([frame.key, shares], () => drawTerritory(frame, scene.territory, shares));
    const color = (i: number) =>
      t < 1 ? blend([colorIn(from, i), colorIn(scene, i)], [1 - t, t]) : colorIn(scene, i);
    drawScatter(frame, points.data, { labels: state.labels, color });
    const places = Array.from({ length: scene.k }, (_, k) => frame.row(centers, k));
    for (const [k, at] of places.entries()) {
      const stroke = clusterColor(pen.theme, k);
      pen.circle(at, Math.sqrt(options.epsilon) * frame.unit, { stroke, width: 1.5 });
    }
    drawMeans(pen, places);
  });
  restartOnDrag(frame, view, state.centers);
}

/** How strongly a centre tints the ground that it wins outright. */
const TINT = 0.2;

/** The soft counterpart of Voronoi cells: the tint fades where centres share the ground. */
function drawTerritory(
  frame: Frame,
  { k, grid }: Scene["territory"],
  shares: ArrayLike<number>,
): void {
  const { x, y, size } = grid;
  const { card, clusters } = frame.pen.theme;
  const [ground, ...colors] = [card, ...clusters].map(channels);
  const values = new Float32Array(3 * size * size);
  for (let cell = 0; cell < size * size; cell++) {
    for (let c = 0; c < 3; c++) values[3 * cell + c] = ground[c];
    for (let j = 0; j < k; j++) {
      const share = shares[cell * k + j];
      const tint = TINT * share * share * share;
      for (let c = 0; c < 3; c++) values[3 * cell + c] += tint * (colors[j][c] - ground[c]);
    }
  }
  const side = (x[1] - x[0]) * frame.unit;
  const box = { x: frame.x(x[0]), y: frame.y(y[1]), width: side, height: side };
  drawImage(frame.pen, { values, width: size, height: size }, box, { tone: "rgb", smooth: true });
}

function drawHard(pen: Pen, view: SoftView): void {
  const { points, hard } = view.scene;
  const frame = drawPlane(pen, view, points, { grid: "none" });
  drawClustering(frame, points.data, {
    centers: view.mix(({ hard }) => hard.state.centers),
    labels: hard.state.labels,
  });
  restartOnDrag(frame, view, hard.state.centers);
}

/** Both runs start again, from the centres on the side that is dragged. */
function restartOnDrag(frame: Frame, view: SoftView, centers: Float64Array): void {
  const step = Math.min(view.scene.state.step, 1);
  dragCenters(frame, view, toRows(centers), (moved) => view.set({ centers: moved }, step));
}

function drawSweep(pen: Pen, { scene, options, say, set }: SoftView): void {
  const frame = drawFrame(pen, {
    x: { range: EPSILONS, log: true, ticks: [0.001, 0.01, 0.1, 1, 10] },
    y: { range: [0, extent([0, 1, scene.finalGap, ...scene.sweep], 0.08)[1]] },
  });
  // The curve is bent through the present ε, so that its dot always lies on it.
  const measured = [
    ...SWEEP.map((epsilon, i) => [epsilon, scene.sweep[i]]),
    [options.epsilon, scene.finalGap],
  ];
  measured.sort(([a], [b]) => a - b);
  drawRule(frame, { x: options.epsilon });
  drawCurve(
    frame,
    measured.map(([epsilon]) => epsilon),
    measured.map(([, gap]) => gap),
  );
  drawNow(frame, options.epsilon, scene.finalGap);
  pen.handles({
    id: "epsilon",
    count: 1,
    at: () => frame.at(options.epsilon, scene.finalGap),
    label: () => say("ε"),
    radius: 20,
    cursor: "ew-resize",
    drag: ({ at }) =>
      set({ epsilon: clamp(Number(frame.invert(at)[0].toPrecision(2)), ...EPSILONS) }),
  });
}
