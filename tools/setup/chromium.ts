import { existsSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import which from "which";
import { Failure, runPackage, say } from "../process.ts";
import { aptInstall, canUseApt } from "./apt.ts";

/** The headless shell first: it opens a page in half the time. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

function findChromium(): string | undefined {
  const onPath = PROGRAMS.map((name) => which.sync(name, { nothrow: true }));
  return [process.env.CHROMIUM, ...onPath, chromium.executablePath()].find(
    (path): path is string => !!path && existsSync(path),
  );
}

/** The path of a Chromium, installed now if there was none. */
export function setUpChromium(): string {
  if (!findChromium()) {
    if (canUseApt()) aptInstall(["chromium-headless-shell", "fonts-noto-cjk"]);
    else {
      say("Downloading Chromium with Playwright");
      runPackage("playwright-core", "playwright-core", ["install", "chromium"]);
    }
  }
  const path = findChromium();
  if (!path) throw new Failure("Chromium was not found. Set CHROMIUM to its path.");
  return path;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: setUpChromium(), args: ["--disable-gpu"] });
}
