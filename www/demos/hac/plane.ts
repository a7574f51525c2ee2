import { Delaunay } from "d3-delaunay";
import { significant } from "../../plot/format.ts";
import type { Frame } from "../../plot/frame.ts";
import { drawScatter } from "../../plot/marks.ts";
import type { Pen, Point } from "../../plot/pen.ts";
import { blend, clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { drawClusterPlane } from "../shared/any-points.ts";
import { editPoints } from "../shared/points.ts";
import type { Options } from "./options.ts";
import { labelOf, type Scene } from "./scene.ts";

/** Beyond this many, the pairs of average linkage would only make a blot. */
const MOST_PAIRS = 60;
/** The radius of a point with its letter inside. */
const LETTERED = 8;

export function drawClusters(pen: Pen, view: View<Options, Scene>): void {
  const { scene, options } = view;
  const { points, tree, letters, neighbors } = scene;
  const frame = drawClusterPlane(pen, view, points);
  const at = (i: number) => frame.row(points.data.values, i);
  const members = new Map<number, Point[]>();
  tree.holders.forEach((cluster, i) => {
    members
      .set(cluster, members.get(cluster) ?? [])
      .get(cluster)
      ?.push(at(i));
  });

  frame.clipped(() => {
    if (letters || options.linkage !== "single") drawHulls(pen, scene, members);
    if (options.linkage === "single") drawChains(frame, scene);
    const labels = tree.holders.map((cluster) => labelOf(scene, cluster));
    const isComparing = options.neighbors && scene.n > 1;
    const pending = isComparing ? null : drawNextSpan(frame, scene, options, members);
    const { danger, ink, card } = pen.theme;
    if (isComparing) pen.line(neighbors.leaves.map(at), { stroke: danger, width: 2.5 });
    const radius = letters ? LETTERED : undefined;
    drawScatter(frame, points.data, { labels, alpha: 1, radius });
    const places = Array.from(letters ? labels : [], (_, i) => at(i));
    places.forEach(([x, y], i) => {
      const type = { align: "center", bold: true, size: 11, color: card } as const;
      pen.text(letters?.[i] ?? "", [x, y + 0.5], type);
    });
    if (isComparing) writeLength(pen, neighbors.leaves.map(at), neighbors.gap, danger, places);
    if (pending && scene.next) writeLength(pen, pending, scene.next.height, ink, places);
  });
  editPoints(frame, view, points.data, { step: "keep", also: { cut: null } });
}

function drawHulls(pen: Pen, scene: Scene, members: ReadonlyMap<number, Point[]>): void {
  for (const [cluster, places] of [...members].sort((a, b) => b[1].length - a[1].length)) {
    if (places.length < 2) continue;
    const color = clusterColor(pen.theme, labelOf(scene, cluster));
    const tint = blend([pen.theme.card, color], [0.84, 0.16]);
    const hull = new Delaunay(places.flat());
    pen.path((ctx) => hull.renderHull(ctx), {
      fill: tint,
      stroke: tint,
      width: scene.letters ? 28 : 10,
    });
  }
}

/** Each of single linkage's merges was made by one pair of points. */
function drawChains(frame: Frame, scene: Scene): void {
  const { merges, tree, n, state } = scene;
  const holders = [...tree.holders];
  for (let t = 0; t < state.step; t++) {
    holders[n + t] = holders[merges[t].children[0]];
    const stroke = clusterColor(frame.pen.theme, labelOf(scene, holders[n + t]));
    frame.pen.line(spanOf(frame, scene, t), { stroke, width: 1.4 });
  }
}

function spanOf(frame: Frame, { tree }: Scene, t: number): Point[] {
  return [frame.row(tree.spans, 2 * t), frame.row(tree.spans, 2 * t + 1)];
}

/** Draws what the linkage measures for the coming merge, and returns its ends. */
function drawNextSpan(
  frame: Frame,
  scene: Scene,
  { linkage }: Options,
  members: ReadonlyMap<number, Point[]>,
) {
  if (!scene.next) return null;
  const { pen } = frame;
  const stroke = pen.theme.accent;
  const ends = spanOf(frame, scene, scene.state.step);
  const [a, b] = scene.next.children.map((cluster) => members.get(cluster) ?? []);
  if (linkage === "average" && a.length * b.length > 1) {
    const count = Math.min(MOST_PAIRS, a.length * b.length);
    const pair = (k: number): [Point, Point] =>
      count < MOST_PAIRS
        ? [a[k % a.length], b[Math.floor(k / a.length)]]
        : [a[k % a.length], b[k % b.length]];
    pen.segments(
      Array.from({ length: count }, (_, k) => pair(k)),
      { stroke, width: 1.3, alpha: count > 16 ? 0.45 : 0.9 },
    );
    return ends;
  }
  pen.line(ends, { stroke, width: 3 });
  const isPair = linkage !== "ward" || a.length * b.length === 1;
  for (const end of ends)
    pen.circle(end, scene.letters && isPair ? LETTERED + 3.5 : 5.5, {
      fill: pen.theme.card,
      stroke,
      width: 2,
    });
  return ends;
}

/** Beside the middle of a line, on the side that is clearer of the `others`. */
function writeLength(
  pen: Pen,
  ends: Point[],
  length: number,
  color: string,
  others: Point[],
): void {
  const [[x1, y1], [x2, y2]] = ends;
  const angle = Math.atan((y2 - y1) / (x2 - x1)) || 0;
  const [below, above] = [1, -1].map(
    (side): Point => [
      (x1 + x2) / 2 - 29 * side * Math.sin(angle),
      (y1 + y2) / 2 + 21 * side * Math.cos(angle),
    ],
  );
  const room = ([x, y]: Point) => Math.min(30, ...others.map(([u, v]) => Math.hypot(x - u, y - v)));
  const [x, y] = room(above) > room(below) ? above : below;
  const half = pen.measure(significant(length), { bold: true }) / 2;
  const at: Point = [Math.min(x, pen.box.width - half - 11), y];
  pen.text(significant(length), at, { align: "center", bold: true, halo: true, color });
}
