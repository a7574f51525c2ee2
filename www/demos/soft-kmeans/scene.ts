import { toRows } from "../../common/rows.ts";
import { faithful } from "../../data/classics.ts";
import { ownPoints } from "../../data/own.ts";
import * as shapes from "../../data/shapes.ts";
import { short } from "../../plot/format.ts";
import type { Range } from "../../plot/frame.ts";
import { clamp } from "../../plot/pen.ts";
import {
  choice,
  type Engine,
  type Input,
  integer,
  number,
  type OptionValues,
  rows,
  seed,
  type Table,
} from "../../shell/kit.ts";
import { engineFor, feasibleK } from "../shared/any-points.ts";
import { gridOver } from "../shared/mixture.ts";
import { loadPoints } from "../shared/points.ts";

const sources = {
  faithful,
  "three-blobs": shapes.threeBlobs,
  blobs: shapes.blobs,
  unequal: shapes.unequal,
  own: ownPoints({ columns: [2, 2], rows: [1, 2000] }),
};

export const EPSILONS: [number, number] = [0.001, 10];
/** Where the curve is measured. Written out, because browsers differ in the last digit of a power. */
export const SWEEP = [
  0.001, 0.003, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2.2, 3.3, 5, 10,
];

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "faithful",
    place: "toolbar",
    resets: ["centers"],
  }),
  epsilon: number({
    label: "$\\varepsilon$",
    default: 0.7,
    min: EPSILONS[0],
    max: EPSILONS[1],
    log: true,
    show: (epsilon) => short(epsilon, 2),
    place: "toolbar",
    onChange: "end",
  }),
  k: integer({ label: "$K$", default: 2, min: 2, max: 6, resets: ["centers"] }),
  seed: seed({ resets: ["centers"] }),
  /** Overrides `seed`. */
  centers: rows({ label: { en: "Starting centres", zh: "初始中心" }, cols: 2, most: 6 }),
};

export type Options = OptionValues<typeof options>;

export async function compute({ options, step, engine }: Input<Options>) {
  const { seed, epsilon } = options;
  // Standardised, so that one range of ε suits all measured data.
  const points = await loadPoints(engine, sources[options.source], { standardize: true });
  const k = engine.memo(feasibleK, points.data, options.k);
  const centers = k < options.k ? options.centers.slice(0, k) : options.centers;
  const start = {
    k,
    seed,
    init: centers.length > 0 ? centers : ("samples" as const),
    maxIter: 100,
  };
  const softRun = (epsilon: number) =>
    engineFor(engine, points.data.values.length / 2).open("SoftKMeans", points.data, {
      ...start,
      epsilon,
    });
  const hardRun = await engine.open("KMeans", points.data, start);

  const { state, trace, last } = await (await softRun(options.epsilon)).at(step, ["centers"]);
  // Whichever run is longer, the last picture compares their ends.
  const hard = await hardRun.at(state.stop ? Infinity : state.step, ["centers"]);
  const finalGap = async (epsilon: number) =>
    gapBetween(await (await softRun(epsilon)).end(), await hardRun.end());
  return {
    k,
    territory: await engine.extra("territory", () =>
      territoryOf(engine, points.ranges, state.centers, epsilon),
    ),
    state,
    trace,
    last,
    points,
    hard,
    gap: gapBetween(state, hard.state),
    finalGap: await engine.extra("gap", () => finalGap(epsilon)),
    sweep: await engine.extra("sweep", () => Promise.all(SWEEP.map(finalGap))),
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;

/** The responsibilities that some centres give every spot of the plane. */
async function territoryOf(
  engine: Engine,
  ranges: readonly [Range, Range],
  centers: Float64Array,
  epsilon: number,
) {
  // Sharp borders need fine cells.
  const grid = gridOver(ranges, clamp(Math.round(30 / epsilon), 48, 120));
  const k = centers.length / 2;
  const settings = { k, epsilon, init: toRows(centers), maxIter: 1 };
  const run = await engine.open("SoftKMeans", engine.memo(cellsOf, grid), settings);
  return { k, grid, shares: (await run.at(1)).state.responsibilities ?? [] };
}

/** The middle of each cell, line by line from the top. */
function cellsOf({ x, y, size }: ReturnType<typeof gridOver>): Table {
  const along = (from: number, to: number, cell: number) =>
    from + ((to - from) * (cell + 0.5)) / size;
  const values = new Float64Array(2 * size * size).map((_, at) =>
    at % 2 ? along(y[1], y[0], Math.floor(at / 2 / size)) : along(x[0], x[1], (at / 2) % size),
  );
  return { values, cols: 2 };
}

/** The farthest that a centre of one run lies from its namesake in the other. */
function gapBetween(
  { centers: a }: { centers: Float64Array },
  { centers: b }: { centers: Float64Array },
): number {
  const gaps = Array.from({ length: a.length / 2 }, (_, k) =>
    Math.hypot(a[2 * k] - b[2 * k], a[2 * k + 1] - b[2 * k + 1]),
  );
  return Math.max(...gaps);
}
