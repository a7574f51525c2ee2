// Finds the course's parts on disk, so that adding one touches no list.
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Credit } from "../../www/data/data-set.ts";
import type { Demo } from "../../www/shell/demo.ts";

export function importFile<Exports>(path: string): Promise<Exports> {
  return import(pathToFileURL(resolve(path)).href);
}

export async function loadDemos(): Promise<Map<string, Demo>> {
  const names = readdirSync("www/demos").filter((name) => existsSync(`www/demos/${name}/index.ts`));
  const demos = new Map<string, Demo>();
  for (const name of names.sort()) {
    demos.set(name, (await importFile<{ default: Demo }>(`www/demos/${name}/index.ts`)).default);
  }
  return demos;
}

/** The files that demos can load, relative to `www/data`. */
export function dataFiles(): string[] {
  const files = readdirSync("www/data", { recursive: true, encoding: "utf8" });
  return files.map((file) => file.replaceAll("\\", "/")).filter((file) => /\.(csv|gz)$/.test(file));
}

/** The credits of the data sets that any of these files export. */
export async function creditsIn(files: string[]): Promise<Credit[]> {
  const credits = new Set<Credit>();
  for (const file of files.filter((file) => /^www\/data\/[^/]+\.ts$/.test(file))) {
    const exported = Object.values(await importFile<object>(file));
    // A file may export data sets one by one, or a table of them.
    for (const set of exported.flatMap((value) => [value, ...Object.values(Object(value))])) {
      if (set?.credit) credits.add(set.credit);
    }
  }
  return [...credits];
}
