// The cloud as it is turned onto its components, and then stretched.
import { keepInside } from "../../plot/drag.ts";
import { subscript } from "../../plot/format.ts";
import type { Range } from "../../plot/frame.ts";
import { drawLegend, drawScatter } from "../../plot/marks.ts";
import { inset, type Pen, type Point } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { columnOf, pathOf } from "../shared/flat.ts";
import { drawPlane, editPoints } from "../shared/points.ts";
import { sameData, steady } from "../shared/steady.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type SvdView = View<Options, Scene>;

/** How far the scene's picture has been turned from the data's own axes. */
function turnOf({ stage, found }: Scene): number {
  const [x, y] = found.ofData.vt.values;
  return stage === 0 ? 0 : -Math.atan2(y, x);
}

function turned(values: ArrayLike<number>, angle: number): number[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return Array.from(values, (value, at) =>
    at % 2 ? sin * values[at - 1] + cos * value : cos * value - sin * values[at + 1],
  );
}

/** The outline at two standard deviations. */
function outline({ radii, angle }: Scene["cloud"]["full"]): number[] {
  const around = Array.from({ length: 65 }, (_, i) => (i * Math.PI) / 32);
  return turned(
    around.flatMap((a) => [2 * radii[0] * Math.cos(a), 2 * radii[1] * Math.sin(a)]),
    angle,
  );
}

/** Low and high x, then low and high y. The data's own axes hold still under a drag. */
function windowOf({ stage, points, cloud }: Scene): number[] {
  // The ellipses reach well beyond a handful of points.
  const margin = points.data.values.length <= 24 ? 0.18 : 0.04;
  if (stage === 0)
    return points.ranges.flatMap(([low, high]) =>
      [-margin, 1 + margin].map((t) => low + t * (high - low)),
    );
  const shown = [...cloud.data.values, ...outline(cloud.full)];
  const [x, y] = [0, 1].map((j) => 1.15 * Math.max(...columnOf(shown, j).map(Math.abs)));
  const height = stage === 1 ? 0.6 * (points.ranges[1][1] - points.ranges[1][0]) : 0;
  const [across, up] = [x || 1, Math.max(y, Math.min(height, x)) || x || 1];
  return [-across, across, -up, up];
}

export function drawCloud(pen: Pen, view: SvdView): void {
  const { scene, say } = view;
  const { points, stage, state } = scene;
  const { mix } = steady(view, sameData);
  const edges = mix(windowOf);
  const ranges: [Range, Range] = [
    [edges[0], edges[1]],
    [edges[2], edges[3]],
  ];
  const columns =
    stage === 0 ? points.columns : stage === 1 ? strings.scores : strings.whitenedScores;
  const standardized = stage === 0 && points.standardized;
  const frame = drawPlane(pen, view, { ...points, ranges, columns, standardized });

  const center = mix(({ stage, found }) => (stage === 0 ? found.mean : [0, 0]));
  const placed = (offsets: ArrayLike<number>) => Array.from(offsets, (x, at) => center[at % 2] + x);
  // Mixed with the turn undone, so that the cloud is seen to rotate and not to shrink.
  const moving = (select: (scene: Scene) => ArrayLike<number>) =>
    placed(
      turned(
        mix((each) => turned(select(each), -turnOf(each))),
        mix((each) => [turnOf(each)])[0],
      ),
    );
  const path = (values: number[]) => pathOf(frame, values);

  const { ink, negative, positive } = pen.theme;
  const full = { stroke: negative, width: 2 };
  const diagonal = { stroke: positive, width: 2, dash: [6, 5] };
  frame.clipped(() => {
    const rim = ({ cloud: { full }, stage, found }: Scene) =>
      // A whitened ellipse is a circle, whose own angle means nothing.
      outline({ ...full, angle: stage === 0 ? -turnOf({ ...scene, found, stage: 1 }) : 0 });
    pen.line(path(moving(rim)), { fill: negative, alpha: 0.07 });
    pen.line(path(moving(rim)), full);
    const upright = mix(({ cloud: { covariance } }) =>
      [covariance[0], covariance[3]].map(Math.sqrt),
    );
    pen.line(
      path(placed(outline({ center: [0, 0], radii: [upright[0], upright[1]], angle: 0 }))),
      diagonal,
    );
    drawScatter(
      frame,
      { values: moving(({ cloud }) => cloud.data.values), cols: 2 },
      { color: pen.theme.muted },
    );
  });
  if (state.step > 0) drawDirections(pen, frame.row(center, 0), path(moving(directions)), ink);
  const keys = [
    { label: say(strings.full), color: negative },
    { label: say(strings.diagonal), color: positive, dash: diagonal.dash },
  ];
  drawLegend(pen, keys, [frame.box.x + 8, frame.box.y + 3], 1);
  if (stage === 0) editPoints(frame, view, points.data, { step: "keep" });
}

/** Both components, each as long as the ellipse is along it. */
function directions({ stage, found, cloud }: Scene): number[] {
  const axes = stage === 0 ? found.ofData.vt.values : [1, 0, 0, 1];
  return Array.from(axes, (entry, at) => 2 * cloud.full.radii[at >> 1] * entry);
}

function drawDirections(pen: Pen, center: Point, tips: Point[], color: string): void {
  tips.forEach((tip, j) => {
    const length = Math.hypot(tip[0] - center[0], tip[1] - center[1]);
    if (length < 2) return;
    pen.arrow(center, tip, color, 2.5);
    const beyond = (axis: number) => tip[axis] + (14 * (tip[axis] - center[axis])) / length;
    const type = { color, bold: true, size: 14, halo: true, align: "center" } as const;
    pen.text(`w${subscript(j + 1)}`, keepInside(inset(pen.box, 10), [beyond(0), beyond(1)]), type);
  });
}
