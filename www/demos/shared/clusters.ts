// The picture of a hard clustering, for every demo that shows one.
import { drawCells } from "../../plot/cells.ts";
import type { Frame } from "../../plot/frame.ts";
import { drawCenter, drawMark, drawScatter, type Scatter } from "../../plot/marks.ts";
import type { Point } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { Table, Text, View } from "../../shell/kit.ts";

export const centerName = { en: "Centre {{k}}", zh: "中心 {{k}}" };

export const seedings = {
  "kmeans++": { en: "k-means++ start", zh: "k-means++ 初始化" },
  samples: { en: "Start on samples", zh: "随机样本初始化" },
  uniform: { en: "Start anywhere", zh: "任意位置初始化" },
  farthest: { en: "Farthest first", zh: "最远点初始化" },
};

export interface Clustering extends Scatter {
  centers: ArrayLike<number>;
  /** Where the centres have been, earliest first. */
  trail?: readonly ArrayLike<number>[];
  /** Joins each point to its centre: the distances that J adds up. */
  spokes?: boolean;
}

/** Beyond this many points, spokes only hide the picture. */
const MOST_SPOKES = 1500;

/** Voronoi cells, spokes, points, trails and numbered centres. */
export function drawClustering(frame: Frame, data: Table, clustering: Clustering): void {
  const { pen } = frame;
  const { centers, labels, trail = [], spokes } = clustering;
  const clusters = Array.from({ length: centers.length / 2 }, (_, k) => k);
  frame.clipped(() => {
    drawCells(frame, centers);
    if (spokes && labels && labels.length <= MOST_SPOKES) {
      const pairs = clusters.map((): [Point, Point][] => []);
      for (let i = 0; i < labels.length; i++) {
        pairs[labels[i]].push([frame.row(data.values, i), frame.row(centers, labels[i])]);
      }
      const paint = labels.length <= 30 ? { alpha: 0.7, width: 2 } : { alpha: 0.17 };
      for (const k of clusters)
        pen.segments(pairs[k], { stroke: clusterColor(pen.theme, k), ...paint });
    }
    drawScatter(frame, data, clustering);
    for (const k of clusters) {
      const stops = trail.map((past) => frame.row(past, k));
      const { ink, card } = pen.theme;
      pen.line([...stops, frame.row(centers, k)], { stroke: ink, width: 1.3, dash: [3, 3] });
      for (const stop of stops)
        drawMark(pen, k, stop, 3.2, { fill: card, stroke: ink, width: 1.2 });
    }
    for (const k of clusters) drawCenter(pen, k, frame.row(centers, k));
  });
}

/** Lets the reader drag the centres. `moved` gets all of them, as rows. */
export function dragCenters(
  frame: Frame,
  { say }: Pick<View<never, never>, "say">,
  centers: number[][],
  moved: (centers: number[][]) => void,
): void {
  frame.pen.handles({
    id: "centers",
    count: centers.length,
    at: (k) => frame.at(centers[k][0], centers[k][1]),
    label: (k) => say(centerName, { k: k + 1 }),
    radius: 16,
    drag: ({ index, at }) =>
      moved(centers.map((center, k) => (k === index ? frame.invert(at) : center))),
  });
}

/** The label of the button for the move that follows a phase of k-means. */
export function nextKMeansMove({ phase }: { phase: string }): Text {
  return phase === "assign"
    ? { en: "Move centres", zh: "移动中心" }
    : { en: "Assign points", zh: "分配各点" };
}

/** What a chart's key calls the two moves. */
export const moveKeys = {
  assign: { en: "assign", zh: "分配" },
  update: { en: "update", zh: "更新" },
};

/** Where the centres stood before the latest update. */
export function trailOf<Centers>(trace: readonly { centers: Centers }[], step: number): Centers[] {
  return trace.filter((_, at) => at % 2 === 0 && at < step - 1).map(({ centers }) => centers);
}
