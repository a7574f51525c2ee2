import { appendFileSync, writeFileSync } from "node:fs";
import type { Locator } from "playwright-core";

export const [COLUMNS, GROUPS] = [20, 3];
const ROWS_A_PIECE = 20_000;

/** Writes a CSV file of `n` rows: a name, a kind, and 20 numbers about one of three centres. */
export function writeLargeTable(path: string, n: number): void {
  let state = 1;
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const each = Array.from({ length: COLUMNS }, (_, j) => j);
  writeFileSync(path, `name,kind,${each.map((j) => `m${j + 1}`)}\n`);
  for (let first = 0; first < n; first += ROWS_A_PIECE) {
    const lines = Array.from({ length: Math.min(ROWS_A_PIECE, n - first) }, (_, i) => {
      const kind = (first + i) % GROUPS;
      const cell = (j: number) =>
        2 * Number(j % GROUPS === kind) + 2 * (uniform() + uniform() + uniform());
      return `item ${first + i + 1},${"abc"[kind]},${each.map((j) => cell(j).toFixed(3))}\n`;
    });
    appendFileSync(path, lines.join(""));
  }
}

/** Gives a file to the "Your data" dialog, and returns its main button once the file has been read. */
export async function preview(demo: Locator, path: string): Promise<Locator> {
  await demo.getByRole("button", { name: "Your data" }).click();
  await demo.locator("dialog input[type=file]").setInputFiles(path);
  const use = demo.getByRole("button", { name: "Use this data", disabled: false });
  await use.waitFor({ timeout: 0 });
  return use;
}
