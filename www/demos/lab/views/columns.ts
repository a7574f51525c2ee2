// A heat map with one line for each of the data's columns, as many as have room.
import { fixed } from "../../../plot/format.ts";
import { signedColor } from "../../../plot/heatmap.ts";
import { drawMark } from "../../../plot/marks.ts";
import { type Box, clamp, inset, type Pen } from "../../../plot/pen.ts";
import { clusterColor } from "../../../plot/theme.ts";
import type { Table, Text } from "../../../shell/kit.ts";
import type { Say } from "../methods/method.ts";
import { clipped } from "./view.ts";

const leftOut = {
  en: "the {{shown}} strongest of {{d}} columns",
  zh: "{{d}} 列中最突出的 {{shown}} 列",
};

const [LEAST_LINE, HEADER, FOOTER] = [14, 20, 16];

export interface ColumnMap {
  box: Box;
  names: readonly Text[];
  /** One row of this is one upright strip of the map. */
  strips: Table;
  /** The magnitude that gets the full colour. */
  limit: number;
  /** By default, the value that gives the colour. */
  text?(strip: number, column: number): string;
}

/** The `most` columns with the largest entries, in their own order. */
function strongestColumns({ values, cols }: Table, most: number): number[] {
  const peaks = new Array(cols).fill(0);
  values.forEach((value, at) => {
    peaks[at % cols] = Math.max(peaks[at % cols], Math.abs(value));
  });
  const ranked = [...peaks.keys()].sort((i, j) => peaks[j] - peaks[i]);
  return ranked.slice(0, Math.max(1, most)).sort((i, j) => i - j);
}

/** Chooses the columns that fit in a box, and says at its foot if some do not. */
export function fitColumns(pen: Pen, say: Say, box: Box, strips: Table): number[] {
  if (strips.cols * LEAST_LINE <= box.height) return [...new Array(strips.cols).keys()];
  const shown = strongestColumns(strips, Math.floor((box.height - FOOTER) / LEAST_LINE));
  const note = say(leftOut, { shown: shown.length, d: strips.cols });
  pen.text(note, [box.x + box.width, box.y + box.height - 7], { align: "right", size: 11 });
  box.height -= FOOTER;
  return shown;
}

/** Returns the box of each strip, whose top `HEADER` pixels are left for its name. */
export function drawColumnMap(pen: Pen, say: Say, map: ColumnMap): Box[] {
  const { names, strips, limit } = map;
  const entry = (strip: number, j: number) => strips.values[strip * strips.cols + j];
  const { text = (strip, j) => fixed(entry(strip, j)) } = map;
  const body = inset(map.box, HEADER, 1, 1, 0);
  const shown = fitColumns(pen, say, body, strips);
  const labels = shown.map((j) => clipped(say(names[j]), 22));
  const left = Math.min(
    0.42 * body.width,
    Math.max(...labels.map((label) => pen.measure(label))) + 8,
  );
  const count = strips.values.length / strips.cols;
  const width = Math.min(110, (body.width - left) / count);
  const height = Math.min(34, body.height / shown.length);

  const boxes = Array.from({ length: count }, (_, strip) => {
    const x = body.x + left + strip * width;
    return { x, y: map.box.y + 1, width, height: HEADER - 1 + height * shown.length };
  });
  const type = { align: "center", color: pen.theme.ink, size: height < 17 ? 11 : 12 } as const;
  shown.forEach((j, line) => {
    const fits = boxes.every((_, strip) => pen.measure(text(strip, j), type) < width - 4);
    const y = body.y + line * height;
    pen.text(labels[line], [body.x + left - 6, y + height / 2], {
      align: "right",
      maxWidth: left - 6,
    });
    boxes.forEach(({ x }, strip) => {
      // Kept short of full strength, so that ink stays legible on it.
      const share = 0.62 * clamp(entry(strip, j) / limit, -1, 1);
      const paint = { fill: signedColor(pen.theme, share), stroke: pen.theme.grid };
      pen.rect(inset({ x, y, width, height }, 0.5), paint, 2);
      if (fits) pen.text(text(strip, j), [x + width / 2, y + height / 2 + 0.5], type);
    });
  });
  return boxes;
}

/** Heads a cluster's strip with its mark, and its name or number where there is room. */
export function drawHeading(pen: Pen, k: number, name: string, { x, y, width }: Box): void {
  const text = [name, String(k + 1)].find((text) => pen.measure(text) + 19 < width) ?? "";
  const left = x + (width - (text ? pen.measure(text) + 13 : 8)) / 2;
  drawMark(pen, k, [left + 4, y + 9], 4, { fill: clusterColor(pen.theme, k) });
  pen.text(text, [left + 13, y + 10], { color: pen.theme.ink });
}
