import { toRows } from "../../common/rows.ts";
import type { MixtureParameters, WorkedDensities } from "../../engine/generated/bindings.js";
import { fill } from "../../shell/kit.ts";
import type { Task } from "../shared/worksheet/define.ts";
import {
  IN_SPACE,
  inverseLines,
  lineDensity,
  ON_LINE,
  spaceDensity,
} from "../shared/worksheet/gaussian.ts";
import { entriesOf } from "../shared/worksheet/moments.ts";
import {
  type Grid,
  type GridColumn,
  type Line,
  numberedChooser,
  type Part,
  pointGrid,
  type Working,
} from "../shared/worksheet/page.ts";
import { strings as common } from "../shared/worksheet/strings.ts";
import { equation, fraction, glue, joined, math } from "../shared/worksheet/writer.ts";
import type { Options } from "./index.ts";
import { strings } from "./strings.ts";

interface Known extends Task<Options> {
  mixture: MixtureParameters;
  densities: WorkedDensities;
  /** The chosen one, counted from 0. */
  component: number;
  /** n×K, from the latest E step. */
  r: number[][];
  logLikelihood: number;
}

const TOTAL = "$p(x_i) = \\sum_k \\phi_k\\, \\mathcal N_{ik}$";
const SHARE = "$r_{ik} = \\dfrac{\\phi_k\\, \\mathcal N_{ik}}{p(x_i)}$";
const WEIGHT = ["$n_k = \\sum_i r_{ik}$", "$\\phi_k = n_k / n$"];
const MEAN = "$\\mu_k = \\dfrac{1}{n_k} \\sum_i r_{ik}\\, x_i$";
const VARIANCE = "$\\sigma_k^2 = \\dfrac{1}{n_k} \\sum_i r_{ik} (x_i - \\mu_k)^2$";
const COVARIANCE = [
  "$\\Sigma_k = \\dfrac{1}{n_k} \\sum_i r_{ik}\\, u_i u_i^\\top$",
  "$u_i = x_i - \\mu_k$",
];

function choosers({ points, point, mixture, component }: Known) {
  return [
    numberedChooser("point", common.point, points.length, point),
    numberedChooser("cluster", strings.component, mixture.weights.length, component),
  ];
}

function parameters({ mixture: { weights, means, covariances } }: Known): Grid {
  const d = means[0].length;
  const spreads = entriesOf(d).map(({ j, l }) => ({
    name: `covariance ${j + 1}${l + 1}`,
    head: d === 1 ? "$\\sigma_k^2$" : fill("$\\Sigma_{ {{j}}{{l}} }$", { j: j + 1, l: l + 1 }),
    cells: covariances.map((matrix) => matrix[j][l]),
  }));
  const columns = [
    { name: "component", head: "$k$", cells: weights.map((_, k) => k + 1) },
    { name: "weight", head: "$\\phi_k$", cells: weights, fine: true },
    { name: "mean", head: "$\\mu_k$", cells: means },
  ];
  return { name: "components", title: strings.parameters, columns: [...columns, ...spreads] };
}

function density({ w, points, point: i, component: k, mixture, densities }: Known): Working {
  const [gaussian, covariance] = [densities.components[k], mixture.covariances[k].flat()];
  const left = fill("$\\mathcal N_{ {{i}},{{k}} }$", { i: i + 1, k: k + 1 });
  if (covariance.length === 1) {
    const line = lineDensity(
      w,
      left,
      [points[i][0], mixture.means[k][0], covariance[0]],
      gaussian.densities[i],
    );
    return { title: common.density, formulas: [ON_LINE], lines: [line] };
  }
  const lines = [...inverseLines(w, covariance, gaussian), ...spaceDensity(w, left, gaussian, i)];
  return { title: common.density, formulas: IN_SPACE, lines };
}

function total({ w, point: i, mixture, densities }: Known): Line {
  const terms = densities.components.map((gaussian, k) =>
    fill("$ {{a}} \\cdot {{b}}$", {
      a: w.fine(mixture.weights[k]),
      b: w.fine(gaussian.densities[i]),
    }),
  );
  const line = equation(
    fill("$p(x_{{i}})$", { i: i + 1 }),
    [joined(terms)],
    math(w.fine(densities.totals[i])),
  );
  return { ...line, note: densities.totals[i] === 0 && common.underflow };
}

function likelihood({ w, densities, logLikelihood }: Known, ...first: Line[]): Working {
  const sum = equation("$\\ell$", [w.sum(densities.logTotals)], math(w.number(logLikelihood)));
  const formulas = [...(first.length ? [TOTAL] : []), "$\\ell = \\sum_i \\log p(x_i)$"];
  return { title: strings.likelihood, formulas, lines: [...first, sum] };
}

function totalColumn({ densities }: Known): GridColumn {
  return { name: "density", head: "$p(x_i)$", cells: [...densities.totals], fine: true };
}

function start(known: Known): Part {
  const { points, densities, logLikelihood } = known;
  const columns = densities.components.map((gaussian, k) => ({
    name: `density of component ${k + 1}`,
    head: fill("$\\mathcal N_{i{{k}}}$", { k: k + 1 }),
    cells: [...gaussian.densities],
    fine: true,
  }));
  const logs = {
    name: "log density",
    head: "$\\log p(x_i)$",
    cells: [...densities.logTotals],
    total: logLikelihood,
  };
  return {
    choosers: choosers(known),
    workings: [density(known), likelihood(known, total(known))],
    grids: [
      parameters(known),
      pointGrid(common.density, points, ...columns, totalColumn(known), logs),
    ],
  };
}

