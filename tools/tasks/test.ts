import { buildAll } from "../build/all.ts";
import { run, runPackage, say } from "../process.ts";
import { setUpChromium } from "../setup/chromium.ts";
import { setUpRust, WASM_TARGET } from "../setup/rust.ts";
import { INTEROP, runTestFiles, testFilesIn } from "../test-files.ts";

setUpRust();
setUpChromium();

say("Checking format and lints");
run("cargo", ["fmt", "--check"]);
runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
for (const target of [[], ["--target", WASM_TARGET]]) {
  run("cargo", ["clippy", "--locked", "--all-targets", ...target, "--", "-D", "warnings"]);
}

say("Testing the algorithms natively");
run("cargo", ["test", "--locked", "--lib", "--test", "rust"]);
say("Testing the wasm boundary");
run("cargo", [
  "test",
  "--locked",
  "--target",
  WASM_TARGET,
  "--profile",
  "quick",
  "--test",
  "boundary",
]);

await buildAll();
say("Checking types");
runPackage("typescript", "tsc", []);

say("Testing the package, the build and the site");
runTestFiles(testFilesIn("tests").filter((file) => !file.startsWith(`${INTEROP}/`)));
