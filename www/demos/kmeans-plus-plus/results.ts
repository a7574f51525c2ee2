import type { Sheet } from "../../shell/kit.ts";
import { clusterSheets } from "../shared/cluster-results.ts";
import { columnsOf, counting, pointColumns } from "../shared/sheets.ts";
import type { Scene } from "./scene.ts";

export function results({ points, now, end, state, seeds }: Scene): Sheet[] {
  const { chosen, squaredDistances, probabilities } = now.state;
  const draws: Sheet = {
    name: "draws",
    columns: [counting("draw", chosen.length), ["point", chosen.map((row) => row + 1)]],
  };
  if (!end) {
    const columns = [
      ...pointColumns(points, now.labels),
      ...columnsOf(squaredDistances, ["squared distance"]),
      ...columnsOf(probabilities, ["chance of the next draw"]),
    ];
    return [{ name: "points", samples: true, columns }, draws];
  }
  const clustering = clusterSheets(points, end.state);
  if (!state.race) return [...clustering, draws];
  const lanes = state.race.flatMap(({ init, distortions }) =>
    columnsOf(distortions, [`distortion from ${init}`]),
  );
  return [{ name: "race", columns: [counting("run", seeds), ...lanes] }, ...clustering];
}
