import { fill, type Phrase } from "../../shell/kit.ts";
import type { Task } from "../shared/worksheet/define.ts";
import type { Working } from "../shared/worksheet/page.ts";
import { bracketed, equation, math } from "../shared/worksheet/writer.ts";
import type { Options } from "./index.ts";
import { strings } from "./strings.ts";

export const LETTERS = "abcdefghijkl";

export interface Cluster {
  /** As SciPy numbers it. */
  id: number;
  rows: number[];
  name: string;
}

export interface Stage {
  clusters: Cluster[];
  between(a: Cluster, b: Cluster): number;
}

const RULES = {
  single: ["$D(A \\cup B, C) = \\min(D_{AC},\\, D_{BC})$", "$\\min({{ac}},\\, {{bc}})$"],
  complete: ["$D(A \\cup B, C) = \\max(D_{AC},\\, D_{BC})$", "$\\max({{ac}},\\, {{bc}})$"],
  average: [
    "$D(A \\cup B, C) = \\dfrac{n_A D_{AC} + n_B D_{BC}}{n_A + n_B}$",
    "$\\dfrac{ {{na}} \\cdot {{ac}} + {{nb}} \\cdot {{bc}} }{ {{na}} + {{nb}} }$",
  ],
};
const WARD = "$D(A, B) = \\sqrt{\\dfrac{2\\, n_A n_B}{n_A + n_B}}\\; \\|\\mu_A - \\mu_B\\|$";

export function distanceOf(a: Cluster, b: Cluster): Phrase {
  return fill("$D({{a}}, {{b}})$", { a: a.name, b: b.name });
}

/** ‖x − y‖ with the numbers put in. */
function norm({ w }: Task<Options>, x: readonly number[], y: readonly number[]): Phrase[] {
  const [a, c] = x.map((value) => w.number(value));
  const [b, d] = y.map((value) => w.operand(value));
  if (x.length === 1) return [fill("$|{{a}} - {{b}}|$", { a, b })];
  if (x.length === 2)
    return [fill("$\\sqrt{({{a}} - {{b}})^2 + ({{c}} - {{d}})^2}$", { a, b, c, d })];
  // A root sign cannot wrap.
  return bracketed("$[$", w.squaredDistance(x, y), "$]^{1/2}$");
}

export function pointDistances(task: Task<Options>, { clusters, between }: Stage): Working {
  const { points, point, w } = task;
  const from = clusters[point];
  const lines = clusters.flatMap((to, i) => {
    const stages = [norm(task, points[point], points[i])];
    return i === point
      ? []
      : [equation(distanceOf(from, to), stages, math(w.number(between(from, to))))];
  });
  return { title: strings.between, formulas: ["$D(x, y) = \\|x - y\\|$"], lines };
}

/** The distance from the cluster that `a` and `b` have made to another. */
export async function newRow(
  task: Task<Options>,
  before: Stage,
  now: Stage,
  { a, b, joined, other }: Record<"a" | "b" | "joined" | "other", Cluster>,
): Promise<Working> {
  const { engine, options, points, w } = task;
  const line = (stage: Phrase[]) =>
    equation(distanceOf(joined, other), [stage], math(w.number(now.between(joined, other))));
  if (options.linkage !== "ward") {
    const [formula, filled] = RULES[options.linkage];
    const [ac, bc] = [a, b].map((side) => w.number(before.between(side, other)));
    const stage = fill(filled, { ac, bc, na: a.rows.length, nb: b.rows.length });
    return { title: strings.newRow, formulas: [formula], lines: [line([stage])] };
  }
  const means: number[][] = [];
  for (const { rows } of [joined, other]) {
    const weights = points.map((_, i) => (rows.includes(i) ? 1 : 0));
    means.push([...(await engine.call("workedMoments", points, weights, 0)).mean]);
  }
  const meanLines = [joined, other].map(({ name }, i) =>
    equation(fill("$\\mu_{{name}}$", { name }), [], math(w.point(means[i]))),
  );
  const sizes = { a: joined.rows.length, b: other.rows.length };
  const factor = fill("$\\sqrt{\\dfrac{2 \\cdot {{a}} \\cdot {{b}} }{ {{a}} + {{b}} }}\\;$", sizes);
  const lines = [...meanLines, line([factor, ...norm(task, means[0], means[1])])];
  return { title: strings.newRow, formulas: [WARD], lines };
}
