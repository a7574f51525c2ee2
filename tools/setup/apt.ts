import { existsSync, readFileSync } from "node:fs";
import { run, say } from "../process.ts";

/** Only as root on Debian, whose package names these are. */
export function canUseApt(): boolean {
  const isDebian =
    existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  return isDebian && process.getuid?.() === 0;
}

export function aptInstall(packages: string[]): void {
  say(`Installing ${packages.join(", ")} with apt-get`);
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages]);
}
