import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import which from "which";
import { Failure, outputOf, run, say } from "../process.ts";
import { cache } from "./cache.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/** Puts a Rust with the wasm target, and the matching wasm-bindgen, on this process's PATH. */
export function setUpRust(): void {
  if (!hasWasmTarget()) installWasmTarget();
  installWasmBindgen();
}

function hasWasmTarget(): boolean {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== null && existsSync(libraries);
}

function installWasmTarget(): void {
  const prefix = join(cache, `rust-${CONDA_RUST}`);
  prependPath(join(prefix, process.platform === "win32" ? "Library/bin" : "bin"));
  if (hasWasmTarget()) return;
  // micromamba comes first: where only package mirrors can be reached, rustup hangs.
  if (which.sync("micromamba", { nothrow: true })) {
    say(`Installing Rust ${CONDA_RUST} with the wasm target into ${prefix}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  } else if (which.sync("rustup", { nothrow: true })) {
    say("Adding the wasm target with rustup");
    run("rustup", ["target", "add", WASM_TARGET]);
  }
  if (!hasWasmTarget()) {
    throw new Failure(
      `No Rust toolchain here has the ${WASM_TARGET} target. Install rustup or micromamba, then run this command again.`,
    );
  }
}

function installWasmBindgen(): void {
  const lock = readFileSync("Cargo.lock", "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!version) throw new Failure("Cargo.lock does not list wasm-bindgen.");
  const root = join(cache, `wasm-bindgen-${version}`);
  prependPath(join(root, "bin"));
  if (outputOf("wasm-bindgen", ["--version"])?.split(" ")[1] === version) return;
  say(`Compiling wasm-bindgen ${version} into ${root} (once; it takes a few minutes)`);
  // Not --locked, which fails where a registry mirror lacks one of the locked versions.
  run("cargo", ["install", "wasm-bindgen-cli", "--version", version, "--root", root, "--force"]);
}

function prependPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
