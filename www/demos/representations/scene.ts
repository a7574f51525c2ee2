import { penguins } from "../../data/classics.ts";
import { withColumns } from "../../data/data-set.ts";
import { type Input, number, type OptionValues, walkThrough } from "../../shell/kit.ts";
import { loadPoints } from "../shared/points.ts";
import { strings } from "./strings.ts";

const coordinate = { min: -5, max: 5, step: 0.01, onChange: "keep" } as const;

export const options = {
  x: number({ label: strings.bill, default: 0.05, ...coordinate }),
  y: number({ label: strings.flipper, default: -1.45, ...coordinate }),
};

export type Options = OptionValues<typeof options>;

export const PHASES = ["start", "label", "memberships", "coordinates"] as const;

const birds = withColumns(penguins, [0, 2]);
/** The mixture starts from the same k-means run, so that the two number their clusters alike. */
const FIT = { k: 3, seed: 1 };

export async function compute({ options: { x, y }, step, engine }: Input<Options>) {
  const points = await loadPoints(engine, birds, { standardize: true });
  const { data } = points;
  const [kmeans, gmm, pca] = await Promise.all([
    engine.open("KMeans", data, FIT),
    engine.open("Gmm", data, FIT),
    engine.open("Pca", data, {}),
  ]);
  const [clusters, mixture, axes] = await Promise.all([kmeans.end(), gmm.end(), pca.end()]);

  const point = [[x, y]];
  const centers = { values: clusters.centers, cols: 2 };
  const { values: distances } = await engine.call("squaredDistances", point, centers);
  const label = distances.indexOf(Math.min(...distances));
  const posterior = await gmm.call("predict", point);
  const scores = await pca.call("transform", point);
  const shadow = await pca.call("reconstruct", [[scores.values[0]]], { components: 1 });
  const ellipses = await engine.call(
    "covarianceEllipses",
    { values: mixture.means, cols: 2 },
    { values: mixture.covariances, cols: 4 },
  );

  const { state, last } = walkThrough(step, PHASES);
  const codes = {
    oneHot: distances.map((_, k) => Number(k === label)),
    memberships: posterior.responsibilities,
    coordinates: scores.values,
    logDensity: posterior.logDensities[0],
  };
  return {
    state: { ...state, ...codes },
    last,
    points,
    clusters,
    mixture,
    ellipses,
    axes,
    label,
    shadow: shadow.values,
    scores: (await pca.call("transform", data)).values,
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
