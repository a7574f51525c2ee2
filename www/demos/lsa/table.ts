// The small table at one rank, its documents in the plane, and their cosines with the query.
import { fixed, short } from "../../plot/format.ts";
import { drawFrame, extent } from "../../plot/frame.ts";
import { signedColor } from "../../plot/heatmap.ts";
import { largestMagnitude } from "../../plot/image.ts";
import { drawLegend, drawMark } from "../../plot/marks.ts";
import { clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import type { Table, View } from "../../shell/kit.ts";
import { columnOf } from "../shared/flat.ts";
import { cellHandles, clip, drawGrid } from "../shared/grid.ts";
import type { Options } from "./options.ts";
import type { TableScene } from "./scene.ts";
import { strings } from "./strings.ts";

type TableView = View<Options, TableScene>;

/** The mark of a document that shares a word with the query, and of one that does not. */
function markOf({ theme }: Pen, shares: boolean) {
  return shares ? { color: theme.clusters[0], shape: 0 } : { color: theme.clusters[2], shape: 1 };
}

export function drawCounts(
  pen: Pen,
  { scene, say, set, mix, highlight, setHighlight }: TableView,
): void {
  const { theme } = pen;
  const { documents, asked, state } = scene;
  const { terms } = documents;
  const d = terms.length;
  const names = [...documents.names, say(strings.query)];
  const counts = [...documents.counts.values, ...asked];
  const shown = mix(({ table, widened }) => [...table, ...widened]);
  const limit = largestMagnitude(scene.table) || 1;
  const cellAt = drawGrid(pen, pen.box, names, terms);
  const queryRow = names.length - 1;

  counts.forEach((count, at) => {
    const box = inset(cellAt(at), 1);
    const fill = signedColor(theme, 0.7 * clamp(shown[at] / limit, -1, 1));
    pen.rect(box, { fill, stroke: count > 0 ? theme.muted : theme.grid }, 2);
    if (box.width < 17 || box.height < 11) return;
    const isFaint = Math.abs(shown[at]) < 0.025 * limit;
    const text = state.rank && limit < 10 ? fixed(shown[at], 1) : short(shown[at], 2);
    const type = {
      align: "center",
      size: 11,
      color: isFaint ? theme.neutral : theme.ink,
      maxWidth: box.width - 1,
    } as const;
    pen.text(
      isFaint && (state.rank > 0 || count === 0) ? "0" : text,
      [box.x + box.width / 2, box.y + box.height / 2 + 0.5],
      type,
    );
  });
  const row = (i: number) => ({ ...cellAt(i * d), width: d * cellAt(0).width });
  pen.rect(inset(row(queryRow), 0.5), { stroke: theme.accent, width: 2 }, 3);
  if (highlight !== null && highlight < queryRow)
    pen.rect(row(highlight), { stroke: theme.ink }, 3);

  pen.handles({
    id: "cells",
    count: counts.length,
    ...cellHandles(cellAt),
    label: (at) =>
      say(strings.cell, {
        name: names[Math.floor(at / d)],
        term: terms[at % d],
        count: short(counts[at]),
      }),
    hover: (move) => setHighlight(move && Math.floor(move.index / d)),
    click({ index }) {
      const [i, j] = [Math.floor(index / d), index % d];
      if (i === queryRow) {
        const query = terms.filter((_, t) => asked[t] > 0 !== (t === j)).join(" ");
        // No words at all would bring the example back.
        if (query) set({ query });
        return;
      }
      const count = counts[index] >= 2 ? 0 : Math.floor(counts[index]) + 1;
      set(({ edits }) => ({
        edits: [...edits.filter(([a, b]) => a !== i + 1 || b !== j + 1), [i + 1, j + 1, count]],
      }));
    },
  });
}

/** At rank 1 the second score is 0. */
function inPlane({ values, cols }: Table): number[] {
  return cols === 2 ? [...values] : [...values].flatMap((z) => [z, 0]);
}

export function drawDocuments(pen: Pen, { scene, say, mix, highlight }: TableView): void {
  const { theme } = pen;
  const points = Array.from(
    mix(({ scores, queryScores }) => [...inPlane(scores), ...inPlane(queryScores)]),
  );
  const along = (j: number) => extent([0, ...columnOf(points, j)], 0.14);
  const frame = drawFrame(pen, {
    x: { range: along(0), label: "z₁" },
    y: { range: along(1), label: "z₂" },
    equal: true,
  });
  const { names } = scene.documents;
  const [origin, tip] = [frame.at(0, 0), frame.row(points, names.length)];
  const stretch = 1000 / (Math.hypot(tip[0] - origin[0], tip[1] - origin[1]) || 1);
  const far: Point = [
    origin[0] + stretch * (tip[0] - origin[0]),
    origin[1] + stretch * (tip[1] - origin[1]),
  ];
  frame.clipped(() => pen.line([origin, far], { stroke: theme.accent, dash: [5, 4] }));

  names.forEach((name, i) => {
    const at = frame.row(points, i);
    const { color, shape } = markOf(pen, scene.matches[i] > 0);
    const isLit = i === highlight;
    pen.line([origin, at], { stroke: color, alpha: isLit ? 1 : 0.3, width: isLit ? 2 : 1 });
    drawMark(pen, shape, at, isLit ? 6 : 4, { fill: color });
    pen.text(name, [at[0] + 6, at[1] + (i % 2 ? -8 : 8)], {
      color: theme.ink,
      halo: true,
      size: 11,
    });
  });
  pen.arrow(origin, tip, theme.accent, 2.5);
  pen.text(say(strings.query), [tip[0], tip[1] + 20], {
    align: "center",
    color: theme.accent,
    bold: true,
    halo: true,
  });
}

export function drawCosines(
  pen: Pen,
  { scene, say, mix, highlight, setHighlight, narrow }: TableView,
): void {
  const { theme, box } = pen;
  const { names, texts } = scene.documents;
  const keys = [true, false].map((shares) => ({
    ...markOf(pen, shares),
    label: say(shares ? strings.shares : strings.sharesNone),
  }));
  const height = Math.min(22, (box.height - 18) / names.length);
  const size = Math.min(12.5, height);
  const cosines = mix(({ state }) => state.cosines);
  const unit = narrow ? 44 : 0.2 * box.width;
  const zero = box.width - unit - 38;

  names.forEach((name, i) => {
    const y = (i + 0.5) * height;
    const { color, shape } = markOf(pen, scene.matches[i] > 0);
    if (i === highlight)
      pen.rect({ x: 0, y: i * height, width: box.width, height }, { fill: theme.accentWash }, 3);
    drawMark(pen, shape, [5, y], 3.5, { fill: color });
    pen.text(name, [14, y], { size });
    pen.text(clip(pen, texts[i], zero - 42 - 0.3 * unit, { size }), [38, y], {
      size,
      color: theme.ink,
    });
    const bar = {
      x: zero + Math.min(0, unit * cosines[i]),
      y: y - 0.3 * height,
      height: 0.6 * height,
    };
    pen.rect({ ...bar, width: Math.abs(unit * cosines[i]) }, { fill: color, alpha: 0.85 }, 2);
    pen.text(fixed(cosines[i]), [box.width, y], { size, align: "right", color: theme.ink });
  });
  const bottom = names.length * height;
  pen.line(
    [
      [zero, 0],
      [zero, bottom],
    ],
    { stroke: theme.border },
  );
  drawLegend(pen, keys, [0, bottom + 1], box.width);
  pen.area({
    id: "rows",
    box: { ...box, height: bottom - 1 },
    label: say(strings.cosines, { query: scene.query }),
    hover: (move) => setHighlight(move && Math.floor(move.at[1] / height)),
  });
}
