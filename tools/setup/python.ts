import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, outputOf, run, say, writeFile } from "../process.ts";
import { cache } from "./cache.ts";

/** The path of a Python that has the pinned packages, installed now if there was none. */
export function setUpPython(requirements = "tests/interop/requirements.txt"): string {
  const pins = createHash("sha256").update(readFileSync(requirements)).digest("hex").slice(0, 8);
  const folder = join(cache, `python-${pins}`);
  const python = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  // Written last, so that an install that was interrupted starts again.
  const stamp = join(folder, "installed");
  if (existsSync(stamp) && existsSync(python)) return python;

  say(`Installing ${requirements} into a Python virtual environment, ${folder} (once)`);
  run(findPython(), ["-m", "venv", "--clear", folder]);
  run(python, ["-m", "pip", "install", "-q", "--no-compile", "-r", requirements]);
  writeFile(stamp, "");
  return python;
}

function findPython(): string {
  const isRecent = ["-c", "import sys; print(sys.version_info >= (3, 11))"];
  const found = [process.env.PYTHON, "python3", "python"].find(
    (name) => name && outputOf(name, isRecent) === "True",
  );
  if (!found) throw new Failure("Python 3.11 or later was not found. Set PYTHON to its path.");
  return found;
}
