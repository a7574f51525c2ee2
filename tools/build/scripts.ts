// Writes unlabeled.js and the chunks that it loads on demand.
import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Plugin } from "esbuild";
import type { Credit } from "../../www/data/data-set.ts";
import type { Manifest } from "../../www/shell/chunks.ts";
import type { Demo } from "../../www/shell/demo.ts";
import type { PackedFont } from "../../www/shell/loader.ts";
import type { ExerciseIndex } from "../../www/shell/parts/exercise/index.ts";
import { writeFile } from "../process.ts";
import { bundle } from "./bundle.ts";
import { creditsIn, dataFiles } from "./course.ts";
import { MADE_FILES, readData } from "./data.ts";
import type { ExerciseSet } from "./exercises.ts";
import { mathFonts, typesetWithSlots } from "./math.ts";
import { gatherNotices, NOTICES } from "./notices.ts";
import { SITE, writeChunk, writeValueChunk } from "./output.ts";
import { pack } from "./pack.ts";
import type { WasmModule } from "./wasm.ts";

const PARTS = "www/shell/parts";

/** In unlabeled.js although the shell does not need them, since nearly every demo does. */
const COMMON = [
  "www/shell/kit.ts",
  ...["format", "frame", "marks", "curve", "bars"].map((name) => `www/plot/${name}.ts`),
];

/** Bundles chunks. Whatever unlabeled.js holds, they reach through its registry. */
class Chunks {
  /** The modules that the registry must offer. */
  readonly shared = new Set(COMMON);
  /** The HTML of every formula so far. */
  formulas = "";

  constructor(private resident: Set<string>) {}

  async write(name: string, entry: string) {
    const isDemo = entry.startsWith("www/demos/");
    const plugin: Plugin = {
      name: "shared",
      setup: (bundler) =>
        bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => {
          const id = relative(".", resolve(resolveDir, path)).replaceAll("\\", "/");
          if (isDemo && id.startsWith("www/shell/") && !COMMON.includes(id))
            return { errors: [{ text: "Demos import shell/kit.ts alone." }] };
          if (!this.resident.has(id)) return;
          this.shared.add(id);
          return { path: id, external: true };
        }),
    };
    const { code, sources, formulas } = await bundle(entry, { format: "cjs", plugins: [plugin] });
    const typeset = Object.fromEntries(formulas.map((tex) => [tex, typesetWithSlots(tex)]));
    this.formulas += Object.values(typeset).join("");
    const registered = `require("www/shell/kit.ts").addFormulas(${JSON.stringify(typeset)});`;
    return { path: writeChunk(name, registered + code), code, sources };
  }
}

async function writeEngine({ name, folder, chapter }: WasmModule) {
  const ownBindings: Plugin = {
    name: "bindings",
    setup: (bundler) =>
      bundler.onResolve({ filter: /bindings\.js$/ }, () => ({
        path: resolve(folder, "bindings.js"),
      })),
  };
  const { code } = await bundle("www/engine/host.ts", { format: "cjs", plugins: [ownBindings] });
  const packed = pack(readFileSync(`${folder}/bindings_bg.wasm`));
  return { chapter, host: writeChunk(name, code), wasm: writeValueChunk(`${name}-wasm`, packed) };
}

export async function buildScripts(
  declared: Map<string, Demo>,
  sets: ExerciseSet[],
  modules: WasmModule[],
): Promise<void> {
  const engines = await Promise.all(modules.map(writeEngine));
  const engineFor = (wanted: string) =>
    engines.filter(({ chapter }) => !chapter || chapter === wanted)[0];
  const chunks = new Chunks(new Set((await bundleEntry(COMMON)).sources));
  const data: Manifest["data"] = {};
  for (const file of dataFiles()) data[file] = await writeData(file);

  const demos: Manifest["demos"] = {};
  const credited: Record<string, Credit[]> = {};
  for (const [name, demo] of declared) {
    const { host, wasm } = engineFor(demo.chapter);
    const { path, code, sources } = await chunks.write(
      `demos/${name}`,
      `www/demos/${name}/index.ts`,
    );
    // These take a while to make, so a build of other demos goes without.
    for (const file of MADE_FILES) if (code.includes(file)) data[file] ??= await writeData(file);
    const files = Object.keys(data).filter((file) => code.includes(file.split("-")[0]));
    demos[name] = { chunk: path, host, wasm, files };
    credited[name] = await creditsIn(sources);
  }
  const index: ExerciseIndex = {};
  for (const { chapter, file, exercises } of sets) {
    const { host, wasm } = engineFor(chapter);
    const { path } = await chunks.write(`exercises/${chapter}`, file);
    for (const name of Object.keys(exercises)) index[name] = { chunk: path, host, wasm };
  }
  const exercises = writeValueChunk("exercise-index", index);
  const parts: Manifest["parts"] = {};
  for (const name of readdirSync(PARTS).sort()) {
    parts[name] = (await chunks.write(`parts/${name}`, `${PARTS}/${name}/index.ts`)).path;
    // A worker has no registry, so its chunk holds all that it imports.
    for (const file of readdirSync(`${PARTS}/${name}`).sort()) {
      if (!file.endsWith("worker.ts")) continue;
      const { code } = await bundle(`${PARTS}/${name}/${file}`, { format: "cjs" });
      const worker = `${name}-${file.slice(0, -".ts".length)}`;
      parts[worker] = writeChunk(`parts/${worker}`, code);
    }
  }

  const packedFonts = (await mathFonts(chunks.formulas)).map(
    ({ family, descriptors, bytes }): PackedFont => ({ family, descriptors, base64: pack(bytes) }),
  );
  const fonts = writeValueChunk("math-fonts", packedFonts);
  const credits = writeValueChunk("credits", credited);
  const notices = await gatherNotices();
  writeFile(`${SITE}/${NOTICES}`, notices);
  const { code } = await bundleEntry([...chunks.shared], {
    demos,
    whole: engines.filter(({ chapter }) => !chapter)[0],
    parts,
    data,
    fonts,
    credits,
    notices: writeValueChunk("notices", notices),
    exercises,
  });
  // One named function, so that a download can hold the very script that made it.
  writeFile(`${SITE}/unlabeled.js`, `(function unlabeledProgram(){${code}})();\n`);
}

async function writeData(file: string): Promise<string> {
  const bytes = await readData(file);
  const packed = file.endsWith(".gz") ? bytes.toString("base64") : pack(bytes);
  return writeValueChunk(`data/${file.replace(/\.\w+$/, "")}`, packed);
}

function bundleEntry(shared: string[], manifest?: Manifest) {
  const contents = `
    import { start } from "./www/shell/main.ts";
    ${shared.map((id, i) => `import * as shared${i} from "./${id}";`).join("\n")}
    start({
      manifest: ${JSON.stringify(manifest)},
      shared: { ${shared.map((id, i) => `"${id}": shared${i}`).join(",")} },
      program: unlabeledProgram,
    });`;
  return bundle("unlabeled.js", { stdin: { contents, resolveDir: "." } });
}
