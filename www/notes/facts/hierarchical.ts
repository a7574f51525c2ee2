import { iris } from "../../data/classics.ts";
import hac from "../../demos/hac/index.ts";
import { fixed, short } from "../../plot/format.ts";
import { sizeOf } from "../../plot/tree.ts";
import type { Facts } from "../types.ts";

const facts: Facts = async ({ engine, scene }) => {
  const heights: Record<string, string> = {};
  for (const linkage of ["single", "complete", "average", "ward"]) {
    const { merges } = await scene(hac, `preset=by-hand&linkage=${linkage}`);
    for (const t of [2, 3]) heights[linkage + t] = short(merges[t - 1].height);
  }
  const twoSizes = async (query: string) => {
    const { tree, merges } = await scene(hac, query);
    return [...tree.clusters].map((cluster) => sizeOf(merges, cluster)).sort((a, b) => b - a);
  };
  const [chainLarge, chainSmall] = await twoSizes("preset=chaining");
  const [wardLarge, wardSmall] = await twoSizes("preset=chaining&linkage=ward");

  const three = await scene(hac, "preset=penguins");
  const { neighbors, letters, n } = await scene(hac, "preset=neighbors");
  const [neighborLeft, neighborRight] = neighbors.leaves.map((leaf) => letters?.[leaf] ?? "");

  const { data } = await iris.load(engine);
  const { merges } = await (await engine.open("Hac", data, { linkage: "ward" })).end();
  const untilThree = merges.subarray(0, -8).filter((_, at) => at % 4 === 2);
  const starts = Array.from({ length: 10 }, async (_, seed) => {
    const { distortion } = await (await engine.open("KMeans", data, { k: 3, seed })).end();
    return distortion ?? Infinity;
  });

  return {
    ...heights,
    threeFrom: fixed(three.latest?.height, 1),
    threeUntil: fixed(three.next?.height, 1),
    chainLarge,
    chainSmall,
    wardLarge,
    wardSmall,
    drawings: 2 ** (n - 1),
    neighborLeft,
    neighborRight,
    neighborGap: fixed(neighbors.gap, 1),
    irisWard: fixed(untilThree.reduce((sum, height) => sum + height ** 2 / 2, 0)),
    irisKMeans: fixed(Math.min(...(await Promise.all(starts)))),
  };
};

export default facts;
