// What each method makes of the penguins, as layers that can fade in and out of one plane.
import { toRows } from "../../common/rows.ts";
import { drawCells } from "../../plot/cells.ts";
import { drawEllipse, readEllipses } from "../../plot/ellipse.ts";
import { fixed, percent, subscript } from "../../plot/format.ts";
import type { Frame } from "../../plot/frame.ts";
import { drawCenter, drawScatter } from "../../plot/marks.ts";
import type { Pen, Point } from "../../plot/pen.ts";
import { blend, clusterColor } from "../../plot/theme.ts";
import type { Scene } from "./scene.ts";

/** Colours that none of the three clusters has. */
export function axisColor({ theme }: Pen, j: number): string {
  return clusterColor(theme, [6, 3][j]);
}

/** In standard deviations. */
const RINGS = [3, 2.5, 2, 1.5, 1, 0.5];

export function drawHills(frame: Frame, { ellipses }: Scene, strength = 1): void {
  readEllipses(ellipses.values).forEach((ellipse, k) => {
    const color = clusterColor(frame.pen.theme, k);
    for (const scale of RINGS) {
      drawEllipse(frame, ellipse, { fill: color, alpha: strength * (0.16 - 0.032 * scale) }, scale);
    }
  });
}

/** The new axes, with a grid of whole coordinates. */
export function drawAxes(frame: Frame, { axes }: Scene, strength = 1): void {
  const { pen } = frame;
  const directions = toRows(axes.components ?? []);
  const origin = frame.row(axes.mean, 0);
  directions.forEach(([x, y], j) => {
    const [u, v] = directions[1 - j];
    const along = (z: number, aside: number) => frame.at(z * x + aside * u, z * y + aside * v);
    const lines = Array.from(
      { length: 11 },
      (_, i) => [along(-6, i - 5), along(6, i - 5)] as const,
    );
    pen.segments(lines, { stroke: axisColor(pen, j), alpha: 0.22 * strength });
    const color = blend([pen.theme.card, axisColor(pen, j)], [1 - strength, strength]);
    const reach = j === 0 ? 3.1 : 2.3;
    pen.line([along(-reach, 0), origin], { stroke: color, width: 1.5 });
    pen.arrow(origin, along(reach, 0), color, 1.5);
    if (frame.box.width < 200) return;
    const type = { align: "center", halo: true, bold: true, size: 15, color } as const;
    pen.text(`z${subscript(j + 1)}`, along(reach + 0.2, 0), type);
  });
}

export type Method = "label" | "memberships" | "coordinates";

/** The colour that a method gives to penguin `i`. */
export function colorBy(method: Method, { theme }: Pen, scene: Scene, i: number): string {
  if (method === "label") return clusterColor(theme, scene.clusters.labels?.[i] ?? 0);
  if (method === "coordinates") return theme.neutral;
  return blend(theme.clusters, scene.mixture.responsibilities?.subarray(3 * i, 3 * i + 3) ?? []);
}

export function drawThumbnail(frame: Frame, method: Method, scene: Scene): void {
  if (method === "label") drawCells(frame, scene.clusters.centers);
  if (method === "memberships") drawHills(frame, scene);
  if (method === "coordinates") drawAxes(frame, scene);
  const color = (i: number) => colorBy(method, frame.pen, scene, i);
  drawScatter(frame, scene.points.data, { color, radius: 0.8, alpha: 0.7 });
}

function tag(pen: Pen, text: string, [x, y]: Point, color: string): void {
  const type = { align: "center", bold: true, size: 13, color: pen.theme.ink } as const;
  const width = pen.measure(text, type) + 14;
  const pill = { x: x - width / 2, y: y - 10.5, width, height: 21 };
  pen.rect(pill, { fill: pen.theme.card, stroke: color, width: 1.5 }, 10.5);
  pen.text(text, [x, y + 0.5], type);
}

/** The same distance beyond `to`, seen from `from`, whatever lies between them. */
function beyond(from: Point, to: Point, pixels: number): Point {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return [to[0] + 1.25 * pixels * Math.cos(angle), to[1] + pixels * Math.sin(angle)];
}

/** How a method reaches the reader's penguin, which is `at`. */
export function drawCode(frame: Frame, method: Method, scene: Scene, at: Point): void {
  const { pen } = frame;
  const { ink, card } = pen.theme;
  const tie = (ends: Point[], stroke: string, width: number) => {
    pen.line(ends, { stroke: card, width: width + 3 });
    pen.line(ends, { stroke, width });
  };

  if (method === "coordinates") {
    const [origin, shadow] = [frame.row(scene.axes.mean, 0), frame.row(scene.shadow, 0)];
    tie([origin, shadow], axisColor(pen, 0), 6);
    tie([shadow, at], axisColor(pen, 1), 6);
    pen.circle(origin, 4, { fill: ink });
    pen.circle(shadow, 6, { fill: card, stroke: ink, width: 2 });
    const [z1, z2] = scene.state.coordinates;
    const side = z2 < 0 ? 1 : -1;
    const beside: Point = [
      (origin[0] + shadow[0]) / 2 + 40 * side,
      (origin[1] + shadow[1]) / 2 + 22 * side,
    ];
    tag(pen, `z₁ = ${fixed(z1)}`, beside, axisColor(pen, 0));
    tag(pen, `z₂ = ${fixed(z2)}`, beyond(shadow, at, 50), axisColor(pen, 1));
    return;
  }

  const isHard = method === "label";
  const shares = isHard ? scene.state.oneHot : scene.state.memberships;
  const centers = isHard ? scene.clusters.centers : scene.mixture.means;
  shares.forEach((share, k) => {
    const color = clusterColor(pen.theme, k);
    if (share >= 0.005) tie([at, frame.row(centers, k)], color, 1 + 7 * share);
  });
  shares.forEach((share, k) => {
    const center = frame.row(centers, k);
    drawCenter(pen, k, center);
    if (!isHard) tag(pen, percent(share, 0), beyond(at, center, 30), clusterColor(pen.theme, k));
  });
}
