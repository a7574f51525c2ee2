// The map, with a line for each distance that it gets wrong.
import { tickStep } from "d3-array";
import { short } from "../../plot/format.ts";
import { extent, type Frame } from "../../plot/frame.ts";
import { drawLegend, drawMark, type LegendEntry } from "../../plot/marks.ts";
import { type Box, clamp, contains, inset, type Pen, type Point } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { Text, View } from "../../shell/kit.ts";
import { drawBarePlane } from "../shared/bare-plane.ts";
import { columnOf } from "../shared/flat.ts";
import { steady } from "../shared/steady.ts";
import type { Options } from "./options.ts";
import { missOf, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

/** `highlight` is a cell of the table; one on the diagonal stands for its city. */
export type MdsView = View<Options, Scene>;

/** With more points than this, only the one that is pointed at is named and has its lines. */
const MOST_NAMED = 30;
const UNITS: Partial<Record<Options["source"], Text>> = {
  europe: { en: "km", zh: "千米" },
  usa: { en: "miles", zh: "英里" },
  iris: { en: "cm", zh: "厘米" },
};

/** Low and high x, then y. Independent of a drag. */
function windowOf({ reference, classical, state, start }: Scene): number[] {
  const shown = [
    ...reference,
    ...classical.embedding,
    ...(start === "random" ? state.embedding : []),
  ];
  const size = Math.max(...shown.map(Math.abs));
  const along = (j: number) => [...columnOf(shown, j), -size / 9, size / 9];
  return [0, 1].flatMap((j) => extent(along(j), shown.length < 24 ? 0.15 : 0.05));
}

export function drawMap(pen: Pen, view: MdsView): void {
  const { scene, say, highlight } = view;
  const { n, names, labels, pca } = scene;
  const { theme } = pen;
  const { mix } = steady(view, (previous) => previous.names === names);
  const [left, right, bottom, top] = Array.from(mix(windowOf));
  const frame = drawBarePlane(pen, inset(pen.box, 20, 1, 19, 1), [left, right], [bottom, top]);
  drawScale(frame, view);
  const map = mix(({ state }) => state.embedding);
  const at = (i: number) => frame.row(map, i);

  const cell = Math.min(highlight ?? scene.worst, n * n - 1);
  const [a, b] = [Math.floor(cell / n), cell % n];
  const miss = missOf(scene);
  const colorOf = (share: number) => (share < 0 ? theme.negative : theme.positive);
  const taken: Box[] = [];
  frame.clipped(() => {
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < i; j++) {
        if (a === b ? i !== a && j !== a : n > MOST_NAMED) continue;
        const share = miss(i * n + j);
        const alpha = a === b ? 0.25 + 0.75 * Math.abs(share) : 0.6 * Math.abs(share) ** 1.3;
        if (alpha < 0.02) continue;
        pen.line([at(i), at(j)], { stroke: colorOf(share), width: 1 + Math.abs(share), alpha });
      }
    }
    if (a !== b) pen.line([at(a), at(b)], { stroke: colorOf(miss(cell)), width: 3 });
    const radius = n > MOST_NAMED ? 3 : 4;
    for (let i = 0; i < n; i++) {
      if (pca) pen.circle(frame.row(pca, i), radius + 3.5, { stroke: theme.muted });
      const fill = labels ? clusterColor(theme, labels[i]) : theme.ink;
      drawMark(pen, labels?.[i] ?? 0, at(i), radius, { fill, stroke: theme.card });
      taken.push({ x: at(i)[0] - 3, y: at(i)[1] - 3, width: 6, height: 6 });
    }
  });

  const place = labeler(pen, frame.box, taken, pca ? 10 : 7);
  for (const i of new Set([a, b])) place(say(names[i]), at(i), { bold: true, color: theme.ink });
  const [table, drawn] = [scene.table, scene.onMap].map((each) => short(each[cell], 3));
  const values = { a: names[a], b: names[b], table, map: drawn };
  const readout =
    a === b ? strings.fromCity : highlight === null ? strings.worst : strings.compared;
  pen.text(say(readout, values), [1, 9], {
    size: 12.5,
    color: a === b ? theme.muted : colorOf(miss(cell)),
    maxWidth: frame.box.width,
  });
  for (let i = 0; i < n && n <= MOST_NAMED; i++) {
    if (i !== a && i !== b) place(say(names[i]), at(i), { bold: false, color: theme.ink });
  }

  const keys: LegendEntry[] = [
    { label: say(strings.tooLong), color: theme.positive },
    { label: say(strings.tooShort), color: theme.negative },
  ];
  const keyAt: Point = [frame.box.x, pen.box.height - 17];
  drawLegend(pen, keys, keyAt, frame.box.width);
  if (pca) {
    const corner: Point = [frame.box.x + 13, frame.box.y + 13];
    pen.circle(corner, 6, { stroke: theme.muted });
    pen.text(say(strings.pcaKey), [corner[0] + 11, corner[1]], { halo: true });
  }

  pen.handles({
    id: "cities",
    count: n,
    at,
    label: (i) => say(names[i]),
    hover: (move) => view.setHighlight(move && move.index * (n + 1)),
    drag({ index, at: to }) {
      const { embedding } = scene.state;
      const rounded = (i: number) => [0, 1].map((j) => Number(embedding[2 * i + j].toPrecision(5)));
      view.set({ placed: names.map((_, i) => (i === index ? frame.invert(to) : rounded(i))) }, 0);
    },
  });
}

/** The axes mean nothing, so a scale bar stands in for them. */
function drawScale({ pen, box, unit }: Frame, { options, say }: MdsView): void {
  const length = tickStep(0, box.width / unit, 5);
  const [from, y] = [box.x + 10, box.y + box.height - 9];
  const to = from + length * unit;
  pen.line(
    [
      [from, y - 4],
      [from, y],
      [to, y],
      [to, y - 4],
    ],
    { stroke: pen.theme.muted },
  );
  const text = `${short(length)} ${say(UNITS[options.source] ?? "")}`;
  pen.text(text, [(from + to) / 2, y - 9], { align: "center", size: 11 });
}

/** Right, left, above, below, then the corners. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

/** Writes each name on a free side of its point. With none free, only a bold name is written. */
function labeler(pen: Pen, within: Box, taken: Box[], gap: number) {
  const overlaps = (a: Box) => (b: Box) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  return (text: string, [x, y]: Point, style: { bold: boolean; color: string }) => {
    if (!contains(within, [x, y])) return;
    const type = { ...style, size: within.width < 320 ? 10.5 : 12, halo: true };
    const [width, height] = [pen.measure(text, type), type.size];
    const boxes = SIDES.map(([dx, dy]) => ({
      x: clamp(
        x + dx * (width / 2 + (dy ? gap / 2 : gap)) - width / 2,
        within.x + 2,
        within.x + within.width - width - 2,
      ),
      y: clamp(
        y + dy * (height / 2 + gap - 2) - height / 2,
        within.y,
        within.y + within.height - height,
      ),
      width,
      height,
    }));
    const box = boxes.find((box) => !taken.some(overlaps(box))) ?? (style.bold && boxes[2]);
    if (!box) return;
    taken.push(box);
    pen.text(text, [box.x, box.y + height / 2], type);
  };
}
