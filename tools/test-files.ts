import { readdirSync } from "node:fs";
import { run } from "./process.ts";

/** The tests that need Python, host tools or the package registries. */
export const INTEROP = "tests/interop";

export function testFilesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".test.mjs"))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`);
}

export function runTestFiles(files: string[]): void {
  const options = ["--test", "--test-reporter=spec", "--test-concurrency=2"];
  run(process.execPath, ["--import", "tsx", ...options, ...files]);
}
