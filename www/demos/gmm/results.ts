import type { Sheet } from "../../shell/kit.ts";
import { componentSheet, responsibilitySheet } from "../shared/mixture-results.ts";
import { counting, namesOf, pointColumns } from "../shared/sheets.ts";
import type { Scene } from "./scene.ts";

export function results({ fit, points }: Scene): Sheet[] {
  if (!fit) return [{ name: "points", samples: true, columns: pointColumns(points) }];
  const { seen, state, scores } = fit;
  const sheets = [
    responsibilitySheet(seen, state.weights.length, state),
    componentSheet("components", namesOf(seen), state),
  ];
  if (scores)
    sheets.push({ name: "bic", columns: [counting("K", scores.length), ["BIC", scores]] });
  return sheets;
}
