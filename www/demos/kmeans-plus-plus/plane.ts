import { percent, short } from "../../plot/format.ts";
import type { Frame } from "../../plot/frame.ts";
import { drawCenter, drawScatter } from "../../plot/marks.ts";
import { clamp, type Pen } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { drawClusterPlane } from "../shared/any-points.ts";
import { drawClustering } from "../shared/clusters.ts";
import { editPoints } from "../shared/points.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

/** With so few points, each can carry its numbers. */
const FEW = 12;

export function farthestOf({ probabilities }: Scene["now"]["state"]): number {
  return probabilities.reduce((best, chance, i) => (chance > probabilities[best] ? i : best), 0);
}

export function drawPicks(pen: Pen, view: View<Options, Scene>): void {
  const { points, end } = view.scene;
  const frame = drawClusterPlane(pen, view, points);
  if (end) drawClustering(frame, points.data, { ...end.state, trail: end.trail });
  else frame.clipped(() => drawChances(frame, view));

  editPoints(frame, view, points.data, { step: "keep" });
  const handles = pen.targets.find(({ id }) => id === "points");
  if (handles) handles.hover = (move) => view.setHighlight(move?.index ?? null);
}

function drawChances(frame: Frame, view: View<Options, Scene>): void {
  const { pen, box } = frame;
  const { points, now, n, k } = view.scene;
  const { chosen, probabilities, squaredDistances } = now.state;
  const { ink } = pen.theme;
  const at = (i: number) => frame.row(points.data.values, i);

  const chances = view.mix((scene) => scene.now.state.probabilities);
  const whole = Math.min(box.width, 1.4 * box.height) / (n <= FEW ? 12 : 5);
  const radius = (i: number) => whole * Math.sqrt(chances[i]);
  drawScatter(frame, points.data, { labels: now.labels, radius, alpha: 0.5 });
  // A point with almost no chance should still be seen.
  drawScatter(frame, points.data, { labels: now.labels, radius: 0.9 });
  chosen.forEach((row, c) => {
    drawCenter(pen, c, at(row));
  });

  const tag = (i: number, text: string, side: number) => {
    const half = pen.measure(text, { bold: true }) / 2 + 3;
    const x = clamp(at(i)[0], box.x + half, box.x + box.width - half);
    const y = at(i)[1] + side * (Math.max(n <= FEW ? 12 : 4, 1.3 * radius(i)) + 12);
    const type = { align: "center", halo: true, bold: true, color: ink } as const;
    pen.text(text, [x, clamp(y, box.y + 9, box.y + box.height - 9)], type);
  };
  const ring = (i: number, dash?: number[]) =>
    pen.circle(at(i), 1.3 * radius(i) + 3, { stroke: ink, width: 1.3, dash });

  if (n <= FEW) {
    probabilities.forEach((chance, i) => {
      if (chance === 0) return;
      tag(i, percent(chance), -1);
      if (squaredDistances) tag(i, `D² = ${short(squaredDistances[i], 3)}`, 1);
    });
  } else if (view.highlight !== null && view.highlight < n) {
    const i = view.highlight;
    ring(i);
    if (now.labels) pen.line([at(i), at(chosen[now.labels[i]])], { stroke: ink, dash: [4, 3] });
    const distance = squaredDistances ? `D² = ${short(squaredDistances[i], 3)} → ` : "";
    tag(i, distance + percent(probabilities[i], 2), -1);
  } else if (chosen.length > 0 && chosen.length < k) {
    const i = farthestOf(now.state);
    ring(i, [3, 2]);
    const side = at(i)[1] > box.y + box.height / 2 ? 1 : -1;
    tag(i, view.say(strings.farthest, { chance: percent(probabilities[i]) }), side);
  }
}
