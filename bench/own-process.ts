import { execFileSync } from "node:child_process";

const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", VECLIB_MAXIMUM_THREADS: "1" };

/**
 * Runs a program that measures itself, and parses the JSON that it prints. A shell stands between,
 * since a direct child would inherit this process's peak memory as its own.
 */
export function inOwnProcess<Printed>(command: string[], input = ""): Printed {
  const printed = execFileSync("sh", ["-c", '"$@"; exit', "sh", ...command], {
    input,
    env: { ...process.env, ...ONE_THREAD },
    maxBuffer: 1e8,
    encoding: "utf8",
  });
  return JSON.parse(printed);
}
