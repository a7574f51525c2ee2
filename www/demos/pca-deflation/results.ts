import type { Sheet } from "../../shell/kit.ts";
import { componentsSheet, loadingsSheet } from "../shared/pca-results.ts";
import { columnsOf, namesOf, pointColumns } from "../shared/sheets.ts";
import type { Scene } from "./scene.ts";

export function results({ points, left, state }: Scene): Sheet[] {
  const names = namesOf(points);
  const residuals = columnsOf(
    left.data.values,
    names.map((name) => `${name} (left)`),
  );
  const { components, eigenvalues, covariance } = state;
  return [
    { name: "points", samples: true, columns: [...pointColumns(points), ...residuals] },
    { name: "covariance", columns: [["feature", names], ...columnsOf(covariance, names)] },
    ...(components && eigenvalues
      ? [componentsSheet({ eigenvalue: eigenvalues }), loadingsSheet(names, components)]
      : []),
  ];
}
