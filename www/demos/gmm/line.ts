// The one-dimensional picture: bell curves over points on a line.
import { drawCurve } from "../../plot/curve.ts";
import { fixed } from "../../plot/format.ts";
import { drawFrame, type Frame } from "../../plot/frame.ts";
import { drawCenter, drawLegend } from "../../plot/marks.ts";
import type { Pen, Point } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import { componentStrings } from "../shared/components.ts";
import { drawPoints, type GmmView, letPointsBeEdited, restartFrom } from "./plane.ts";
import { type Fit, LINE_RANGE } from "./scene.ts";
import { strings } from "./strings.ts";

const TOP = 0.5;
/** With more than this many, the responsibilities under the points would overlap. */
const MOST_LABELED = 8;

export function drawLine(pen: Pen, view: GmmView, fit: Fit): void {
  const { theme } = pen;
  const k = fit.components.length;
  const room = 22 + 16 * k;
  const frame = drawFrame(pen, {
    x: { range: LINE_RANGE, label: "x" },
    y: {
      range: [(-TOP * room) / Math.max(room, pen.box.height - 45 - room), TOP],
      ticks: [0, 0.1, 0.2, 0.3, 0.4],
      label: view.say(strings.density),
    },
  });
  const xs = view.mix((scene) => scene.fit?.curves?.x ?? []);
  const parts = Array.from(view.mix((scene) => scene.fit?.curves?.parts.values ?? []));
  const part = (j: number) => parts.slice(j * xs.length, (j + 1) * xs.length);
  const heightAt = (j: number, x: number) =>
    part(j)[Array.from(xs).findIndex((at) => at >= x)] ?? 0;
  const onCurve = (j: number, x: number): Point => frame.at(x, Math.min(0.9 * TOP, heightAt(j, x)));
  const means = view.mix((scene) => scene.fit?.components.map(({ center }) => center[0]) ?? []);
  const deviations = view.mix((scene) => scene.fit?.components.map(({ radii }) => radii[0]) ?? []);
  const shoulder = (j: number) => onCurve(j, means[j] + deviations[j]);
  const data = {
    values: view.scene.points.data.values.map((value, at) => (at % 2 ? 0 : value)),
    cols: 2,
  };

  frame.clipped(() => {
    for (let j = 0; j < k; j++) {
      const color = clusterColor(theme, j);
      const outline = part(j).map((y, i) => frame.at(xs[i], y));
      pen.line([frame.at(LINE_RANGE[0], 0), ...outline, frame.at(LINE_RANGE[1], 0)], {
        fill: color,
        alpha: 0.12,
      });
      pen.line(outline, { stroke: color, width: 2 });
    }
    drawCurve(
      frame,
      xs,
      view.mix((scene) => scene.fit?.curves?.total ?? []),
      { width: 1.3, dash: [4, 3] },
    );
    for (let j = 0; j < k; j++) {
      pen.circle(shoulder(j), 4.5, { fill: theme.card, stroke: clusterColor(theme, j), width: 2 });
      drawCenter(pen, j, onCurve(j, means[j]));
    }
    drawPoints(frame, view, data);
    writeResponsibilities(frame, fit, data.values);
  });
  const key = { label: view.say(strings.mixtureDensity), color: theme.ink, dash: [4, 3] };
  drawLegend(pen, [key], [frame.box.x + 8, frame.box.y], frame.box.width);

  letPointsBeEdited(frame, view, data);
  pen.handles({
    id: "deviations",
    count: k,
    at: shoulder,
    label: (j) => view.say(strings.deviation, { k: j + 1 }),
    drag({ index, at }) {
      const deviation = Math.max(0.1, frame.invert(at)[0] - means[index]);
      restartFrom(view, fit, index, { radii: [deviation, deviation] });
    },
  });
  pen.handles({
    id: "means",
    count: k,
    at: (j) => onCurve(j, means[j]),
    label: (j) => view.say(componentStrings.mean, { k: j + 1 }),
    drag: ({ index, at }) => restartFrom(view, fit, index, { center: [frame.invert(at)[0], 0] }),
  });
}

function writeResponsibilities(frame: Frame, { state }: Fit, points: Float64Array): void {
  const { pen } = frame;
  const k = state.weights.length;
  if (points.length / 2 > MOST_LABELED) return;
  state.responsibilities?.forEach((r, at) => {
    const [x, y] = frame.row(points, Math.floor(at / k));
    const type = { align: "center", bold: true, color: clusterColor(pen.theme, at % k) } as const;
    pen.text(fixed(r, frame.unit < 40 ? 2 : 3), [x, y + 21 + 16 * (at % k)], type);
  });
}
