import type { Sheet } from "../../shell/kit.ts";
import { clusterSheets } from "../shared/cluster-results.ts";
import { columnsOf, counting } from "../shared/sheets.ts";
import type { Scene } from "./scene.ts";

export function results({ points, state, silhouette }: Scene): Sheet[] {
  const [samples, centers] = clusterSheets(points, state);
  const curves: Sheet = {
    name: "curves",
    columns: [
      counting("k", state.distortions.length),
      ["distortion", state.distortions],
      ["mean silhouette", [Number.NaN, ...state.silhouettes]],
    ],
  };
  const scores = [
    ...columnsOf(silhouette?.within ?? null, ["a"]),
    ...columnsOf(silhouette?.between ?? null, ["b"]),
    ...columnsOf(silhouette?.scores ?? null, ["silhouette"]),
  ];
  return [curves, { ...samples, columns: [...samples.columns, ...scores] }, centers];
}
