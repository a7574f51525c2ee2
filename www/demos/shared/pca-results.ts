// What demos built on PCA export.
import type { Engine, Recipe, Sheet } from "../../shell/kit.ts";
import { columnsOf, counting, numbered } from "./sheets.ts";

type PcaRecipe = Recipe & { method: "pca" };

/** One column for each direction, and one row for each feature. */
export function loadingsSheet(features: readonly string[], directions: ArrayLike<number>): Sheet {
  const d = features.length;
  const columns = numbered("w", directions.length / d).map(
    (name, j) => [name, Float64Array.from(features, (_, f) => directions[j * d + f])] as const,
  );
  return { name: "loadings", columns: [["feature", features], ...columns] };
}

/** One row for each component. Every list is as long as the first. */
export function componentsSheet(lists: Record<string, ArrayLike<number>>): Sheet {
  const { length } = Object.values(lists)[0];
  const columns = Object.entries(lists).flatMap(([name, values]) => columnsOf(values, [name]));
  return { name: "components", columns: [counting("component", length), ...columns] };
}

/** A script compares no more components than this. */
const MOST_COMPARED = 50;

/** None for data without variance. Components without any are arbitrary, and are left out. */
export async function pcaRecipes(
  engine: Engine,
  data: PcaRecipe["data"],
  { columns, standardize = false }: Partial<Pick<PcaRecipe, "columns" | "standardize">> = {},
): Promise<Recipe[]> {
  const most = Math.min(MOST_COMPARED, data.cols, data.values.length / data.cols);
  const run = await engine.open("Pca", data, { components: most, standardize });
  const { eigenvalues, ratios, components } = await run.end();
  if (!eigenvalues || !ratios || !components) return [];
  const [k] = await engine.call("componentsNeeded", eigenvalues, [1]);
  if (k === 0) return [];
  const fit = {
    eigenvalues: eigenvalues.slice(0, k),
    ratios: ratios.slice(0, k),
    components: components.slice(0, k * data.cols),
  };
  return [{ method: "pca", data, columns, standardize, ddof: 0, ...fit }];
}
