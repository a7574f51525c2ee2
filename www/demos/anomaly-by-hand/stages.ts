import type { WorkedDensities, WorkedMoments } from "../../engine/generated/bindings.js";
import { fill } from "../../shell/kit.ts";
import type { Task } from "../shared/worksheet/define.ts";
import {
  IN_SPACE,
  inverseLines,
  lineDensity,
  ON_LINE,
  spaceDensity,
} from "../shared/worksheet/gaussian.ts";
import {
  centeredGrid,
  covarianceLines,
  entriesOf,
  MEAN,
  meanWorking,
} from "../shared/worksheet/moments.ts";
import {
  type Grid,
  type GridColumn,
  numberedChooser,
  type Part,
  pointGrid,
} from "../shared/worksheet/page.ts";
import { strings as common } from "../shared/worksheet/strings.ts";
import { equation, joined, math, TIMES } from "../shared/worksheet/writer.ts";
import type { Options } from "./index.ts";
import { strings } from "./strings.ts";

interface Known extends Task<Options> {
  probes: number[][];
  /** The chosen one, counted from 0. */
  probe: number;
  epsilon: number;
  ddof: 0 | 1;
  d: number;
  perFeature: boolean;
  moments: WorkedMoments;
  /** As fitted, after any floor. */
  covariance: number[][];
  isFloored: boolean;
  densities: WorkedDensities;
  /** Each feature's own density at the probes. */
  factors: Float64Array[];
  flagged: boolean[];
}

const VARIANCE = [
  "$\\displaystyle \\sigma_j^2 = \\frac1n \\sum_i u_{ij}^2$",
  "$\\displaystyle \\sigma_j^2 = \\frac1{n - 1} \\sum_i u_{ij}^2$",
];
const COVARIANCE = [
  "$\\displaystyle \\Sigma_{jl} = \\frac1n \\sum_i u_{ij}\\, u_{il}$",
  "$\\displaystyle \\Sigma_{jl} = \\frac1{n - 1} \\sum_i u_{ij}\\, u_{il}$",
];
const PRODUCT = "$p(x) = \\prod_j \\mathcal N(x_j; \\mu_j, \\sigma_j^2)$";
const RULE = "$p(x) < \\varepsilon$";

function spreadOf({ perFeature, ddof }: Known) {
  return perFeature
    ? { title: common.variances, formulas: [VARIANCE[ddof]] }
    : { title: common.covariance, formulas: [COVARIANCE[ddof]] };
}

function start(known: Known): Part {
  return {
    workings: [
      { title: common.mean, formulas: [MEAN, "$u_i = x_i - \\mu$"], lines: [] },
      { ...spreadOf(known), lines: [] },
      { title: strings.rule, formulas: [RULE], lines: [] },
    ],
    grids: [pointGrid(common.asRead, known.points)],
  };
}

function mean({ w, points, moments }: Known): Part {
  return {
    workings: [meanWorking(w, points, moments)],
    grids: [centeredGrid(points, moments, [])],
  };
}

function covariance(known: Known): Part {
  const { w, points, moments, ddof, d, perFeature, isFloored } = known;
  const entries = entriesOf(d, perFeature);
  const symbol = perFeature ? "$\\sigma_{{j}}^2$" : "$\\Sigma_{ {{j}}{{l}} }$";
  const lines = covarianceLines(w, moments, points.length - ddof, entries, symbol);
  const whole = equation("$\\Sigma$", [], w.matrix(known.covariance.flat()));
  if (!perFeature || isFloored) lines.push({ ...whole, note: isFloored && strings.floored });
  return {
    workings: [{ ...spreadOf(known), lines }],
    grids: [centeredGrid(points, moments, entries)],
  };
}

function probeGrid(
  { probes, densities, factors, perFeature, d }: Known,
  ...more: GridColumn[]
): Grid {
  const parts: GridColumn[] = perFeature
    ? factors.map((values, j) => ({
        name: `p(x${j + 1})`,
        head: fill("$p(x_{{j}})$", { j: j + 1 }),
        cells: [...values],
        fine: true,
      }))
    : [
        {
          name: "squared Mahalanobis distance",
          head: "$\\Delta^2$",
          cells: [...densities.components[0].mahalanobis],
        },
      ];
  const columns = [
    { name: "probe", head: strings.probe, cells: probes.map((_, i) => i + 1) },
    { name: "x", head: "$x$", cells: probes },
    ...(d > 1 ? parts : []),
    { name: "density", head: "$p(x)$", cells: [...densities.totals], fine: true },
    { name: "log density", head: "$\\log p(x)$", cells: [...densities.logTotals] },
  ];
  return { name: "probes", title: strings.densities, columns: [...columns, ...more] };
}

function density(known: Known): Part {
  const { w, probes, probe: i, moments, covariance, densities, factors, perFeature, d } = known;
  const [gaussian] = densities.components;
  const byFeature = factors.map((values, j) => {
    const left = d > 1 ? fill("$p(x_{{j}})$", { j: j + 1 }) : "$p(x)$";
    return lineDensity(w, left, [probes[i][j], moments.mean[j], covariance[j][j]], values[i]);
  });
  const terms = joined(
    factors.map((values) => math(w.fine(values[i]))),
    TIMES,
  );
  const product = equation("$p(x)$", [terms], math(w.fine(densities.totals[i])));
  const working = !perFeature
    ? {
        formulas: IN_SPACE,
        lines: [
          ...inverseLines(w, covariance.flat(), gaussian),
          ...spaceDensity(w, "$p(x)$", gaussian, i),
        ],
      }
    : d > 1
      ? { formulas: [PRODUCT, ON_LINE], lines: [...byFeature, product] }
      : { formulas: [ON_LINE], lines: byFeature };
  return {
    choosers: [numberedChooser("point", strings.probe, probes.length, i)],
    workings: [{ title: common.density, ...working }],
    grids: [probeGrid(known)],
  };
}

function verdict(known: Known): Part {
  const { w, probes, densities, flagged, epsilon } = known;
  const lines = probes.map((x, i) => {
    const values = {
      x: x.map((value) => w.number(value)).join(", "),
      p: w.fine(densities.totals[i]),
      e: w.fine(epsilon),
    };
    const compared = flagged[i] ? "$\\;{=}\\; {{p}} < {{e}}$" : "$\\;{=}\\; {{p}} \\ge {{e}}$";
    const pieces = [fill("$p({{x}})$", values), fill(compared, values)];
    return { pieces, note: flagged[i] ? strings.anomaly : strings.normal };
  });
  const cells = flagged.map(Number);
  const column = {
    name: "anomaly",
    head: strings.verdict,
    cells,
    marked: (i: number) => flagged[i],
  };
  return {
    workings: [{ title: strings.rule, formulas: [RULE], lines }],
    grids: [probeGrid(known, column)],
  };
}

export const stages = { start, mean, covariance, density, verdict };
