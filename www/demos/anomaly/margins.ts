// Each feature alone, along the top and the right edge of a plane: its histogram and its bell.
import { bin } from "d3-array";
import { toRows } from "../../common/rows.ts";
import type { Frame, Range } from "../../plot/frame.ts";
import { inset, type Point } from "../../plot/pen.ts";
import type { Table } from "../../shell/kit.ts";
import { columnOf } from "../shared/flat.ts";
import type { Scene } from "./scene.ts";

/** The depth of the strips. */
export function marginOf({ shown }: Scene, narrow: boolean): number {
  return shown.full || narrow ? 28 : 50;
}

const BINS = 11;

/** Heights are densities, so that a bell can be laid over them. */
export function histogramsOf({ values }: Table, ranges: readonly [Range, Range]) {
  return ranges.map(([low, high], j) => {
    const column = columnOf(values, j);
    const width = (high - low) / BINS;
    const edges = Array.from({ length: BINS - 1 }, (_, i) => low + (i + 1) * width);
    return bin()
      .domain([low, high])
      .thresholds(edges)(column)
      .map(({ x0 = low, x1 = high, length }) => ({
        x0,
        x1,
        density: length / column.length / width,
      }));
  });
}

export function drawMargin(
  frame: Frame,
  scene: Scene,
  j: 0 | 1,
  probe: Point,
  depth: number,
): void {
  const { pen, box } = frame;
  const { negative, ink, accent, neutral, card } = pen.theme;
  const { curve, probeLogDensity } = scene.fits.diagonal.marginals[j];
  const [pairs, bars] = [toRows(curve), scene.histograms[j]];
  const { marginals: isFitted } = scene.shown;
  const peak = Math.max(
    ...bars.map(({ density }) => density),
    ...(isFitted ? pairs.map(([, density]) => density) : []),
  );
  const raised = (pixel: number, density: number): Point => {
    const height = 1 + (depth - 4) * (density / peak || 0);
    return j === 0 ? [pixel, box.y - height] : [box.x + box.width + height, pixel];
  };
  const place = (value: number, density: number) =>
    raised(j === 0 ? frame.x(value) : frame.y(value), density);

  pen.clipped(j === 0 ? inset(box, -depth - 2, 0, 0, 0) : inset(box, 0, -depth - 2, 0, 0), () => {
    for (const { x0, x1, density } of bars) {
      const corners = [place(x0, 0), place(x0, density), place(x1, density), place(x1, 0)];
      pen.line(corners, { fill: neutral, stroke: card, alpha: isFitted ? 0.3 : 0.55 });
    }
    if (isFitted) {
      const bell = pairs.map(([value, density]) => place(value, density));
      pen.line(bell, { fill: negative, alpha: 0.12 });
      pen.line(bell, { stroke: negative, width: 1.5 });
    }
    const top = raised(probe[j], isFitted ? Math.exp(probeLogDensity) : 0);
    pen.line([probe, top], { stroke: ink, dash: [2, 3], alpha: 0.6 });
    pen.circle(top, 3.5, { fill: accent, stroke: ink });
  });
}
