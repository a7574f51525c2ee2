// What demos built on a mixture of Gaussians export.
import type { GmmOptions } from "../../engine/index.ts";
import type { Column, Engine, Recipe, Sheet } from "../../shell/kit.ts";
import type { FlatMixture } from "./mixture.ts";
import { hasNotice } from "./notices.ts";
import { columnsOf, counting, type Named, namesOf, numbered, pointColumns } from "./sheets.ts";

/** Each column's mean, then the covariance row by row. */
export function gaussianColumns(
  names: readonly string[],
  { means, covariances }: { means: ArrayLike<number>; covariances: ArrayLike<number> },
): Column[] {
  const meanNames = names.map((name) => `mean of ${name}`);
  const entryNames = names.flatMap((_, i) => numbered(`covariance ${i + 1}:`, names.length));
  return [...columnsOf(means, meanNames), ...columnsOf(covariances, entryNames)];
}

export function componentSheet(
  name: string,
  names: readonly string[],
  mixture: FlatMixture,
): Sheet {
  const { weights } = mixture;
  const first: Column[] = [counting("component", weights.length), ["weight", weights]];
  return { name, columns: [...first, ...gaussianColumns(names, mixture)] };
}

/** Each point with its likeliest component and its K responsibilities, once it has them. */
export function responsibilitySheet(
  points: Named,
  k: number,
  state: { labels: Int32Array | null; responsibilities: Float64Array | null },
): Sheet {
  const shares = columnsOf(state.responsibilities, numbered("r", k));
  return {
    name: "points",
    samples: true,
    columns: [...pointColumns(points, state.labels), ...shares],
  };
}

/** The whole run with these options. */
export async function gmmRecipe(
  engine: Engine,
  points: Named,
  options: GmmOptions,
): Promise<Recipe> {
  const run = await engine.open("Gmm", points.data, options);
  const { state: start } = await run.at(0);
  const { state: fit, trace } = await run.at(Infinity, ["phase", "notices"]);
  return {
    method: "gmm",
    data: points.data,
    columns: namesOf(points),
    covariance: options.covariance ?? "full",
    start,
    rounds: trace.filter(({ phase }) => phase === "m").length,
    fit,
    logLikelihood: fit.logLikelihood,
    floored: trace.some((state) => hasNotice(state, "covariance-floor")),
  };
}
