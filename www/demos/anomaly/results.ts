import type { Column, Sheet } from "../../shell/kit.ts";
import { columnsOf, namesOf, pointColumns } from "../shared/sheets.ts";
import { isFlagged, MODELS, type Model, type Scene } from "./scene.ts";

export function results(scene: Scene): Sheet[] {
  const { points, probe, fits, shown } = scene;
  const verdicts = (select: (model: Model) => ArrayLike<number>) =>
    MODELS.filter((model) => shown[model]).flatMap((model): Column[] => {
      const scores: Column = [`log density (${model})`, select(model)];
      const flags = Int32Array.from(select(model), (logP) => Number(isFlagged(scene, logP)));
      return shown.rule ? [scores, [`flagged (${model})`, flags]] : [scores];
    });
  const names = namesOf(points);
  const sheets: Sheet[] = [
    {
      name: "points",
      samples: true,
      columns: [...pointColumns(points), ...verdicts((model) => fits[model].logDensities)],
    },
    {
      name: "probe",
      columns: [...columnsOf(probe, names), ...verdicts((model) => [fits[model].probeLogDensity])],
    },
  ];
  if (!shown.marginals) return sheets;
  const { marginals } = fits.diagonal;
  const features: Column[] = [
    ["feature", names],
    ["mean", marginals.map(({ mean }) => mean)],
    ["standard deviation", marginals.map(({ deviation }) => deviation)],
  ];
  if (shown.full) features.push(["correlation", names.map(() => fits.full.correlation)]);
  return [...sheets, { name: "features", columns: features }];
}
