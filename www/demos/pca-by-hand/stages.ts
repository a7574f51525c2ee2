import { toRows } from "../../common/rows.ts";
import type { Characteristic, WorkedMoments, WorkedPca } from "../../engine/generated/bindings.js";
import { fill } from "../../shell/kit.ts";
import type { Task } from "../shared/worksheet/define.ts";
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
  type Line,
  numberedChooser,
  type Part,
  pointGrid,
} from "../shared/worksheet/page.ts";
import { strings as common } from "../shared/worksheet/strings.ts";
import { equation, fraction, glue, joined, math } from "../shared/worksheet/writer.ts";
import type { Options } from "./index.ts";
import { strings } from "./strings.ts";

interface Known extends Task<Options> {
  moments: WorkedMoments;
  pca: WorkedPca;
  directions: number[][];
  ddof: 0 | 1;
  d: number;
}

const COVARIANCE = [
  "$\\displaystyle S_{jl} = \\frac1n \\sum_i u_{ij}\\, u_{il}$",
  "$\\displaystyle S_{jl} = \\frac1{n - 1} \\sum_i u_{ij}\\, u_{il}$",
];
const ERROR = [
  "$\\displaystyle E = \\frac1n \\sum_i \\|x_i - \\hat x_i\\|^2$",
  "$\\displaystyle E = \\frac1{n - 1} \\sum_i \\|x_i - \\hat x_i\\|^2$",
];

function start({ points, ddof }: Known): Part {
  return {
    workings: [
      { title: common.mean, formulas: [MEAN, "$u_i = x_i - \\mu$"], lines: [] },
      { title: common.covariance, formulas: [COVARIANCE[ddof]], lines: [] },
      { title: strings.eigenvectors, formulas: ["$S w = \\lambda w$"], lines: [] },
    ],
    grids: [pointGrid(common.asRead, points)],
  };
}

function mean({ w, points, moments }: Known): Part {
  return {
    workings: [meanWorking(w, points, moments)],
    grids: [centeredGrid(points, moments, [])],
  };
}

function covariance({ w, points, moments, ddof, d }: Known): Part {
  const entries = entriesOf(d);
  const lines = covarianceLines(w, moments, points.length - ddof, entries, "$S_{ {{j}}{{l}} }$");
  lines.push(equation("$S$", [], w.matrix(moments.covariance)));
  return {
    workings: [{ title: common.covariance, formulas: [COVARIANCE[ddof]], lines }],
    grids: [centeredGrid(points, moments, entries)],
  };
}

function spectrum({ pca }: Known, ...more: GridColumn[]): Grid {
  const columns = [
    { name: "component", head: "$j$", cells: Array.from(pca.eigenvalues, (_, j) => j + 1) },
    { name: "eigenvalue", head: "$\\lambda_j$", cells: [...pca.eigenvalues], total: pca.trace },
    { name: "ratio", head: strings.kept, cells: [...pca.ratios], fine: true },
  ];
  return { name: "components", title: strings.eigenvalues, columns: [...columns, ...more] };
}

function quadratic(
  { w, moments, pca }: Known,
  { determinant, discriminant }: Characteristic,
): Line[] {
  const [a, b, , c] = Array.from(moments.covariance, (value) => w.operand(value));
  const values = {
    a,
    b,
    c,
    t: w.operand(pca.trace),
    det: w.fine(determinant),
    root: w.fine(discriminant),
  };
  const roots = [
    "$\\dfrac{ {{t}} + \\sqrt{ {{root}} } }{2}$",
    "$\\dfrac{ {{t}} - \\sqrt{ {{root}} } }{2}$",
  ].map((root, j) =>
    equation(
      fill("$\\lambda_{{j}}$", { j: j + 1 }),
      [[fill(root, values)]],
      math(w.number(pca.eigenvalues[j])),
    ),
  );
  return [
    equation(
      "$|S - \\lambda I|$",
      [[fill("$({{a}} - \\lambda)({{c}} - \\lambda) - {{b}}^2$", values)]],
      fill("$\\lambda^2 - {{t}}\\,\\lambda + {{det}}$", values),
    ),
    { pieces: [fill("$ {{t}}^2 - 4 \\cdot {{det}}$", values)], result: math(values.root) },
    ...roots,
  ];
}

function eigenvalues(known: Known): Part {
  const { w, pca, d } = known;
  const found = Array.from(pca.eigenvalues, (value, j) => ({
    ...equation(fill("$\\lambda_{{j}}$", { j: j + 1 }), [], math(w.number(value))),
    note: j === 2 && strings.numerically,
  }));
  const formulas = ["$|S - \\lambda I| = 0$"];
  if (d === 2) formulas.push("$\\lambda^2 - (\\operatorname{tr} S)\\, \\lambda + |S| = 0$");
  const lines = pca.characteristic ? quadratic(known, pca.characteristic) : found;
  const share = {
    title: strings.kept,
    formulas: ["$\\lambda_1 / \\operatorname{tr} S$"],
    lines: [
      {
        pieces: [fraction(w.number(pca.eigenvalues[0]), w.number(pca.trace))],
        result: math(w.fine(pca.ratios[0])),
      },
    ],
  };
  return {
    workings: [
      { title: strings.characteristic, formulas, lines },
      ...(pca.trace > 0 ? [share] : []),
    ],
    grids: [spectrum(known)],
  };
}

