import { betweenEllipses, drawEllipse } from "../../plot/ellipse.ts";
import { drawLegend, drawScatter } from "../../plot/marks.ts";
import { inset, type Pen, type Point } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { drawPlane } from "../shared/points.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

/** Two columns and one factor: each point, and where the model thinks that it came from. */
export function drawPulls(pen: Pen, view: View<Options, Scene>): void {
  const { scene, previous, say } = view;
  const { plane, points, state, data } = scene;
  if (!plane) return;
  const { negative, positive, neutral, ink, accent } = pen.theme;
  const keys = [
    { label: say(strings.denoised), color: negative, shape: 0 },
    { label: say(strings.projection), color: positive },
  ];
  const box = inset(pen.box, drawLegend(pen, keys, [4, 0], pen.box.width - 4), 0, 0, 0);
  const frame = drawPlane(pen, view, { ...points, ranges: plane.ranges }, { box, grid: "none" });

  const before = previous.data === data && previous.plane;
  const mix = (select: (scene: Scene) => ArrayLike<number>) =>
    before ? view.mix(select) : select(scene);
  const [filled, denoised] = [
    mix(({ model }) => model.filled.values),
    mix(({ model }) => model.denoised.values),
  ];
  // w and −w are the same model, so a change of sign must not be seen as a turn.
  const w = mix(({ state: { loadings } }) => {
    const isFlipped = loadings[0] * state.loadings[0] + loadings[1] * state.loadings[1] < 0;
    return loadings.map((x) => (isFlipped ? -x : x));
  });
  const along = (direction: ArrayLike<number>, length: number): Point =>
    frame.at(state.mean[0] + length * direction[0], state.mean[1] + length * direction[1]);
  const rows = Array.from({ length: filled.length / 2 }, (_, i) => i);
  const joining = (to: ArrayLike<number>) =>
    rows.map((i) => [frame.row(filled, i), frame.row(to, i)] as const);

  frame.clipped(() => {
    const ellipse = before ? betweenEllipses(before.ellipse, plane.ellipse, view.t) : plane.ellipse;
    drawEllipse(frame, ellipse, { fill: negative, alpha: 0.08 }, 2);
    drawEllipse(frame, ellipse, { stroke: negative, width: 1.5, alpha: 0.7 }, 2);
    const far = (2 * frame.box.width) / frame.unit;
    pen.line([along(plane.axis, -far), along(plane.axis, far)], {
      stroke: positive,
      width: 1.2,
      dash: [5, 4],
    });
    if (!scene.errors)
      pen.segments(joining(plane.projections.values), { stroke: positive, alpha: 0.45 });
    pen.segments(joining(denoised), { stroke: negative, alpha: 0.7 });
    const isGuess = (i: number) => Number.isNaN(data.values[2 * i] + data.values[2 * i + 1]);
    drawScatter(
      frame,
      { values: filled, cols: 2 },
      { color: (i) => (isGuess(i) ? accent : neutral) },
    );
    drawScatter(
      frame,
      { values: denoised, cols: 2 },
      { color: negative, radius: rows.length < 12 ? 4.5 : 2.6 },
    );
    for (const side of [1, -1]) {
      pen.arrow(along(w, 0), along(w, side), ink, 2);
      pen.circle(along(w, side), 9, { stroke: ink, fill: accent, alpha: 0.4 });
    }
    const [x, y] = along(w, 1);
    pen.text("w", [x + 10, y - 14], { bold: true, halo: true, size: 14, color: ink });
  });

  pen.handles({
    id: "w",
    count: 2,
    at: (i) => along(w, i ? -1 : 1),
    label: (i) => say(strings.arrow, { w: i ? "−w" : "w" }),
    drag({ at, index }) {
      const offset = (x: number, j: number) => (index ? -1 : 1) * (x - state.mean[j]);
      view.set({ start: frame.invert(at).map((x, j) => Number(offset(x, j).toPrecision(3))) }, 0);
    },
  });
}
