// The small picture beside a worksheet. A drag rewrites the typed text, in round numbers.
import { tickStep } from "d3-array";
import { drawEllipse } from "../../../plot/ellipse.ts";
import { drawFrame, extent, type Frame, type Range } from "../../../plot/frame.ts";
import { drawCenter, drawMark } from "../../../plot/marks.ts";
import type { Pen, Point } from "../../../plot/pen.ts";
import { clusterColor } from "../../../plot/theme.ts";
import { drawTree, placeNodes } from "../../../plot/tree.ts";
import type { Text, View } from "../../../shell/kit.ts";
import { centerName } from "../clusters.ts";
import { chosenPoint, type Movable, type Page } from "./page.ts";
import { withPoint } from "./parse.ts";
import { strings } from "./strings.ts";

interface Drawn {
  points: number[][];
  page: Page;
}
export type PictureView = View<Record<string, unknown>, Drawn>;

const probeName = { en: "Probe {{k}}", zh: "探针 {{k}}" };

/** The axes hold still for as long as the boxes hold only what dragging has put there. */
const held = new WeakMap<object, { ranges: Range[]; texts: Set<unknown> }>();

function holdRanges(pen: Pen, { scene, options }: PictureView) {
  const { centers, probes, ellipses = [], curves } = scene.page.picture;
  const texts = ["points", centers?.option, probes?.option].flatMap((key) =>
    key ? [options[key]] : [],
  );
  const kept = held.get(pen.ctx);
  if (kept && kept.texts.size > 0 && texts.every((text) => kept.texts.has(text)))
    return { ...kept, now: texts };
  const reaches = ellipses.flatMap(({ center: [x, y], radii: [r] }) => [
    [x - 0.7 * r, y - 0.7 * r],
    [x + 0.7 * r, y + 0.7 * r],
  ]);
  const rows = [...scene.points, ...(centers?.rows ?? []), ...(probes?.rows ?? []), ...reaches];
  const ranges = [0, 1].map((j) =>
    extent(
      rows.map((row) => row[j] ?? 0),
      curves ? 0.35 : 0.18,
    ),
  );
  const fresh = { ranges, texts: new Set<unknown>() };
  held.set(pen.ctx, fresh);
  return { ...fresh, now: texts };
}

