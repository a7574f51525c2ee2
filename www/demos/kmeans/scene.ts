import type { KMeansState } from "../../engine/index.ts";
import type { Input } from "../../shell/kit.ts";
import { feasibleK } from "../shared/any-points.ts";
import { loadPoints } from "../shared/points.ts";
import { traceAhead } from "../shared/progress.ts";
import { type Options, sources } from "./options.ts";

/** A blank page has no run until enough points have been painted. */
const WAITING: KMeansState = {
  step: 0,
  phase: "start",
  stop: null,
  notices: [],
  centers: new Float64Array(),
  labels: null,
  counts: null,
  changed: null,
  distortion: null,
};

export async function compute({ options, step, engine }: Input<Options>) {
  const { source, init, seed, centers, painted } = options;
  const points = await loadPoints(engine, sources[source], options);
  const { data } = points;
  if (source === "blank" && new Set(painted.map(String)).size < options.k) {
    return { state: WAITING, last: 0, trace: [], ahead: [], points, before: null, probe: null };
  }

  const k = source === "own" ? centers.length || feasibleK(data, options.k) : options.k;
  const run = await engine.open("KMeans", data, { k, seed, init: centers.length ? centers : init });
  const ahead = await traceAhead(engine, run, ["distortion", "counts"]);
  const { state, trace, last } = await run.at(step, ["phase", "centers", "distortion"]);
  const before = state.step > 0 ? (await run.at(state.step - 1)).state : null;

  const row = options.probe ?? Infinity;
  const point = [...data.values.subarray(2 * row, 2 * row + 2)];
  const toCenters = { values: state.centers, cols: 2 };
  const probe = point.length
    ? { row, distances: (await engine.call("squaredDistances", [point], toCenters)).values }
    : null;
  return { state, last, trace, ahead, points, before, probe };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
