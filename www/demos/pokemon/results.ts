import type { Sheet } from "../../shell/kit.ts";
import { componentsSheet, loadingsSheet } from "../shared/pca-results.ts";
import { columnsOf, namesOf, numbered, pointColumns } from "../shared/sheets.ts";
import { type Scene, STATS } from "./scene.ts";

export function results(scene: Scene): Sheet[] {
  const { table, points, state, mean, scale, eigenvalues, ratios, scores } = scene;
  const stats = namesOf(table);
  return [
    {
      name: "scores",
      columns: [
        ["name", table.names.map(({ en }) => en)],
        ...pointColumns(table),
        ...columnsOf(points.values, numbered("z", STATS)),
      ],
    },
    componentsSheet({ eigenvalue: eigenvalues, share: ratios, score: scores }),
    loadingsSheet(stats, scene.loadings),
    {
      name: "stats",
      columns: [
        ["feature", stats],
        ["mean", mean],
        ["scale", scale],
        [state.name, state.stats],
        ["reconstruction", state.reconstruction],
      ],
    },
  ];
}
