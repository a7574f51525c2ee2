import type { Column, Sheet } from "../../shell/kit.ts";
import { componentSheet } from "../shared/mixture-results.ts";
import { columnsOf } from "../shared/sheets.ts";
import type { Scene } from "./scene.ts";

const NAMES = ["x1", "x2"];

/** With the labels hidden, this is a ready exercise: the points alone. */
export function results({ state: { drawn, phase }, sample, mixture, fit }: Scene): Sheet[] {
  const points = columnsOf(sample.data.values.subarray(0, 2 * drawn), NAMES);
  if (phase === "hide") return [{ name: "points", columns: points }];
  const labels: Column = ["z", sample.labels.subarray(0, drawn).map((z) => z + 1)];
  return [
    componentSheet("components", NAMES, mixture),
    ...(drawn > 0 ? [{ name: "points", columns: [...points, labels] }] : []),
    ...(fit ? [componentSheet("fitted", NAMES, fit)] : []),
  ];
}
