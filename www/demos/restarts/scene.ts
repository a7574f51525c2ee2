import type { Input } from "../../shell/kit.ts";
import { engineFor, feasibleK } from "../shared/any-points.ts";
import { replay, tallyRuns } from "../shared/outcomes.ts";
import { loadPoints } from "../shared/points.ts";
import { type Options, sources } from "./options.ts";

/** Every run is made at once; the steps are those of the one on show. */
export async function compute({ options, step, engine }: Input<Options>) {
  const { source, init, seed, runs, show } = options;
  const points = await loadPoints(engine, sources[source], options);
  const n = points.data.values.length / 2;
  const start = { k: feasibleK(points.data, options.k), init, seed };

  const restarts = await engineFor(engine, n).open("KMeansRestarts", points.data, {
    ...start,
    runs,
  });
  const { distortions } = (await restarts.at(runs)).state;
  const tally = await tallyRuns(engine, distortions, distortions);
  const worst = Math.max(...distortions);
  const named = distortions.indexOf(show === "best" ? tally.least : worst);
  const shown = options.run === null ? named : Math.min(options.run, runs) - 1;

  const { state, ...run } = await replay(engine, points.data, start, shown, step);
  return {
    ...run,
    state: { ...state, run: shown + 1, distortions },
    points,
    k: start.k,
    tally,
    worst,
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
