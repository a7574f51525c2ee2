import { toRows } from "../../common/rows.ts";
import { fill, verbatim } from "../../shell/kit.ts";
import { kmeansRecipe } from "../shared/cluster-results.ts";
import { nextKMeansMove } from "../shared/clusters.ts";
import type { Solution, Task } from "../shared/worksheet/define.ts";
import { readCenters } from "../shared/worksheet/given.ts";
import {
  type Grid,
  numberedChooser,
  type Page,
  type Part,
  pointGrid,
  type Working,
} from "../shared/worksheet/page.ts";
import { strings as common } from "../shared/worksheet/strings.ts";
import { equation, joined, math } from "../shared/worksheet/writer.ts";
import type { Options } from "./index.ts";
import { strings } from "./strings.ts";

const ASSIGN = "$\\displaystyle c_i = \\operatorname*{arg\\,min}_k \\|x_i - \\mu_k\\|^2$";
const UPDATE = "$\\displaystyle \\mu_k = \\frac{1}{n_k} \\sum_{i:\\,c_i = k} x_i$";
const DISTORTION = "$\\displaystyle J = \\sum_i \\|x_i - \\mu_{c_i}\\|^2$";

interface Round {
  centers: number[][];
  labels: number[];
  /** Squared, n×K. */
  distances: number[][];
  distortion: number;
}

export async function work(task: Task<Options>): Promise<Solution> {
  const { engine, options, points, w } = task;
  const init = readCenters(strings.centers, options.centers, points);
  const run = await engine.open("KMeans", points, { k: init.length, init });
  const { state, last } = await run.at(task.step);
  const centers = toRows(state.centers, points[0].length);
  const labels = [...(state.labels ?? [])];
  const { values } = await engine.call("squaredDistances", points, centers);
  const distortion = state.distortion ?? 0;
  const round = { centers, labels, distortion, distances: toRows(values, init.length) };

  const part = await { start, assign, update }[state.phase](task, round);
  const told = { start: strings.started, assign: strings.assigned, update: strings.updated };
  const page: Page = {
    ...part,
    narration: fill(state.stop === "converged" ? strings.converged : told[state.phase], {
      n: points.length,
      k: init.length,
      round: Math.ceil(state.step / 2),
      J: w.number(distortion),
    }),
    next: nextKMeansMove(state),
    picture: {
      labels: state.labels,
      centers: { rows: centers, option: state.step < 2 ? "centers" : undefined },
      links: labels.map((k, i) => ({ from: points[i], to: centers[k], cluster: k })),
    },
  };
  return {
    state,
    last,
    page,
    recipe: ({ data, columns }, engine) =>
      kmeansRecipe(engine, { data, columns: columns.map(verbatim) }, init.flat()),
  };
}

function start({ points, w }: Task<Options>, { centers }: Round): Part {
  const lines = centers.map((center, k) =>
    equation(fill("$\\mu_{{k}}$", { k: k + 1 }), [], math(w.point(center))),
  );
  return {
    workings: [
      { title: strings.nearest, formulas: [ASSIGN], lines },
      { title: strings.newCenter, formulas: [UPDATE], lines: [] },
    ],
    grids: [pointGrid(common.asRead, points)],
  };
}

function assign(task: Task<Options>, round: Round): Part {
  const { points, point: i, w } = task;
  const { centers, labels, distances } = round;
  const lines = centers.map((center, k) =>
    equation(
      fill("$\\|x_{{i}} - \\mu_{{k}}\\|^2$", { i: i + 1, k: k + 1 }),
      [w.squaredDistance(points[i], center)],
      math(w.number(distances[i][k])),
    ),
  );
  const isTied = distances[i].filter((value) => value === distances[i][labels[i]]).length > 1;
  const label = equation(fill("$c_{{i}}$", { i: i + 1 }), [], math(labels[i] + 1));
  const columns = centers.map((_, k) => ({
    name: `squared distance to centre ${k + 1}`,
    head: fill("$\\|x_i - \\mu_{{k}}\\|^2$", { k: k + 1 }),
    cells: distances.map((row) => row[k]),
    marked: (row: number) => labels[row] === k,
  }));
  return {
    choosers: [numberedChooser("point", common.point, points.length, i)],
    workings: [
      {
        title: strings.nearest,
        formulas: [ASSIGN],
        lines: [...lines, { ...label, note: isTied && strings.tie }],
      },
      distortionOf(task, round),
    ],
    grids: [pointGrid(strings.distances, points, ...columns, labelColumn(labels))],
  };
}

function update(task: Task<Options>, round: Round): Part {
  const { points, options, w } = task;
  const { centers, labels, distances, distortion } = round;
  const k = Math.min(options.cluster, centers.length) - 1;
  const members = centers.map((_, j) => labels.flatMap((label, i) => (label === j ? [i] : [])));
  const terms = members[k].map((i) => math(w.term(points[i])));
  const stages = terms.length ? [w.over(terms.length, joined(terms))] : [];
  const mean = equation(fill("$\\mu_{{k}}$", { k: k + 1 }), stages, math(w.point(centers[k])));
  const clusters: Grid = {
    name: "centres",
    title: strings.clusters,
    columns: [
      { name: "cluster", head: "$k$", cells: centers.map((_, j) => j + 1) },
      {
        name: "points",
        head: strings.members,
        cells: members.map((rows) => rows.map((i) => i + 1).join(", ")),
      },
      { name: "size", head: "$n_k$", cells: members.map((rows) => rows.length) },
      { name: "x", head: "$\\mu_k$", cells: centers },
    ],
  };
  const toOwn = {
    name: "squared distance",
    head: "$\\|x_i - \\mu_{c_i}\\|^2$",
    cells: labels.map((label, i) => distances[i][label]),
    total: distortion,
  };
  return {
    choosers: [numberedChooser("cluster", common.cluster, centers.length, k)],
    workings: [
      {
        title: strings.newCenter,
        formulas: [UPDATE],
        lines: [{ ...mean, note: !terms.length && strings.empty }],
      },
      distortionOf(task, round),
    ],
    grids: [clusters, pointGrid(strings.toOwn, points, labelColumn(labels), toOwn)],
  };
}

function distortionOf({ w }: Task<Options>, { labels, distances, distortion }: Round): Working {
  const terms = w.sum(labels.map((k, i) => distances[i][k]));
  const line = equation("$J$", [terms], math(w.number(distortion)));
  return { title: strings.distortion, formulas: [DISTORTION], lines: [line] };
}

function labelColumn(labels: number[]) {
  return { name: "cluster", head: "$c_i$", cells: labels.map((k) => k + 1) };
}
