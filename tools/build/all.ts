import { parseArgs } from "node:util";
import { buildPackage } from "./package.ts";
import { buildWasm } from "./wasm.ts";

/** Builds everything, as the command line's `--quick` and `--only <chapters and demos>` say. */
export async function buildAll(): Promise<void> {
  const { values } = parseArgs({
    options: { quick: { type: "boolean" }, only: { type: "string" } },
    strict: false,
  });
  const modules = buildWasm(values.quick === true);
  if (!values.only) await buildPackage();
  // Imported only now, because it runs the engine that has just been built.
  const { buildSite } = await import("./site.ts");
  await buildSite(modules, (values.only as string | undefined)?.split(","));
}
