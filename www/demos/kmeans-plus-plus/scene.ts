import type { Engine, Input, Table } from "../../shell/kit.ts";
import { engineFor, feasibleK } from "../shared/any-points.ts";
import { replay, tallyRuns } from "../shared/outcomes.ts";
import { loadPoints } from "../shared/points.ts";
import { type Options, RACE_SEEDS, racers, sources } from "./options.ts";

/** The race takes this many seeds a step. */
export const LAP = 20;

/** The steps are K draws, one run of k-means from them, then the laps of the race. */
export async function compute({ options, step: asked, engine }: Input<Options>) {
  const points = await loadPoints(engine, sources[options.source], options);
  const { data } = points;
  const n = data.values.length / 2;
  const [k, seed] = [feasibleK(data, options.k), options.seed];
  const last = k + 1 + RACE_SEEDS / LAP;
  const step = Math.min(asked, last);

  const run = await engine.open("KMeansPlusPlus", data, { k, seed });
  const after = async (picks: number) => withOwners(engine, data, (await run.at(picks)).state);
  const now = await after(Math.min(step, k));
  const before = step > 0 ? await after(Math.min(step, k) - 1) : null;

  const seeds = LAP * (step - k - 1);
  const race = seeds > 0 ? await runRace(engineFor(engine, n), data, k, seed, seeds) : null;
  const shown = race
    ? { init: options.racer, run: Math.min(options.run, seeds) - 1 }
    : { init: "kmeans++" as const, run: 0 };
  const start = { k, seed, init: shown.init };
  const end = step > k ? await replay(engine, data, start, shown.run, Infinity) : null;

  const state = {
    ...now.state,
    step,
    phase: race ? "race" : end ? "finish" : now.state.phase,
    stop: step === last ? ("converged" as const) : null,
    distortion: end ? end.state.distortion : now.distortion,
    race,
  };
  return { state, last, points, n, k, now, before, end, shown, seeds };
}

export type Scene = Awaited<ReturnType<typeof compute>>;

/** Adds each point's nearest centre and the sum of D², which one assignment gives. */
async function withOwners<State extends { chosen: Int32Array }>(
  engine: Engine,
  data: Table,
  state: State,
) {
  const init = Array.from(state.chosen, (i) => [...data.values.subarray(2 * i, 2 * i + 2)]);
  if (init.length === 0) return { state, labels: null, distortion: null };
  const run = await engine.open("KMeans", data, { k: init.length, init });
  const { labels, distortion } = (await run.at(1)).state;
  return { state, labels, distortion };
}

async function runRace(engine: Engine, data: Table, k: number, seed: number, seeds: number) {
  const lanes = await Promise.all(
    (Object.keys(racers) as Options["racer"][]).map(async (init) => {
      const runs = await engine.open("KMeansRestarts", data, { k, init, seed, runs: RACE_SEEDS });
      return { init, distortions: (await runs.at(seeds)).state.distortions };
    }),
  );
  const all = lanes.flatMap(({ distortions }) => [...distortions]);
  return Promise.all(
    lanes.map(async (lane) => ({
      ...lane,
      ...(await tallyRuns(engine, lane.distortions, all)),
    })),
  );
}