function eigenvectors(known: Known): Part {
  const { w, pca, directions } = known;
  const lines = directions.flatMap((direction, j): Line[] => {
    const [left, result] = [fill("$w_{{j}}$", { j: j + 1 }), math(w.point(direction))];
    if (!pca.characteristic) return [equation(left, [], result)];
    const shifted = toRows(pca.characteristic.shifted, 4)[j];
    const v = toRows(pca.characteristic.solutions, 2)[j];
    const values = { v: w.point(v), a: w.operand(v[0]), b: w.operand(v[1]) };
    return [
      {
        pieces: [
          fill("$\\lambda_{{j}} = {{value}}\\!:\\;\\;$", {
            j: j + 1,
            value: w.number(pca.eigenvalues[j]),
          }),
          glue(w.matrix(shifted), "$\\, v = 0$"),
          fill("$\\;\\Rightarrow\\; v = {{v}}$", values),
        ],
        note: shifted.every((value) => value === 0) && strings.anyDirection,
      },
      equation(left, [[fill("$\\dfrac{ {{v}} }{\\sqrt{ {{a}}^2 + {{b}}^2 }}$", values)]], result),
    ];
  });
  const formulas = ["$(S - \\lambda_j I)\\, v = 0$", "$w_j = v / \\|v\\|$"];
  return {
    workings: [{ title: strings.eigenvectors, formulas, lines }],
    grids: [spectrum(known, { name: "w", head: "$w_j$", cells: directions })],
  };
}

function scores({ w, points, point: i, moments, pca, directions, d }: Known): Part {
  const [offsets, z] = [toRows(moments.offsets, d), toRows(pca.scores, d)];
  const lines = directions.map((direction, j) =>
    equation(
      fill("$z_{ {{i}},{{j}} }$", { i: i + 1, j: j + 1 }),
      [w.dot(direction, offsets[i])],
      math(w.number(z[i][j])),
    ),
  );
  const columns = directions.map((_, j) => ({
    name: `pc${j + 1}`,
    head: fill("$z_{i{{j}}}$", { j: j + 1 }),
    cells: z.map((row) => row[j]),
  }));
  return {
    choosers: [numberedChooser("point", common.point, points.length, i)],
    workings: [{ title: strings.scores, formulas: ["$z_{ij} = w_j^\\top u_i$"], lines }],
    grids: [
      pointGrid(strings.scores, points, { name: "u", head: "$u_i$", cells: offsets }, ...columns),
    ],
  };
}

function reconstruction({ w, points, point: i, moments, pca, directions, ddof, d }: Known): Part {
  const [rebuilt, z] = [toRows(pca.rebuilt, d), toRows(pca.scores, d).map(([first]) => first)];
  const along = fill("$ {{a}} \\cdot {{b}}$", { a: w.operand(z[i]), b: w.term(directions[0]) });
  const stage = joined([math(w.point(moments.mean)), along]);
  const place = equation(fill("$\\hat x_{{i}}$", { i: i + 1 }), [stage], math(w.point(rebuilt[i])));
  const errors = [
    equation(
      fill("$\\|x_{{i}} - \\hat x_{{i}}\\|^2$", { i: i + 1 }),
      [w.squaredDistance(points[i], rebuilt[i])],
      math(w.number(pca.errors[i])),
    ),
    equation(
      "$E$",
      [w.over(points.length - ddof, w.sum(pca.errors))],
      math(w.number(pca.meanError)),
    ),
  ];
  const columns = [
    { name: "pc1", head: "$z_{i1}$", cells: z },
    { name: "rebuilt x", head: "$\\hat x_i$", cells: rebuilt },
    {
      name: "squared error",
      head: "$\\|x_i - \\hat x_i\\|^2$",
      cells: [...pca.errors],
      total: pca.totalError,
    },
  ];
  return {
    choosers: [numberedChooser("point", common.point, points.length, i)],
    workings: [
      { title: strings.rebuilt, formulas: ["$\\hat x_i = \\mu + z_{i1} w_1$"], lines: [place] },
      { title: strings.error, formulas: [ERROR[ddof]], lines: errors },
    ],
    grids: [pointGrid(strings.rebuilt, points, ...columns)],
  };
}

export const stages = {
  start,
  mean,
  covariance,
  eigenvalues,
  eigenvectors,
  scores,
  reconstruction,
};
