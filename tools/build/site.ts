import { rmSync } from "node:fs";
import type { Demo } from "../../www/shell/demo.ts";
import { say } from "../process.ts";
import { writeCatalog } from "./catalog.ts";
import { loadDemos } from "./course.ts";
import { loadExercises, writeExerciseCatalog } from "./exercises.ts";
import { SITE } from "./output.ts";
import { buildPages } from "./pages.ts";
import { buildScripts } from "./scripts.ts";
import type { WasmModule } from "./wasm.ts";
import { writeZip } from "./zip.ts";

export async function buildSite(modules: WasmModule[], only?: string[]): Promise<void> {
  say("Building the site");
  rmSync(SITE, { recursive: true, force: true });
  const demos = await loadDemos();
  const exercises = (await loadExercises(demos)).filter(
    ({ chapter }) => !only || only.includes(chapter),
  );
  const isWanted = ([name, { chapter }]: [string, Demo]) =>
    !only || only.includes(name) || only.includes(chapter);
  const wanted = new Map([...demos].filter(isWanted));
  writeCatalog(wanted);
  writeExerciseCatalog(exercises);
  await buildScripts(wanted, exercises, modules);
  await buildPages(demos, exercises, only);
  if (!only) writeZip();
}
