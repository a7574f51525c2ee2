import { run, runPackage } from "../process.ts";
import { setUpRust } from "../setup/rust.ts";

setUpRust();
run("cargo", ["fmt"]);
runPackage("@biomejs/biome", "biome", ["check", "--write", "--error-on-warnings"]);
