// Starts every npm script. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const stamp = "node_modules/.installed-lock";
const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
// `prepare` runs inside an install, which has brought the packages already, or before packing.
const { npm_lifecycle_event: script, npm_command: command = "" } = process.env;
const isInstalling = script === "prepare" && !["pack", "publish"].includes(command);
if (!isInstalling && (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock)) {
  console.log("> Installing npm packages");
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts", {
    stdio: "inherit",
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, lock);
}

const { register } = await import("tsx/esm/api");
register();
const [task] = process.argv.splice(2, 1);
try {
  await import(`./tasks/${task}.ts`);
} catch (error) {
  console.error(error instanceof Error && error.name === "Failure" ? `\n${error.message}` : error);
  process.exit(1);
}
