import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { buildAll } from "../build/all.ts";
import { Failure } from "../process.ts";

// Imported late, because they load what the build writes.
const PARTS: Record<string, () => Promise<void>> = {
  loading: async () => (await import("../../bench/loading.ts")).benchLoading(),
  feel: async () => (await import("../../bench/feel/index.ts")).benchFeel(),
  lab: async () => (await import("../../bench/lab.ts")).benchLab(),
  peers: async () => (await import("../../bench/peers/index.ts")).benchPeers(),
  tables: async () => (await import("../../bench/tables.ts")).benchTables(),
};

const { positionals } = parseArgs({ allowPositionals: true, strict: false });
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Failure(`The parts are ${Object.keys(PARTS).join(", ")}, not ${unknown}.`);

await buildAll();
console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of positionals.length ? positionals : Object.keys(PARTS)) await PARTS[name]();
