import gmm from "../../demos/gmm/index.ts";
import sampler from "../../demos/gmm-sampler/index.ts";
import { fixed, percent } from "../../plot/format.ts";
import type { Facts } from "../types.ts";

const RENAMINGS = ["012", "021", "102", "120", "201", "210"];

/** The share of points in the right one of three classes, under the kindest naming of the clusters. */
function agreement(found: Int32Array | null, known: Int32Array | undefined): string {
  if (!found || !known) throw new Error("the stripes have no labels to compare");
  const right = (names: string) => found.filter((k, i) => Number(names[k]) === known[i]).length;
  return percent(Math.max(...RENAMINGS.map(right)) / found.length, 0);
}

const facts: Facts = async ({ scene }) => {
  const run = async (query: string) => {
    const { fit, points } = await scene(gmm, query);
    if (!fit) throw new Error(`gmm has no run for ${query}`);
    return { ...fit, points };
  };
  const end = async (query: string) => (await run(`${query}&step=end`)).state;
  const height = async (query: string) => fixed((await end(query)).logLikelihood, 1);
  const drawn = async (preset: string) => (await scene(sampler, `preset=${preset}`)).state.drawn;

  const faithful = await end("preset=poor-start");
  const shared = (await run("preset=by-hand&step=1")).state;
  const refitted = (await run("preset=by-hand&step=2")).state;
  const share = (i: number) => fixed(shared.responsibilities?.[2 * i], 3);
  const bands = await run("preset=kmeans-fails");
  const scores = (await run("preset=choose-k")).scores ?? [];
  return {
    fewPoints: await drawn("few-points"),
    manyPoints: await drawn("many-points"),
    faithfulRounds: Math.floor(faithful.step / 2),
    faithfulEnd: fixed(faithful.logLikelihood, 1),
    faithfulSmall: fixed(Math.min(...faithful.weights), 3),
    faithfulLarge: fixed(Math.max(...faithful.weights), 3),
    faithfulMinutes: await height("standardize=false&init=kmeans"),
    handR1: share(0),
    handR2: share(1),
    handR3: share(2),
    handR4: share(3),
    handMean1: fixed(refitted.means[0], 3),
    handMean2: fixed(refitted.means[1], 3),
    handVariance: fixed(refitted.covariances[0], 3),
    handBefore: fixed(shared.logLikelihood, 3),
    handBound: fixed(refitted.bound, 3),
    handAfter: fixed(refitted.logLikelihood, 3),
    bandsKmeans: agreement(bands.kmeansLabels, bands.points.labels),
    bandsMixture: agreement((await end("preset=kmeans-fails")).labels, bands.points.labels),
    bestK: scores.indexOf(Math.min(...scores)) + 1,
    collapsed: await height("preset=collapse"),
    collapsedLower: await height("preset=collapse&floor=1e-12"),
    twinsEnd: await height("preset=twins"),
    localEnd: await height("preset=local-optimum"),
    localBest: await height("preset=local-optimum&start=&init=kmeans"),
  };
};

export default facts;
