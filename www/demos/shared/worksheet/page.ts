// One step of a worksheet, as plain data: `html.ts` and `picture.ts` show it.
import type { Ellipse } from "../../../plot/ellipse.ts";
import type { Merge } from "../../../plot/tree.ts";
import type { Phrase } from "../../../shell/kit.ts";
import { strings } from "./strings.ts";

/** A formula with the numbers put in. It may wrap between its pieces. */
export interface Line {
  pieces: readonly Phrase[];
  result?: Phrase;
  note?: Phrase | false;
}

export interface Working {
  title: Phrase;
  /** In symbols; side by side where there is room. */
  formulas: readonly Phrase[];
  lines: readonly Line[];
}

/** A list of numbers is a point. */
export type Cell = number | readonly number[] | string | null;

export interface GridColumn {
  /** In an exported file. */
  name: string;
  head: Phrase;
  cells: readonly Cell[];
  total?: Cell;
  /** Which cells stand out, such as the least distance. */
  marked?(row: number): boolean;
  /** Probabilities and densities, whose tiny values are no rounding error. */
  fine?: boolean;
}

export interface Grid {
  /** Of an exported file. */
  name: string;
  title: Phrase;
  /** The first names the rows. */
  columns: readonly GridColumn[];
  /** Each row is a point, which a click chooses. */
  ofPoints?: boolean;
}

export interface Chooser {
  option: "point" | "cluster";
  label: Phrase;
  items: readonly { name: string; value: number }[];
  current: number;
}

type Row = readonly number[];

/** Marks that stand for the text of an option, which a drag rewrites. */
export interface Movable {
  rows: readonly Row[];
  option?: string;
}

export interface Picture {
  names?: readonly string[];
  labels?: ArrayLike<number> | null;
  centers?: Movable;
  probes?: Movable;
  links?: readonly { from: Row; to: Row; cluster?: number; dashed?: boolean }[];
  arrows?: readonly { from: Row; along: Row; name: string }[];
  ellipses?: readonly Ellipse[];
  /** Densities over points on a line. */
  curves?: { x: ArrayLike<number>; heights: readonly Row[] };
  tree?: { merges: readonly Merge[]; leaves: ArrayLike<number>; made: number };
}

export interface Page {
  narration: Phrase;
  next: Phrase;
  choosers?: readonly Chooser[];
  workings: readonly Working[];
  grids: readonly Grid[];
  picture: Picture;
}

/** Chooses among 1 to `count`. `current` is counted from 0, like the index that it comes from. */
export function numberedChooser(
  option: Chooser["option"],
  label: Phrase,
  count: number,
  current: number,
): Chooser {
  const items = Array.from({ length: count }, (_, i) => ({ name: String(i + 1), value: i + 1 }));
  return { option, label, items, current: current + 1 };
}

/** The point whose working the page shows, counted from 0; −1 if it shows none. */
export function chosenPoint({ choosers = [] }: Pick<Page, "choosers">): number {
  return (choosers.find(({ label }) => label === strings.point)?.current ?? 0) - 1;
}

/** A table with a row for each point, which starts with i and x_i. */
export function pointGrid(title: Phrase, points: number[][], ...more: GridColumn[]): Grid {
  const columns: GridColumn[] = [
    { name: "point", head: "$i$", cells: points.map((_, i) => i + 1) },
    { name: "x", head: "$x_i$", cells: points },
  ];
  return { name: "points", title, columns: [...columns, ...more], ofPoints: true };
}

/** What one stage of a worksheet writes. */
export type Part = Pick<Page, "choosers" | "workings" | "grids">;
