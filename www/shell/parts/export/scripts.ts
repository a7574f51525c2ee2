import type { Recipe } from "../../results.ts";
import { type Job, type Output, textOutput } from "./output.ts";
import { needsDataFile, pythonScript } from "./python.ts";

/** A script for each recipe, with its data in a second file if that is long. */
export async function scripts({ bench, name, showing, use }: Job): Promise<Output[]> {
  const { scene, options } = showing;
  const recipes = await use(
    async (engine) => (await bench.demo.recipes?.(scene, options, engine)) ?? [],
  );
  return recipes.flatMap((recipe, i) => {
    // Python could not import a file with a hyphen in its name.
    const stem = [
      name.replaceAll("-", "_"),
      ...(recipes.length > 1 ? [i + 1, recipe.method] : []),
    ].join("_");
    const dataFile = `${stem}_data.csv`;
    const script = textOutput(`${stem}.py`, "text/x-python", () => [
      pythonScript(recipe, dataFile),
    ]);
    const data = textOutput(dataFile, "text/csv", () => rowsOf(recipe.data));
    return needsDataFile(recipe) ? [script, data] : [script];
  });
}

function* rowsOf({ values, cols }: Recipe["data"]): Generator<string> {
  const piece = cols * Math.ceil(50_000 / cols);
  for (let first = 0; first < values.length; first += piece) {
    const length = Math.min(piece, values.length - first) / cols;
    const row = (_: unknown, i: number) =>
      values.subarray(first + i * cols, first + (i + 1) * cols);
    yield `${Array.from({ length }, row).join("\n")}\n`;
  }
}
