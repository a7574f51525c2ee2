import type { Pictures } from "../../../data/pictures.ts";
import type { Size } from "../../../plot/image.ts";
import type { Column, Engine, Sheet } from "../../../shell/kit.ts";
import { componentsSheet } from "../pca-results.ts";
import { columnsOf, numbered } from "../sheets.ts";
import { type EigenScene, openPca } from "./scene.ts";

/** One row for each pixel, line by line, and one column for each picture. */
export function pixelsSheet(
  { width, height }: Size,
  pictures: Record<string, ArrayLike<number>>,
  name = "pixels",
): Sheet {
  const length = width * height;
  const columns: Column[] = [
    ["row", Int32Array.from({ length }, (_, at) => Math.floor(at / width) + 1)],
    ["column", Int32Array.from({ length }, (_, at) => (at % width) + 1)],
    ...Object.entries(pictures),
  ];
  return { name, columns };
}

export function eigenSheets({
  pictures,
  fit,
  state,
  spectrum,
  scores,
  residual,
  last,
}: EigenScene): Sheet[] {
  const d = pictures.data.cols;
  const directions = numbered("w", state.step).map((name, j) => [
    name,
    fit.components.subarray(j * d, (j + 1) * d),
  ]);
  const { picture, reconstruction } = state;
  return [
    componentsSheet({
      eigenvalue: fit.eigenvalues.subarray(0, last),
      share: fit.ratios.subarray(0, last),
      kept: spectrum.kept.subarray(1, last + 1),
      score: scores.subarray(0, last),
    }),
    pixelsSheet(pictures, { picture, reconstruction, residual: residual.values }),
    pixelsSheet(pictures, { mean: fit.mean, ...Object.fromEntries(directions) }, "directions"),
  ];
}

/** The first scores of every one of `all`, which may hold pictures that the fit left out. */
export async function scoreColumns(
  engine: Engine,
  { pictures }: EigenScene,
  all: Pictures,
  components: number,
): Promise<Column[]> {
  const run = await openPca(engine, pictures);
  const { values } = await run.call("transform", all.data, { components });
  return columnsOf(values, numbered("z", components));
}
