// npm runs this to pack the package, and to install it from git.
import { buildAll } from "../build/all.ts";

// npm 10 runs it on `npm pack --ignore-scripts` too.
if (process.env.npm_config_ignore_scripts !== "true") await buildAll();
