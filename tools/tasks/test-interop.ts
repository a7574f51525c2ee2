// `npm run test:interop -- [files]` tests the last build against Python, in real hosts and in other browsers.
import { existsSync } from "node:fs";
import { buildAll } from "../build/all.ts";
import { SITE } from "../build/output.ts";
import { say } from "../process.ts";
import { setUpChromium } from "../setup/chromium.ts";
import { setUpPython } from "../setup/python.ts";
import { setUpFirefox, setUpWebKit } from "../setup/webdrivers.ts";
import { INTEROP, runTestFiles, testFilesIn } from "../test-files.ts";

const named = process.argv.slice(2);
setUpPython();
setUpChromium();
setUpFirefox();
setUpWebKit();

if (existsSync(`${SITE}/unlabeled.js`)) say("Using the build in dist; `npm run build` renews it");
else await buildAll();

say("Testing with other programs");
runTestFiles(named.length > 0 ? named : testFilesIn(INTEROP));
