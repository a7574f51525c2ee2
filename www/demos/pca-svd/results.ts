import type { Sheet } from "../../shell/kit.ts";
import { componentsSheet, loadingsSheet } from "../shared/pca-results.ts";
import { columnsOf, namesOf, numbered, pointColumns } from "../shared/sheets.ts";
import type { Scene } from "./scene.ts";

export function results({ points, found, state }: Scene): Sheet[] {
  const [, turned, whitened] = found.clouds;
  const columns = [
    ...pointColumns(points),
    ...columnsOf(found.ofData.u.values, numbered("u", 2)),
    ...columnsOf(turned.data.values, numbered("z", 2)),
    ...columnsOf(whitened.data.values, numbered("whitened", 2)),
  ];
  return [
    { name: "points", samples: true, columns },
    componentsSheet({ eigenvalue: state.eigenvalues, "singular value of X": state.singularValues }),
    loadingsSheet(namesOf(points), found.ofData.vt.values),
  ];
}
