import { toRows } from "../../common/rows.ts";
import type { Input } from "../../shell/kit.ts";
import { loadScaled } from "../shared/points.ts";
import { type Options, sources } from "./options.ts";

export async function compute({ options, step, engine }: Input<Options>) {
  const { source, components, seed } = options;
  const points = await loadScaled(engine, sources[source], options.standardize);
  const { data } = points;
  const run = await engine.open("PowerIteration", data, { components, seed, tol: 2e-3 });
  const { state, trace, last } = await run.at(step, ["search"]);

  // Each search ends where the next begins. Its direction is kept as found, so that no arrow flips.
  const found = trace.flatMap(({ search }, i) => {
    const ended = i + 1 < trace.length && !trace[i + 1].search?.iterations;
    return search && ended ? [[...search.direction]] : [];
  });
  const without = (directions: number[][]) =>
    engine.call(
      "withoutDirections",
      data,
      directions.length ? directions : [[0, 0, 0]],
      directions.length,
    );
  const [whole, left] = [await without([]), await without(found)];
  const exact = await (await engine.open("Pca", data, { components: 3 })).end();
  const sheet =
    source === "sheet"
      ? {
          along: (await sources.sheet.load(engine)).along,
          map: (await engine.call("flatViews", data)).extracted,
        }
      : null;

  const searches = trace.flatMap(({ search }) => search ?? []);
  const trail = state.search ? searches.slice(-1 - state.search.iterations) : [];
  const axes = toRows(exact.components ?? [], 3);
  return { state, last, points, found, whole, left, axes, trail, sheet };
}

export type Scene = Awaited<ReturnType<typeof compute>>;

/** Rounding error beside the total variance is shown as the zero that it stands for. */
export function tidy({ state }: Scene, variance: number): number {
  return Math.abs(variance) < 1e-13 * state.totalVariance ? 0 : variance;
}

export function varianceLeft(scene: Scene): number {
  return tidy(
    scene,
    scene.left.spectrum.reduce((sum, value) => sum + value),
  );
}
