import type { Pictures } from "../../data/pictures.ts";
import type { Frame } from "../../plot/frame.ts";
import { drawScatter } from "../../plot/marks.ts";
import type { Point } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { Table } from "../../shell/kit.ts";

const BADGE = 10;

/** The points, with each digit's numeral amid its own, moved down if another is in the way. */
export function drawDigits(frame: Frame, points: Table, labels: Pictures["labels"]): void {
  const { pen } = frame;
  const present = new Set(labels);
  drawScatter(frame, points, { labels, alpha: 0.6 });
  if (present.size === 1) return;

  const taken: Point[] = [];
  for (const digit of present) {
    const median = (axis: number) => {
      const along = points.values.filter((_, at) => at % 2 === axis && labels[at >> 1] === digit);
      return along.sort()[along.length >> 1];
    };
    let [x, y] = frame.at(median(0), median(1));
    while (taken.some((other) => Math.hypot(other[0] - x, other[1] - y) < 2 * BADGE + 2)) y += 2;
    taken.push([x, y]);
    const { card, ink } = pen.theme;
    pen.circle([x, y], BADGE, { fill: card, stroke: clusterColor(pen.theme, digit), width: 2.5 });
    pen.text(String(digit), [x, y + 1], { align: "center", size: 13, bold: true, color: ink });
  }
}
