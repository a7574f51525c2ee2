import { fixed } from "../../plot/format.ts";
import type { Frame } from "../../plot/frame.ts";
import type { Pen } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { drawClusterPlane } from "../shared/any-points.ts";
import { drawClustering } from "../shared/clusters.ts";
import { editPoints } from "../shared/points.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";

export function drawFit(pen: Pen, view: View<Options, Scene>): void {
  const { scene, options, highlight } = view;
  const { points, state, probe } = scene;
  const frame = drawClusterPlane(pen, view, points);
  drawClustering(frame, points.data, { ...state, spokes: state.k === 1 });
  frame.clipped(() => {
    const row = highlight ?? probe;
    if (row !== null && row < state.labels.length) drawDistances(frame, scene, row);
    if (options.source === "clothing") nameSizes(frame, state.centers);
  });
  editPoints(frame, view, points.data, {
    step: "keep",
    click: (row) => view.set({ probe: row === probe ? null : row }),
  });
}

/** The distances whose means are a and b. */
function drawDistances(frame: Frame, { points, state, silhouette }: Scene, row: number): void {
  if (!silhouette) return;
  const { pen } = frame;
  const { labels } = state;
  const from = frame.row(points.data.values, row);
  for (const k of [silhouette.neighbors[row], labels[row]]) {
    const ends = [...labels.keys()].filter((i) => labels[i] === k);
    // A few points may lie on one line, so there the strokes bow: own cluster down, neighbour up.
    const isFew = labels.length <= 12;
    const bow = isFew ? (k === labels[row] ? 0.9 : -0.45) : 0;
    const trace = (ctx: CanvasRenderingContext2D) => {
      for (const [x, y] of ends.map((i) => frame.row(points.data.values, i))) {
        const sag = bow * Math.abs(x - from[0]);
        ctx.moveTo(...from);
        ctx.quadraticCurveTo((from[0] + x) / 2, (from[1] + y) / 2 + sag, x, y);
      }
    };
    const paint = isFew ? { width: 2 } : { alpha: 0.3 };
    pen.path(trace, { stroke: clusterColor(pen.theme, k), ...paint });
  }
  pen.circle(from, 6, { fill: pen.theme.accent, stroke: pen.theme.ink, width: 1.5 });
}

function nameSizes(frame: Frame, centers: Float64Array): void {
  const { pen } = frame;
  for (let k = 0; k < centers.length / 2; k++) {
    const [x, y] = frame.row(centers, k);
    const name = `${fixed(centers[2 * k], 0)}/${fixed(centers[2 * k + 1], 0)}`;
    pen.text(name, [x + 15, y + 8], { bold: true, halo: true, color: pen.theme.ink, size: 11 });
  }
}