function e(known: Known): Part {
  const { w, points, point: i, component: k, densities, r } = known;
  const stage = [
    fraction(w.fine(densities.components[k].weighted[i]), w.fine(densities.totals[i])),
  ];
  const left = fill("$r_{ {{i}},{{k}} }$", { i: i + 1, k: k + 1 });
  const share = equation(left, densities.totals[i] > 0 ? [stage] : [], math(w.fine(r[i][k])));
  const weighted = densities.components.map((gaussian, j) => ({
    name: `weighted density ${j + 1}`,
    head: fill("$\\phi_{{k}}\\, \\mathcal N_{i{{k}}}$", { k: j + 1 }),
    cells: [...gaussian.weighted],
    fine: true,
  }));
  const shares = densities.components.map((_, j) => ({
    ...shareColumn(r, j),
    marked: (row: number) => row === i && j === k,
  }));
  return {
    choosers: choosers(known),
    workings: [
      density(known),
      { title: strings.responsibility, formulas: [TOTAL, SHARE], lines: [total(known), share] },
      likelihood(known),
    ],
    grids: [pointGrid(strings.responsibilities, points, ...weighted, ...shares), parameters(known)],
  };
}

function shareColumn(r: number[][], k: number) {
  const head = fill("$r_{i{{k}}}$", { k: k + 1 });
  return { name: `responsibility ${k + 1}`, head, cells: r.map((row) => row[k]), fine: true };
}

async function m(known: Known): Promise<Part> {
  const { engine, w, points, component: k, mixture, r } = known;
  const d = points[0].length;
  const shares = shareColumn(r, k);
  const moments = await engine.call("workedMoments", points, shares.cells, 0);
  const [index, size] = [{ k: k + 1 }, w.fine(moments.total)];
  const written = shares.cells.map((share) => w.fine(share));
  const counted = [
    equation(fill("$n_{{k}}$", index), [joined(written.map(math))], math(size)),
    equation(
      fill("$\\phi_{{k}}$", index),
      [[math(`${size} / ${points.length}`)]],
      math(w.fine(mixture.weights[k])),
    ),
  ];
  const chooser = choosers(known).slice(1);
  if (moments.total === 0) {
    const lines = [counted[0], { ...counted[1], note: strings.empty }];
    return {
      choosers: chooser,
      workings: [{ title: strings.weight, formulas: WEIGHT, lines }],
      grids: [parameters(known)],
    };
  }

  const overSize = (term: string, values: (i: number) => Record<string, string>) =>
    w.over(moments.total, joined(written.map((a, i) => fill(term, { a, ...values(i) }))));
  const meanSum = overSize("$ {{a}} \\cdot {{b}}$", (i) => ({ b: w.term(points[i]) }));
  const mean = equation(fill("$\\mu_{{k}}$", index), [meanSum], math(w.point(mixture.means[k])));
  const left = fill(d === 1 ? "$\\sigma_{{k}}^2$" : "$\\Sigma_{{k}}$", index);
  const spreadSum =
    d === 1
      ? overSize("$ {{a}}\\, ({{x}} - {{m}})^2$", (i) => ({
          x: w.number(points[i][0]),
          m: w.operand(moments.mean[0]),
        }))
      : [fraction("1", size), w.matrix(moments.scatter)];
  const spread: Line[] = [equation(left, [spreadSum], w.matrix(moments.covariance))];
  const kept = mixture.covariances[k].flat();
  if (
    kept.some(
      (value, at) =>
        Math.abs(value - moments.covariance[at]) > 1e-9 * (kept[0] + kept[kept.length - 1]),
    )
  ) {
    spread.push({ pieces: [strings.floored, glue("$\\;$", left)], result: w.matrix(kept) });
  }

  const products = entriesOf(d).map(({ at, j, l }) => ({
    name: `r*u${j + 1}*u${l + 1}`,
    head: fill(
      d === 1 ? "$r_{i{{k}}} (x_i - \\mu_{{k}})^2$" : "$r_{i{{k}}}\\, u_{i{{j}}} u_{i{{l}}}$",
      { ...index, j: j + 1, l: l + 1 },
    ),
    cells: toRows(moments.products, d * d).map((row) => row[at]),
    total: moments.scatter[at],
  }));
  const terms = {
    name: "r*x",
    head: fill("$r_{i{{k}}}\\, x_i$", index),
    cells: toRows(moments.terms, d),
    total: [...moments.sum],
  };
  return {
    choosers: chooser,
    workings: [
      { title: strings.weight, formulas: WEIGHT, lines: counted },
      { title: common.mean, formulas: [MEAN], lines: [mean] },
      {
        title: d === 1 ? common.variance : common.covariance,
        formulas: d === 1 ? [VARIANCE] : COVARIANCE,
        lines: spread,
      },
    ],
    grids: [
      pointGrid(
        fill(strings.sums, index),
        points,
        { ...shares, total: moments.total },
        terms,
        ...products,
      ),
      parameters(known),
    ],
  };
}

export const steps = { start, e, m };
