import { cpSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { runPackage, say, writeFile } from "../process.ts";
import { GENERATED } from "./wasm.ts";

/** Writes the npm package: one ES module with the wasm inside, so that no bundler needs telling. */
export async function buildPackage(): Promise<void> {
  say("Bundling the package");
  rmSync("dist/package", { recursive: true, force: true });
  await build({
    entryPoints: ["www/engine/index.ts"],
    outfile: "dist/package/index.js",
    bundle: true,
    format: "esm",
    target: "es2022",
  });
  runPackage("typescript", "tsc", ["-p", "www/engine/tsconfig.package.json"]);
  cpSync(`${GENERATED}/bindings.d.ts`, "dist/package/types/engine/generated/bindings.d.ts");
  // The classes have `Symbol.dispose`, which a user's `target` may not know.
  const library = '/// <reference lib="esnext.disposable" />';
  writeFile("dist/package/index.d.ts", `${library}\nexport * from "./types/engine/index.js";\n`);
}
