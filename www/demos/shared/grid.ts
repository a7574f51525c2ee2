// The frame of a small table whose cells the demo draws itself.
import type { Handles } from "../../plot/drag.ts";
import { type Box, inset, type Pen, type Type } from "../../plot/pen.ts";

/** As much of a text as fits, with an ellipsis for the rest. */
export function clip(pen: Pen, text: string, width: number, type: Type = {}): string {
  if (pen.measure(text, type) <= width) return text;
  const letters = [...text].slice(0, 200);
  while (letters.length > 1 && pen.measure(`${letters.join("")}…`, type) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

const TALLEST_ROW = 44;
const LONGEST_LABEL = 56;

/** Labels the rows and columns, upright where they must be. Gives the box of each cell, row by row. */
export function drawGrid(pen: Pen, box: Box, rows: readonly string[], columns: readonly string[]) {
  const widest = (labels: readonly string[]) =>
    Math.min(LONGEST_LABEL, Math.max(...labels.map((label) => pen.measure(label))));
  const left = widest(rows) + 6;
  const width = Math.min(2 * TALLEST_ROW, (box.width - left) / columns.length);
  const upright = widest(columns) > width;
  const grid = inset(box, upright ? widest(columns) + 5 : 17, 0, 0, left);
  const height = Math.min(TALLEST_ROW, grid.height / rows.length);
  rows.forEach((label, i) => {
    const type = { align: "right", size: Math.min(12, height) } as const;
    pen.text(clip(pen, label, LONGEST_LABEL), [grid.x - 5, grid.y + (i + 0.5) * height], type);
  });
  columns.forEach((label, j) => {
    const x = grid.x + (j + 0.5) * width;
    if (upright)
      pen.text(clip(pen, label, LONGEST_LABEL), [x, grid.y - 4], {
        upright,
        size: Math.min(12, width),
      });
    else pen.text(clip(pen, label, width), [x, grid.y - 8], { align: "center" });
  });
  return (at: number): Box => ({
    x: grid.x + (at % columns.length) * width,
    y: grid.y + Math.floor(at / columns.length) * height,
    width,
    height,
  });
}

/** Where the cells of `drawGrid` are, for `pen.handles`. */
export function cellHandles(cellAt: (at: number) => Box): Pick<Handles, "at" | "radius"> {
  const { width, height } = cellAt(0);
  return {
    at: (at) => [cellAt(at).x + width / 2, cellAt(at).y + height / 2],
    radius: Math.hypot(width, height) / 2,
  };
}
