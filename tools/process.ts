import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** An expected way to fail: its message is all that the user needs to see. */
export class Failure extends Error {
  override name = "Failure";
}

export function say(what: string): void {
  console.log(`> ${what}`);
}

/** Runs a program with its output showing. */
export function run(program: string, args: string[]): void {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  if (status !== 0) {
    throw new Failure(`${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}`);
  }
}

/** What a program prints, or null if it is missing or fails. */
export function outputOf(program: string, args: string[]): string | null {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout.trim() : null;
}

/** Runs an npm package's command through Node, since Windows cannot start it directly. */
export function runPackage(name: string, command: string, args: string[]): void {
  const folder = join("node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin[command]), ...args]);
}

export function writeFile(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
