// `npm run cargo -- test kmeans` runs cargo with the toolchain that the build uses.
import { run } from "../process.ts";
import { setUpRust } from "../setup/rust.ts";

setUpRust();
run("cargo", process.argv.slice(2));
