import { drawColumn } from "../../plot/bars.ts";
import { drawContours, traceContours } from "../../plot/contours.ts";
import { percent, short, subscript } from "../../plot/format.ts";
import { drawFrame, extent, Frame } from "../../plot/frame.ts";
import { drawSignedLegend, largestMagnitude } from "../../plot/image.ts";
import { drawMark, drawScatter } from "../../plot/marks.ts";
import { clamp, contains, inset, type Pen, type Point } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { drawPlane } from "../shared/points.ts";
import { type Options, WIDTHS } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type KernelView = View<Options, Scene>;

const LEVELS = [0.06, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95];
const STAR = 6;
const scoreName = (j: number) => `z${subscript(j + 1)}`;

/** Blue and orange are the contours', so the groups take other colours. */
function groupLook({ theme }: Pen, { points: { labels } }: Scene) {
  const colors = [theme.ink, ...[2, 6, 3, 7, 9].map((k) => theme.clusters[k])];
  return { labels, color: (i: number) => colors[(labels?.[i] ?? 0) % colors.length] };
}

function drawProbe(pen: Pen, at: Point): void {
  drawMark(pen, STAR, at, 7.5, { fill: pen.theme.accent, stroke: pen.theme.ink, width: 1.25 });
}

export function drawInput(pen: Pen, view: KernelView): void {
  const { points, field, scores, state, probe } = view.scene;
  const { theme } = pen;
  const frame = drawPlane(pen, view, points, { grid: "none", box: inset(pen.box, 0, 0, 20, 0) });
  const full = largestMagnitude(scores[state.step]);
  const { x, y } = field.grid;
  const covered = {
    x: frame.x(x[0]),
    y: frame.y(y[1]),
    width: frame.x(x[1]) - frame.x(x[0]),
    height: frame.y(y[0]) - frame.y(y[1]),
  };
  const drawSide = (sign: number, color: string) => {
    const values = field.values.map((z) => (sign * z) / full);
    const side = traceContours({ ...field, values }, LEVELS);
    drawContours(frame, side, { fill: color, alpha: 0.085 });
    drawContours(frame, side, { stroke: color, alpha: 0.4, width: 0.75 });
  };
  pen.layer([frame.key, field.values, full], () =>
    pen.clipped(covered, () => {
      if (!full) return;
      drawSide(1, theme.positive);
      drawSide(-1, theme.negative);
    }),
  );
  const legend = {
    x: frame.box.x,
    y: pen.box.height - 16,
    width: Math.min(220, frame.box.width),
    height: 14,
  };
  drawSignedLegend(pen, legend, [`${scoreName(state.step)} = ${short(-full, 2)}`, short(full, 2)]);
  pen.layer([frame.key, points.data], () =>
    drawScatter(frame, points.data, { ...groupLook(pen, view.scene), radius: 2.4 }),
  );

  const at = frame.row(probe, 0);
  if (view.options.kernel === "gaussian") drawWidth(frame, view, at);
  frame.clipped(() => drawProbe(pen, at));
  pen.handles({
    id: "probe",
    count: 1,
    at: () => at,
    label: () => view.say(strings.probe),
    drag: (move) => view.set({ probe: [frame.invert(move.at)] }),
  });
}

/** The circle of radius σ about the new point: roughly, what the kernel finds similar to it. */
function drawWidth(frame: Frame, view: KernelView, center: Point): void {
  const { pen, box, unit } = frame;
  const { ink, card } = pen.theme;
  const radius = view.options.sigma * unit;
  frame.clipped(() => pen.circle(center, radius, { stroke: ink, dash: [4, 3] }));
  const way = center[0] > box.x + box.width / 2 ? -1 : 1;
  const grip: Point = [center[0] + way * radius, center[1]];
  if (!contains(box, grip)) return;
  pen.circle(grip, 5.5, { fill: card, stroke: ink, width: 1.5 });
  pen.text("σ", [grip[0] + way * 13, grip[1]], {
    align: "center",
    color: ink,
    bold: true,
    halo: true,
  });
  pen.handles({
    id: "width",
    count: 1,
    at: () => grip,
    label: () => view.say(strings.width),
    drag({ at }) {
      const width = Number(
        (Math.hypot(at[0] - center[0], at[1] - center[1]) / unit).toPrecision(3),
      );
      view.set({ sigma: clamp(width, WIDTHS.min, WIDTHS.max) });
    },
  });
}

export function drawScores(pen: Pen, view: KernelView): void {
  const { scores, pair, state } = view.scene;
  const [x, y] = pair.map((j) => ({ range: extent(scores[j], 0.1), label: scoreName(j) }));
  const frame = drawFrame(pen, { x, y, grid: "both" });
  // In shares of each axis, so that points glide between components of any size.
  const values = view.mix((scene) => {
    const ranges = scene.pair.map((j) => extent(scene.scores[j], 0.1));
    return Array.from(scene.points.data.values, (_, at) => {
      const [low, high] = ranges[at % 2];
      return (scene.scores[scene.pair[at % 2]][at >> 1] - low) / (high - low);
    });
  });
  const shares = new Frame(pen, frame.box, { range: [0, 1] }, { range: [0, 1] });
  drawScatter(shares, { values, cols: 2 }, { ...groupLook(pen, view.scene), radius: 2 });
  frame.clipped(() => drawProbe(pen, frame.row(state.probeScores, 0)));
}

export function drawSpectrum(pen: Pen, view: KernelView): void {
  const { ratios, step } = view.scene.state;
  const frame = drawFrame(pen, {
    x: { range: [0.5, ratios.length + 0.5], ticks: Array.from(ratios, (_, j) => j + 1) },
    y: {
      range: [0, 1.1 * ratios[0] || 1],
      format: (share) => percent(share, ratios[0] < 0.03 ? 1 : 0),
    },
  });
  ratios.forEach((ratio, j) => {
    const fill = j === step ? pen.theme.accent : pen.theme.neutral;
    drawColumn(frame, [j + 0.65, j + 1.35], ratio, { fill });
  });
  pen.handles({
    id: "components",
    count: view.scene.last + 1,
    at: (j) => frame.at(j + 1, ratios[j] / 2),
    label: (j) => view.say(strings.component, { j: j + 1 }),
    radius: 20,
    click: ({ index }) => view.set({}, index),
  });
}
