// The classes as they look from their scores.
import type { Separation } from "../../engine/generated/bindings.js";
import { drawColumn } from "../../plot/bars.ts";
import { drawFrame, extent, type Frame } from "../../plot/frame.ts";
import { drawScatter } from "../../plot/marks.ts";
import type { Pen } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { rangesOf } from "../shared/flat.ts";
import type { Options } from "./options.ts";
import type { MapsScene } from "./scene.ts";
import { strings } from "./strings.ts";

/** One translucent histogram for each class. */
export function drawShadow(pen: Pen, { counts, range }: Separation, label?: string): void {
  const [low, high] = extent(range);
  const frame = drawFrame(pen, {
    x: { range: extent(range, 0.03), label },
    y: { range: [0, Math.max(3, ...counts.values)], ticks: "whole" },
  });
  const edge = (bin: number) => low + ((high - low) * bin) / counts.cols;
  counts.values.forEach((count, at) => {
    const [fill, bin] = [clusterColor(pen.theme, Math.floor(at / counts.cols)), at % counts.cols];
    if (count > 0) drawColumn(frame, [edge(bin), edge(bin + 1)], count, { fill, alpha: 0.65 });
  });
}

/** More rings than this would hide the points. */
const MOST_RINGS = 400;

export function ringMistakes(
  frame: Frame,
  { values }: { values: ArrayLike<number> },
  apart: Separation,
) {
  if (apart.mistaken.length > MOST_RINGS) return;
  const radius = values.length <= 24 ? 10 : 5.5;
  for (const i of apart.mistaken) {
    frame.pen.circle(frame.row(values, i), radius, { stroke: frame.pen.theme.ink, alpha: 0.55 });
  }
}

export function drawMap(method: "pca" | "lda", pen: Pen, view: View<Options, MapsScene>): void {
  const { scores, apart } = view.scene.maps[method];
  const name = (j: number) => view.say(strings[`${method}Axis`], { j: j + 1 });
  if (scores.cols === 1) {
    drawShadow(pen, apart, name(0));
    return;
  }
  const [x, y] = rangesOf(scores.values, 0.08, scores.cols).map((range, j) => ({
    range,
    label: name(j),
  }));
  const frame = drawFrame(pen, { x, y, equal: true });
  const at = (i: number) => frame.row(scores.values, i);
  drawScatter(frame, scores, { labels: view.scene.labels });
  ringMistakes(frame, scores, apart);
  if (view.highlight !== null)
    pen.circle(at(view.highlight), 8, { stroke: pen.theme.accent, width: 3 });
  pen.handles({
    id: "points",
    count: view.scene.labels.length,
    at,
    label: (i) => view.say(strings.point, { i: i + 1 }),
    hover: (move) => view.setHighlight(move?.index ?? null),
  });
}
