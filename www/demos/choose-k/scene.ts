import type { KMeansSweepState } from "../../engine/index.ts";
import type { Input } from "../../shell/kit.ts";
import { engineFor } from "../shared/any-points.ts";
import { loadPoints } from "../shared/points.ts";
import { type Options, sources } from "./options.ts";

/** As many as there are colours and shapes. */
const MAX_K = 10;

/** The curves are always whole; step s shows the clustering with K = s + 1. */
export async function compute({ options, step: asked, engine }: Input<Options>) {
  const { source, runs, seed } = options;
  const points = await loadPoints(engine, sources[source], options);
  const n = points.data.values.length / 2;
  const host = engineFor(engine, n);
  // Named by n, since old labels are of no use once a point has been painted.
  const { curves, fits } = await engine.extra(`sweep of ${n}`, async () => {
    const sweep = await host.open("KMeansSweep", points.data, { maxK: MAX_K, runs, seed });
    const { state, trace } = await sweep.at(MAX_K, ["centers", "labels"]);
    return { curves: state, fits: engine.memo(keepingNumbers, trace) };
  });

  const last = curves.step - 1;
  const step = Math.min(asked, last);
  const k = step + 1;
  const { centers, labels } = fits[step];
  const silhouette = k > 1 ? await host.call("silhouette", points.data, labels) : null;
  const misfits = await Promise.all(
    Array.from(curves.distortions, async (distortion, at) => {
      return (await engine.call("quantizationCost", { n, k: at + 1, distortion })).error;
    }),
  );

  const stop = step === last ? curves.stop : null;
  const state = { ...curves, step, stop, notices: [], k, centers, labels };
  const probe = options.probe !== null && options.probe < n ? options.probe : null;
  return { state, last, points, silhouette, misfits, probe };
}

export type Scene = Awaited<ReturnType<typeof compute>>;

/**
 * Each K is fitted afresh, so its clusters come in any order. This gives each old number to the
 * cluster that took most of its points, so that colours hold still from one K to the next.
 */
function keepingNumbers(trace: Pick<KMeansSweepState, "centers" | "labels">[]) {
  const fits: { centers: Float64Array; labels: Int32Array }[] = [];
  for (const { centers, labels } of trace) {
    if (!centers || !labels) continue;
    const k = centers.length / 2;
    const overlaps = Array.from({ length: k * k }, (_, at) => ({
      from: Math.floor(at / k),
      to: at % k,
      points: 0,
    }));
    fits.at(-1)?.labels.forEach((old, i) => {
      overlaps[labels[i] * k + old].points++;
    });
    const numbers: number[] = [];
    for (const { from, to } of overlaps.sort((a, b) => b.points - a.points)) {
      if (numbers[from] === undefined && !numbers.includes(to)) numbers[from] = to;
    }
    fits.push({
      centers: centers.map((_, at) => centers[2 * numbers.indexOf(at >> 1) + (at % 2)]),
      labels: labels.map((label) => numbers[label]),
    });
  }
  return fits;
}
