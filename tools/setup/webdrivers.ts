// Firefox and WebKit, each with the program that drives it over WebDriver.
import { join } from "node:path";
import which from "which";
import { Failure, run, say } from "../process.ts";
import { aptInstall, canUseApt } from "./apt.ts";
import { cache } from "./cache.ts";

export interface WebDriver {
  /** Starts the driver, once `--port=<n>` is added. */
  command: string[];
  capabilities: object;
}

const GECKODRIVER = "0.37";

function find(...names: (string | undefined)[]): string | undefined {
  return names.map((name) => name && which.sync(name, { nothrow: true })).find(Boolean) as string;
}

export function setUpFirefox(): WebDriver {
  const findFirefox = () => find(process.env.FIREFOX, "firefox-esr", "firefox");
  if (!findFirefox() && canUseApt()) aptInstall(["firefox-esr"]);
  const binary = findFirefox();
  if (!binary) throw new Failure("Firefox was not found. Install it, or set FIREFOX to its path.");

  const prefix = join(cache, `geckodriver-${GECKODRIVER}`);
  const findDriver = () => find("geckodriver", join(prefix, "bin/geckodriver"));
  if (!findDriver() && find("micromamba")) {
    say(`Installing geckodriver into ${prefix}`);
    const wanted = `geckodriver=${GECKODRIVER}`;
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", wanted]);
  }
  const driver = findDriver();
  if (!driver) {
    throw new Failure("geckodriver was not found. Put it, or micromamba, on the PATH.");
  }
  return {
    command: [driver],
    capabilities: { "moz:firefoxOptions": { binary, args: ["-headless"] } },
  };
}

/** WebKitGTK has no headless mode, so it gets a virtual screen. */
export function setUpWebKit(): WebDriver {
  const packages = ["webkit2gtk-driver", "xvfb", "xauth"];
  const isThere = () => ["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => find(name));
  if (!isThere() && canUseApt()) aptInstall(packages);
  if (!isThere()) {
    throw new Failure(
      `The WebKit tests need Linux with WebKitWebDriver and xvfb-run. On Debian, install ${packages.join(", ")}.`,
    );
  }
  return {
    command: ["xvfb-run", "-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver"],
    capabilities: {},
  };
}
