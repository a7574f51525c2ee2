// The charts that help to choose the number of clusters.
import { drawCurve, drawNow, drawRule } from "../../plot/curve.ts";
import { fixed } from "../../plot/format.ts";
import { drawFrame, type Range } from "../../plot/frame.ts";
import { drawMark } from "../../plot/marks.ts";
import { type Box, clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";

type Say = View<never, never>["say"];

const strings = {
  scores: { en: "Silhouette of every point", zh: "每个点的轮廓系数" },
  mean: { en: "mean {{s}}", zh: "平均 {{s}}" },
  needsTwo: { en: "Needs at least two clusters", zh: "至少需要两个簇" },
  peak: { en: "peak", zh: "峰值" },
  axisS: { en: "silhouette s", zh: "轮廓系数 s" },
  chosenK: { en: "Chosen K", zh: "选中的 K" },
  axisK: { en: "number of clusters K", zh: "簇数 K" },
};

export const silhouettesTitle = strings.scores;

export interface AgainstK {
  /** For K = 1, 2, … */
  values: readonly (number | null)[];
  range: Range;
  write(value: number): string;
  k: number;
  choose(k: number): void;
  /** The K to mark as the best. */
  peak?: number | null;
  /** For one of several charts on a canvas. */
  part?: { box: Box; name: string; labeled: boolean };
}

/** A curve against K, on which a click or a drag picks K. */
export function drawAgainstK(pen: Pen, say: Say, chart: AgainstK): void {
  const { values, range, write, k, choose, part, peak } = chart;
  const label = say(strings.axisK);
  const named = (name: string) => (part ? `${part.name}: ${name}` : name);
  const ks = values.map((_, at) => at + 1);
  const frame = drawFrame(pen, {
    x: {
      range: [0.5, ks.length + 0.5],
      ticks: ks,
      label: part?.labeled === false ? undefined : label,
    },
    y: { range },
    box: part?.box,
  });
  drawRule(frame, { x: k }, { stroke: pen.theme.accent });
  drawCurve(frame, ks, values, { dots: 2.5 });

  if (peak && peak !== k) {
    const [x, y] = frame.at(peak, values[peak - 1] ?? 0);
    const color = pen.theme.clusters[2];
    pen.circle([x, y], 5, { stroke: color, width: 2 });
    const isHigh = y < frame.box.y + 14;
    pen.text(say(strings.peak), [x, isHigh ? y + 15 : y - 13], { align: "center", color });
  }

  const value = values[k - 1] ?? null;
  if (value !== null) {
    drawNow(frame, k, value);
    const [x, y] = frame.at(k, value);
    const side = k > 0.8 * ks.length ? -1 : 1;
    const isRising =
      (values[k - 1 + side] ?? value) - value > 0.05 * range[1] && y < frame.y(0) - 20;
    const type = { bold: true, halo: true, color: pen.theme.ink } as const;
    const at: Point = [x + 8 * side, isRising ? y + 12 : Math.max(frame.box.y, y - 11)];
    pen.text(write(value), at, { ...type, align: side < 0 ? "right" : "left" });
  }

  const pick = ({ at }: { at: Point }) =>
    choose(clamp(Math.round(frame.invert(at)[0]), 1, ks.length));
  pen.area({ id: named("k"), box: frame.box, label: named(label), click: pick });
  const now = frame.at(k, value ?? range[0]);
  pen.handles({
    id: named("now"),
    count: 1,
    at: () => now,
    label: () => named(say(strings.chosenK)),
    drag: pick,
    nudge: frame.unit,
  });
}

export interface Silhouettes {
  /** Null with fewer than two clusters. */
  silhouette: { scores: Float64Array; mean: number } | null;
  labels: Int32Array;
  k: number;
  /** The point to outline. */
  marked: number | null;
  faint?(i: number): boolean;
  hover(i: number | null): void;
  click(i: number): void;
}

/** One bar for each point, sorted within its cluster. */
export function drawSilhouettes(pen: Pen, say: Say, chart: Silhouettes): void {
  const { silhouette, labels, k, marked, faint = () => false } = chart;
  const lowest = Math.min(0, ...(silhouette?.scores ?? []));
  const frame = drawFrame(pen, {
    x: { range: [Math.min(-0.2, lowest), 1], label: say(strings.axisS) },
    y: { range: [0, 1], ticks: [] },
  });
  const { ink, border } = pen.theme;
  drawRule(frame, { x: 0 }, { stroke: border, dash: [] });
  if (!silhouette) {
    pen.text(say(strings.needsTwo), frame.at(0.5, 0.5), { align: "center" });
    return;
  }

  const { scores, mean } = silhouette;
  const order = [...labels.keys()].sort((i, j) => labels[i] - labels[j] || scores[j] - scores[i]);
  const box = inset(frame.box, 12, 0, 0, 0);
  const gap = Math.min(4, box.height / (6 * k));
  const thickness = (box.height - gap * (k - 1)) / order.length;
  const bars = order.map((i, place) => {
    const [from, to] = [Math.min(0, scores[i]), Math.max(0, scores[i])].map((s) => frame.x(s));
    const y = box.y + place * thickness + labels[i] * gap;
    return { i, x: from, y, width: Math.max(1, to - from), height: thickness };
  });
  for (let cluster = 0; cluster < k; cluster++) {
    const own = bars.filter(({ i }) => labels[i] === cluster);
    if (own.length === 0) continue;
    const fill = clusterColor(pen.theme, cluster);
    const slit = thickness > 6 ? 1.5 : 0;
    // One path, so that bars thinner than a pixel show no seams.
    for (const isFaint of [true, false]) {
      const some = own.filter(({ i }) => faint(i) === isFaint);
      pen.path(
        (ctx) => {
          for (const { x, y, width, height } of some) ctx.rect(x, y, width, height - slit);
        },
        { fill, alpha: isFaint ? 0.2 : 0.85 },
      );
    }
    drawMark(pen, cluster, [box.x + 4, own[0].y + (own.length * thickness) / 2], 4, { fill });
  }

  drawRule(frame, { x: mean }, { stroke: ink });
  const text = say(strings.mean, { s: fixed(mean, 3) });
  const side = mean > 0.4 ? -1 : 1;
  const type = { bold: true, color: ink, align: side < 0 ? "right" : "left" } as const;
  pen.text(text, [frame.x(mean) + 5 * side, frame.box.y + 2], type);

  const lit = bars.find(({ i }) => i === marked);
  if (lit) pen.rect({ ...lit, height: Math.max(2, thickness) }, { stroke: ink, width: 2 });
  const under = ([, y]: Point) => (bars.find((bar) => bar.y + thickness >= y) ?? bars[0]).i;
  pen.area({
    id: "scores",
    box,
    label: say(strings.scores),
    hover: (move) => chart.hover(move && under(move.at)),
    click: ({ at }) => chart.click(under(at)),
  });
}
