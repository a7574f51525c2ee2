import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run, runPackage, say, writeFile } from "../process.ts";
import { setUpRust, WASM_TARGET } from "../setup/rust.ts";
import { pack } from "./pack.ts";

export const GENERATED = "www/engine/generated";

export interface WasmModule {
  name: string;
  /** Holds `bindings.js` and `bindings_bg.wasm`. */
  folder: string;
  flags: string[];
  /** The chapter whose demos load it; without one, all the others. */
  chapter?: string;
}

const target = process.env.CARGO_TARGET_DIR ?? "target";
const WHOLE: WasmModule = { name: "engine", folder: GENERATED, flags: [] };
const CLUSTERING: WasmModule = {
  name: "clustering",
  folder: `${GENERATED}/clustering`,
  flags: ["--no-default-features"],
  chapter: "kmeans",
};

/** Compiles the crate. A quick build is less optimised, and is not split. */
export function buildWasm(quick: boolean): WasmModule[] {
  setUpRust();
  const modules = quick ? [WHOLE] : [CLUSTERING, WHOLE];
  for (const module of modules) buildModule(module, quick);
  return modules;
}

function buildModule(module: WasmModule, quick: boolean): void {
  const { name, folder, flags } = module;
  say(`Compiling the ${name} module to WebAssembly`);
  const profile = quick ? "quick" : "release";
  // Apart, or each module would overwrite the other and be rebuilt every time.
  const targetDir = module === WHOLE ? target : join(target, name);
  const where = ["--target", WASM_TARGET, "--profile", profile, "--target-dir", targetDir];
  run("cargo", ["build", "--lib", "--locked", ...where, ...flags]);

  const compiled = join(targetDir, WASM_TARGET, profile, "unlabeled.wasm");
  const stamp = join(folder, "source.sha256");
  const hash = createHash("sha256").update(readFileSync(compiled)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  const output = ["--out-dir", folder, "--out-name", "bindings"];
  const format = ["--target", "web", "--omit-default-module-path", "--remove-name-section"];
  run("wasm-bindgen", [compiled, ...output, ...format]);
  const wasm = join(folder, "bindings_bg.wasm");
  if (!quick) runPackage("binaryen", "wasm-opt", [wasm, "-O2", "--strip-producers", "-o", wasm]);
  const packed = `export const packedWasm: string = "${pack(readFileSync(wasm))}";\n`;
  writeFile(join(folder, "packed.ts"), packed);
  writeFile(stamp, hash);
}
