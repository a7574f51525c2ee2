// What demos built on k-means export.
import { toRows } from "../../common/rows.ts";
import type { KMeansState } from "../../engine/index.ts";
import type { Engine, Recipe, Sheet } from "../../shell/kit.ts";
import { hasNotice } from "./notices.ts";
import { columnsOf, counting, type Named, namesOf, pointColumns } from "./sheets.ts";

type Clustering = Pick<KMeansState, "centers" | "labels"> & { counts?: ArrayLike<number> | null };

export function clusterSheets(points: Named, { centers, labels, counts }: Clustering): Sheet[] {
  const k = centers.length / points.data.cols;
  return [
    { name: "points", samples: true, columns: pointColumns(points, labels) },
    {
      name: "centres",
      columns: [
        counting("cluster", k),
        ...columnsOf(centers, namesOf(points)),
        ...columnsOf(counts ?? null, ["size"]),
      ],
    },
  ];
}

/** The whole run from these starting centres. */
export async function kmeansRecipe(
  engine: Engine,
  points: Named,
  start: ArrayLike<number>,
): Promise<Recipe> {
  const { data } = points;
  const init = toRows(start, data.cols);
  const run = await engine.open("KMeans", data, { k: init.length, init });
  const { state, trace } = await run.at(Infinity, ["phase", "notices"]);
  return {
    method: "kmeans",
    data,
    columns: namesOf(points),
    start,
    updates: trace.filter(({ phase }) => phase === "update").length,
    centers: state.centers,
    distortion: state.stop === "converged" ? state.distortion : null,
    emptied: trace.some((state) => hasNotice(state, "empty-cluster")),
  };
}
