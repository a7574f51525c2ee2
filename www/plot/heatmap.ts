import { fixed } from "./format.ts";
import { type Box, inset, type Pen } from "./pen.ts";
import { blend, type Theme } from "./theme.ts";

/** The diverging scale: −1 is fully `negative`, 0 is the card, 1 is fully `positive`. */
export function signedColor(theme: Theme, share: number): string {
  const strength = Math.min(1, Math.abs(share));
  return blend([theme.card, share < 0 ? theme.negative : theme.positive], [1 - strength, strength]);
}

export interface HeatMap {
  box?: Box;
  /** The magnitude that gets the full colour; by default the largest. */
  limit?: number;
  rowLabels?: readonly string[];
  columnLabels?: readonly string[];
  /** Each cell's text, shown where it fits. */
  format?(value: number): string;
  /** The most pixels that a cell may take, each way. */
  largestCell?: number;
}

/** A matrix as coloured, numbered cells; a NaN stays blank. Returns each cell's box. */
export function drawHeatMap(
  pen: Pen,
  { values, cols }: { values: ArrayLike<number>; cols: number },
  { box = pen.box, limit, rowLabels, columnLabels, format = fixed, largestCell = 56 }: HeatMap = {},
): (row: number, column: number) => Box {
  const cells = Array.from(values);
  const rows = cells.length / cols;
  const full = limit ?? Math.max(...cells.filter(Number.isFinite).map(Math.abs));
  const left = rowLabels ? Math.max(...rowLabels.map((label) => pen.measure(label))) + 6 : 0;
  const grid = inset(box, columnLabels ? 17 : 0, 0, 0, left);
  const width = Math.min(largestCell, grid.width / cols);
  const height = Math.min(width, grid.height / rows);
  const cell = (i: number, j: number) => ({
    x: grid.x + j * width,
    y: grid.y + i * height,
    width,
    height,
  });

  const size = Math.min(13, height - 3);
  const fits =
    size >= 9 && cells.every((value) => pen.measure(format(value), { size }) < width - 2);
  cells.forEach((value, at) => {
    if (Number.isNaN(value)) return;
    const place = cell(Math.floor(at / cols), at % cols);
    // Kept short of full strength under a number, so that ink stays legible on it.
    const fill = signedColor(pen.theme, (full ? value / full : 0) * (fits ? 0.6 : 1));
    pen.rect(
      inset(place, width > 8 ? 0.5 : 0),
      { fill, stroke: width > 8 ? pen.theme.grid : undefined },
      2,
    );
    const middle = [place.x + width / 2, place.y + height / 2] as const;
    if (fits) pen.text(format(value), middle, { size, align: "center", color: pen.theme.ink });
  });
  rowLabels?.forEach((label, i) => {
    pen.text(label, [grid.x - 5, grid.y + (i + 0.5) * height], {
      align: "right",
      size: Math.min(12, height),
    });
  });
  columnLabels?.forEach((label, j) => {
    pen.text(label, [grid.x + (j + 0.5) * width, grid.y - 8], { align: "center", maxWidth: width });
  });
  return cell;
}
