// The mean and the covariance written out, for PCA and the anomaly detector.
import { toRows } from "../../../common/rows.ts";
import type { WorkedMoments } from "../../../engine/generated/bindings.js";
import { fill, type Phrase } from "../../../shell/kit.ts";
import { type Grid, type GridColumn, type Line, pointGrid, type Working } from "./page.ts";
import { strings } from "./strings.ts";
import { equation, joined, math, type Writer } from "./writer.ts";

export const MEAN = "$\\displaystyle \\mu = \\frac1n \\sum_i x_i$";

export function meanWorking(w: Writer, points: number[][], { mean }: WorkedMoments): Working {
  const sum = w.over(points.length, joined(points.map((x) => math(w.term(x)))));
  const line = equation("$\\mu$", [sum], math(w.point(mean)));
  return { title: strings.mean, formulas: [MEAN], lines: [line] };
}

/** The entries on and above the diagonal, with their places in a flat d×d matrix. */
export function entriesOf(d: number, diagonal = false) {
  const all = Array.from({ length: d * d }, (_, at) => ({ at, j: Math.floor(at / d), l: at % d }));
  return all.filter(({ j, l }) => (diagonal ? j === l : j <= l));
}

type Entry = ReturnType<typeof entriesOf>[number];

/** One line for each entry, summed over the centred points. */
export function covarianceLines(
  w: Writer,
  { offsets, covariance, mean }: WorkedMoments,
  divisor: number,
  entries: Entry[],
  symbol: string,
): Line[] {
  const rows = toRows(offsets, mean.length);
  return entries.map(({ at, j, l }) => {
    const square = (row: number[]) => fill("$ {{a}}^2$", { a: w.operand(row[j]) });
    const column = (index: number) => rows.map((row) => row[index]);
    const terms = j === l ? joined(rows.map(square)) : w.dot(column(j), column(l));
    const left = fill(symbol, { j: j + 1, l: l + 1 });
    return equation(left, [w.over(divisor, terms)], math(w.number(covariance[at])));
  });
}

/** The centred points, and the products that these entries of the covariance add up. */
export function centeredGrid(points: number[][], moments: WorkedMoments, entries: Entry[]): Grid {
  const d = points[0].length;
  const product = ({ at, j, l }: Entry): GridColumn => {
    const values = { j: j + 1, l: l + 1 };
    const head: Phrase = j === l ? "$u_{i{{j}}}^2$" : "$u_{i{{j}}}\\, u_{i{{l}}}$";
    return {
      name: `u${j + 1}*u${l + 1}`,
      head: fill(head, values),
      cells: toRows(moments.products, d * d).map((row) => row[at]),
      total: moments.scatter[at],
    };
  };
  const centered = { name: "u", head: "$u_i = x_i - \\mu$", cells: toRows(moments.offsets, d) };
  const title = entries.length ? strings.centered : strings.mean;
  const grid = pointGrid(title, points, centered, ...entries.map(product));
  const [index, x, ...rest] = grid.columns;
  return { ...grid, columns: [index, { ...x, total: [...moments.sum] }, ...rest] };
}