export function drawPicture(pen: Pen, view: PictureView): void {
  const { points, page } = view.scene;
  const point = chosenPoint(page);
  const {
    names,
    labels,
    centers,
    probes,
    links = [],
    arrows = [],
    ellipses = [],
    curves,
  } = page.picture;
  const { theme } = pen;
  const d = points[0].length;
  const { ranges, texts, now } = holdRanges(pen, view);
  const peak = Math.max(...(curves?.heights.flat() ?? [0])) || 1;
  const frame = drawFrame(pen, {
    x: { range: ranges[0], label: d > 2 ? view.say(strings.firstTwo) : undefined },
    y: d > 1 ? { range: ranges[1] } : { range: [-0.1 * peak, 1.1 * peak], ticks: [] },
    equal: d > 1,
    grid: "both",
  });
  // On a line, centres and probes float above the points, which they would otherwise hide.
  const base = frame.box.y + frame.box.height * (curves ? 11 / 12 : 0.68);
  const at = (row: readonly number[], lift = 0): Point =>
    d > 1 ? frame.at(row[0], row[1]) : [frame.x(row[0]), base - lift];
  const lift = Math.min(44, 0.42 * frame.box.height);
  const colorOf = (k = -1) => (k < 0 ? theme.neutral : clusterColor(theme, k));
  const centerAt = (centers?.rows ?? []).map((row) => at(row, lift));

  frame.clipped(() => {
    if (d === 1)
      pen.line(
        [
          [frame.box.x, base],
          [frame.box.x + frame.box.width, base],
        ],
        { stroke: theme.border },
      );
    curves?.heights.forEach((heights, k) => {
      pen.line(
        heights.map((y, i) => frame.at(curves.x[i], y)),
        { stroke: colorOf(k), width: 2 },
      );
    });
    ellipses.forEach((ellipse, k) => {
      drawEllipse(frame, ellipse, { fill: colorOf(k), alpha: 0.1 });
      drawEllipse(frame, ellipse, { stroke: colorOf(k), width: 1.5 });
    });
    for (const { from, to, cluster, dashed } of links) {
      const paint = {
        stroke: colorOf(cluster),
        width: dashed ? 1.2 : 2,
        dash: dashed ? [4, 3] : [],
      };
      pen.line([at(from), at(to, centers ? lift : 0)], paint);
    }
    const length = 0.36 * Math.min(frame.box.width, frame.box.height);
    arrows.forEach(({ from, along: [dx, dy = 0], name }, j) => {
      const [x, y] = at(from);
      const tip = (reach: number): Point => [x + reach * dx, y - reach * dy];
      pen.line([tip(-999), tip(999)], { stroke: colorOf(j), alpha: 0.35 });
      pen.arrow([x, y], tip(length), colorOf(j));
      pen.text(name, tip(length + 10), {
        align: "center",
        bold: true,
        halo: true,
        color: colorOf(j),
      });
    });
  });
  points.forEach((row, i) => {
    const label = labels?.[i] ?? -1;
    if (i === point) pen.circle(at(row), 9.5, { stroke: theme.link, width: 2 });
    drawMark(pen, Math.max(0, label), at(row), 5, { fill: colorOf(label), stroke: theme.card });
    // Equal points share one caption.
    const twins = points.flatMap((other, j) => (String(other) === String(row) ? [j] : []));
    if (twins[0] !== i) return;
    const [x, y] = at(row);
    const caption = twins.map((j) => names?.[j] ?? j + 1).join(",");
    const place: Point = d > 1 ? [x + 11, y - 10] : [x, y + (curves ? -17 : 17)];
    pen.text(caption, place, { align: d > 1 ? "left" : "center", halo: true, color: theme.ink });
  });
  centerAt.forEach((place, k) => {
    drawCenter(pen, k, place);
  });
  probes?.rows.forEach((row, i) => {
    const place = at(row, lift);
    drawMark(pen, 3, place, 9, { fill: theme.accent, stroke: theme.ink });
    pen.text(String(i + 1), place, { align: "center", bold: true, color: theme.card });
  });

  const step = roundStep(frame);
  const choosable = probes?.option ?? "points";
  const movable = ({ rows, option }: Movable, name: Text, raised: number) =>
    option &&
    pen.handles({
      id: option,
      count: rows.length,
      at: (i) => at(rows[i], raised),
      label: (i) => view.say(name, { i: i + 1, k: i + 1 }),
      nudge: step * frame.unit,
      click: option === choosable ? ({ index }) => view.set({ point: index + 1 }) : undefined,
      drag({ index, at: pixel }) {
        const rounded = (value: number) =>
          Number((Math.round(value / step) * step).toPrecision(12));
        const moved = frame.invert(pixel).slice(0, d).map(rounded);
        const text = withPoint(String(view.options[option]), d, index, moved);
        for (const known of [...now, text]) texts.add(known);
        view.set({ [option]: text }, "keep");
      },
    });
  movable({ rows: points, option: "points" }, strings.pointName, 0);
  if (centers) movable(centers, centerName, lift);
  if (probes) movable(probes, probeName, lift);
}

/** 1, 2 or 5 times a power of ten, about six pixels long. */
function roundStep({ xAxis, box }: Frame): number {
  return tickStep(...xAxis.range, box.width / 6);
}

export function drawDendrogram(pen: Pen, { scene }: PictureView): void {
  const { tree, names = [] } = scene.page.picture;
  if (!tree) return;
  const { merges, leaves, made } = tree;
  const { theme } = pen;
  const frame = drawFrame(pen, {
    x: {
      range: [-0.5, leaves.length - 0.5],
      ticks: Array.from(leaves, (_, x) => x),
      format: (x) => names[leaves[x]],
    },
    y: { range: [0, 1.05 * (merges.at(-1)?.height || 1)] },
  });
  drawTree(frame, merges, placeNodes(merges, leaves), (t) => {
    if (t >= made) return { stroke: theme.neutral, alpha: 0.5, dash: [3, 3] };
    return { stroke: t === made - 1 ? theme.accent : theme.ink, width: 2 };
  });
}
