import { toRows } from "../../common/rows.ts";
import type { GmmOptions, GmmState } from "../../engine/index.ts";
import type { Engine, Input, Table } from "../../shell/kit.ts";
import { engineFor, feasibleK, suitsEqualScales } from "../shared/any-points.ts";
import { columnOf } from "../shared/flat.ts";
import {
  type Component,
  componentsOf,
  densityField,
  type FlatMixture,
  mixtureOf,
  nested,
} from "../shared/mixture.ts";
import { loadPoints, type PlanePoints } from "../shared/points.ts";
import { LINE, MOST_COMPONENTS, type Options, sources } from "./options.ts";

export const LINE_RANGE: [number, number] = [-2, 6];

/** A covariance is a square, and the engine takes no number whose own square overflows. */
const WIDEST = 1e70;

/** A blank page has no run until enough points have been painted. */
const WAITING = { step: 0, phase: "start", stop: null, notices: [] };

export async function compute(input: Input<Options>) {
  const { options, engine } = input;
  const load = (standardize: boolean) =>
    loadPoints(engine, sources[options.source], { ...options, standardize });
  const asked = await load(options.standardize);
  const isVast = asked.ranges.some(([low, high]) => high - low > WIDEST);
  const points = isVast ? await load(true) : asked;
  const equal = options.source === LINE || suitsEqualScales(points.ranges, 3);
  const distinct = engine.memo(feasibleK, fittedData(input, points), MOST_COMPONENTS);
  if (options.source === "blank" && distinct < options.k)
    return { state: WAITING, last: 0, points, equal, isVast, fit: null };
  const fit = await fitted(input, points, distinct, equal);
  return { state: fit.state, last: fit.last, points, equal, isVast, fit };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
export type Fit = NonNullable<Scene["fit"]>;

/** A drag on the line also stores a height, which is never shown. */
function fittedData({ options, engine }: Omit<Input<Options>, "step">, { data }: PlanePoints) {
  return options.source === LINE ? engine.memo(firstColumn, data) : data;
}

async function fitted(
  { options, step, engine }: Input<Options>,
  points: PlanePoints,
  distinct: number,
  equal: boolean,
) {
  const { covariance, seed, floor } = options;
  const k = Math.min(options.k, distinct);
  const onLine = options.source === LINE;
  const data = fittedData({ options, engine }, points);
  const start = k < options.k ? options.start.slice(0, k) : options.start;
  const { init: method } = options;
  const fromRows = async (rows: number[][]) => {
    const given = await mixtureOf(engine, rows);
    return nested(onLine ? alongLine(given) : given);
  };
  const init =
    start.length > 0
      ? await fromRows(start)
      : method === "uniform"
        ? await fromRows(await scattered(engine, points, { k, seed }, equal))
        : method;

  const settings = { k, covariance, init, seed, floor };
  const run = await engine.open("Gmm", data, settings);
  const { state, trace, last } = await run.at(step, ["logLikelihood", "bound"]);
  const ahead = await engine.extra("ahead", () =>
    run.at(Math.max(12, 2 * state.step), ["logLikelihood", "bound"]),
  );
  const before = state.step > 0 ? (await run.at(state.step - 1)).state : null;
  const showsKMeans = init === "kmeans" && state.step === 0;
  const kmeans = showsKMeans ? await (await engine.open("KMeans", data, { k, seed })).end() : null;
  return {
    state,
    trace,
    last: Math.max(last, ahead.last),
    /** ℓ from the start to some way past this step. */
    course: ahead.trace.map(({ logLikelihood }) => logLikelihood),
    before,
    settings,
    /** What the run was given. */
    seen: { ...points, data, columns: points.columns.slice(0, data.cols) },
    kmeansLabels: kmeans?.labels ?? null,
    components: onLine ? lineComponents(state) : await componentsOf(engine, state, start),
    curves: onLine
      ? await engine.call("mixtureCurves", { mixture: nested(state), range: LINE_RANGE })
      : null,
    field:
      !onLine && options.contours ? await densityField(engine, state, points.ranges, equal) : null,
    // After an M step the colours are still those of the parameters before it.
    probe: await probed(
      engine,
      data,
      options.probe,
      state.phase === "m" && before ? before : state,
    ),
    scores: options.compare
      ? await engine.extra("scores", () =>
          scores(engineFor(engine, data.values.length / data.cols), data, distinct, {
            covariance,
            seed,
            floor,
          }),
        )
      : null,
  };
}

/** Small, equal Gaussians wherever k-means' uniform start puts its centres, as rows of `start`. */
async function scattered(
  engine: Engine,
  { data, ranges }: PlanePoints,
  draw: { k: number; seed: number },
  equal: boolean,
) {
  const { state } = await (await engine.open("KMeans", data, { ...draw, init: "uniform" })).at(0);
  const [x, y] = ranges.map(([low, high]) => (high - low) / 10);
  const radii = equal ? [(x + y) / 2, (x + y) / 2] : [x, y];
  return toRows(state.centers).map((center) => [1, ...center, ...radii, 0]);
}

async function probed(
  engine: Engine,
  { values, cols }: Table,
  row: number | null,
  state: GmmState,
) {
  if (row === null || row * cols >= values.length) return null;
  const x = [...values.subarray(row * cols, (row + 1) * cols)];
  return { row, weights: state.weights, ...(await engine.call("mixtureAt", [x], nested(state))) };
}

/** The final BIC for K = 1, 2, …, each started from k-means. */
async function scores(engine: Engine, data: Table, most: number, settings: Partial<GmmOptions>) {
  const score = async (k: number) =>
    (await (await engine.open("Gmm", data, { ...settings, k })).end()).bic;
  return Promise.all(Array.from({ length: most }, (_, i) => score(i + 1)));
}

function firstColumn({ values }: Table): Table {
  return { values: columnOf(values, 0), cols: 1 };
}

function alongLine({ weights, means, covariances }: FlatMixture): FlatMixture {
  return {
    weights,
    means: weights.map((_, k) => means[2 * k]),
    covariances: weights.map((_, k) => covariances[4 * k]),
  };
}

function lineComponents({ weights, means, covariances }: GmmState): Component[] {
  return Array.from(weights, (weight, k) => {
    const deviation = Math.sqrt(covariances[k]);
    return { weight, center: [means[k], 0], radii: [deviation, deviation], angle: 0 };
  });
}
