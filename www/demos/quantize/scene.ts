import type { Input } from "../../shell/kit.ts";
import { feasibleK } from "../shared/any-points.ts";
import { traceAhead } from "../shared/progress.ts";
import { type Options, sources } from "./options.ts";

/** Step 0 is the first assignment, since nothing can be repainted before it. */
export async function compute({ options, step, engine }: Input<Options>) {
  const { source, init, seed } = options;
  const photo = await sources[source].load(engine);
  const n = photo.width * photo.height;
  const k = engine.memo(feasibleK, photo.pixels, options.k);
  const run = await engine.open("KMeans", photo.pixels, { k, init, seed });
  const ahead = await traceAhead(engine, run, ["distortion"]);
  const { state: fit, trace, last } = await run.at(step + 1, ["distortion"]);
  const cost = await engine.call("quantizationCost", { n, k, distortion: fit.distortion ?? 0 });

  // A label for every pixel is too much for the public state.
  const { labels, ...rest } = fit;
  return {
    state: { ...rest, step: fit.step - 1, ...cost },
    last: last - 1,
    labels: labels ?? new Int32Array(n),
    distortions: trace.slice(1).map(({ distortion }) => distortion),
    ahead: ahead.slice(1).map(({ distortion }) => distortion),
    photo,
    k,
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
