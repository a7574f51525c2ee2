import type { Engine, Recipe, Sheet } from "../../shell/kit.ts";
import { componentsSheet, loadingsSheet, pcaRecipes } from "../shared/pca-results.ts";
import { columnsOf, namesOf, pointColumns } from "../shared/sheets.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";

export function results(scene: Scene): Sheet[] {
  const { points } = scene;
  const scores =
    scene.kind === "line"
      ? columnsOf(scene.line.scores, ["z1"])
      : columnsOf(scene.state.scores.values, ["z1", "z2"]);
  const rows = { name: "points", samples: true, columns: [...pointColumns(points), ...scores] };
  if (scene.kind === "map") {
    const { directions, ratios } = scene.state;
    const loadings = loadingsSheet(namesOf(points), directions.values);
    return [rows, loadings, componentsSheet({ share: ratios })];
  }
  const { kept, lost, total } = scene.line;
  return [
    rows,
    loadingsSheet(namesOf(points), scene.search.direction),
    { name: "variance", columns: columnsOf([kept, lost, total], ["kept", "lost", "total"]) },
  ];
}

/** scikit-learn always centres, so it cannot repeat a line through the origin. */
export async function recipes(scene: Scene, options: Options, engine: Engine): Promise<Recipe[]> {
  if (scene.kind === "line" && !options.center) return [];
  return pcaRecipes(engine, scene.points.data, { columns: namesOf(scene.points) });
}
