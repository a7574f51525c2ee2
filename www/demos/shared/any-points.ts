// What the clustering demos need to cope with any points, the reader's own included.
import type { Frame, Range } from "../../plot/frame.ts";
import type { Pen } from "../../plot/pen.ts";
import { type Engine, fill, type Phrase, type View } from "../../shell/kit.ts";
import { drawPlane, type PlanePoints } from "./points.ts";

const strings = {
  fewer: {
    en: "The data has only {{k}} distinct {{k|point|points}}, so $K = {{k}}$.",
    zh: "数据中只有 {{k}} 个不同的点，所以取 $K = {{k}}$。",
  },
  stretched: { en: "the axes have different scales", zh: "两轴比例不同" },
};

/** `k`, or the number of distinct rows if that is less: a start needs a row for each centre. */
export function feasibleK(data: { values: ArrayLike<number>; cols: number }, k: number): number {
  const { values, cols } = data;
  const seen = new Set<string>();
  for (let at = 0; at < values.length && seen.size < k; at += cols) {
    seen.add(Array.from({ length: cols }, (_, j) => values[at + j]).join());
  }
  return seen.size;
}

/** Says so if K had to be lowered. */
export function aboutK(k: number, asked: number): Phrase {
  return k < asked ? fill(strings.fewer, { k }) : [];
}

/** Many runs, or work that grows as n², need the worker long before the data is large. */
export function engineFor(engine: Engine, n: number): Engine {
  return n > 600 ? engine.heavy : engine;
}

/** Raw units can differ so much that equal scales would show only a line. */
const MOST_STRETCH = 12;

export function suitsEqualScales(ranges: readonly Range[], mostStretch = MOST_STRETCH): boolean {
  const lengths = ranges.map(([low, high]) => high - low);
  return Math.max(...lengths) < mostStretch * Math.min(...lengths);
}

/** Axes with equal scales, or else with a word to say that they are not. */
export function drawClusterPlane(
  pen: Pen,
  view: Pick<View<never, never>, "say">,
  points: PlanePoints,
): Frame {
  const equal = suitsEqualScales(points.ranges);
  const frame = drawPlane(pen, view, points, { equal, grid: "none" });
  const corner = [frame.box.x + 6, frame.box.y + 10] as const;
  if (!equal) pen.text(view.say(strings.stretched), corner, { size: 11 });
  return frame;
}
