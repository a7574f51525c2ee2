// Fetches a demo with all that it needs. One wasm instance serves every demo on the page.
import { onceIn } from "../common/remember.ts";
import { inSlices, nextTask, type Pieces } from "../common/slices.ts";
import type { Backend } from "../engine/client.ts";
import type * as hostModule from "../engine/host.ts";
import { unpack } from "../engine/unpack.ts";
import { startWorker } from "../engine/worker.ts";
import { font } from "../plot/pen.ts";
import { light } from "../plot/theme.ts";
import { fill } from "../text/phrase.ts";
import { type EngineChunks, loadChunk, manifest, sourceOf } from "./chunks.ts";
import type { Demo } from "./demo.ts";
import { nameOf } from "./link.ts";
import { problem } from "./problem.ts";
import { strings } from "./strings.ts";

export interface PackedFont {
  family: string;
  descriptors: FontFaceDescriptors;
  base64: string;
}

const started = new Map<string, Promise<unknown>>();

export async function loadDemo(name: string): Promise<{ demo: Demo; backend: Backend }> {
  if (!Object.hasOwn(manifest.demos, name)) {
    const known = Object.keys(manifest.demos).join(", ");
    throw problem(
      "unknown-demo",
      fill(name ? strings.unknownDemo : strings.noName, { name, known }),
    );
  }
  const entry = manifest.demos[name];
  const [chunk, backend] = await Promise.all([
    loadChunk<{ default: Demo }>(entry.chunk),
    loadEngine(entry),
    onceIn(started, "canvas fonts", () => inSlices(findCanvasFonts())),
  ]);
  await nextTask();
  return { demo: chunk.default, backend };
}

/** An engine that is ready to compute, and the fonts for its formulas. */
export async function loadEngine(chunks: EngineChunks): Promise<Backend> {
  // Until the page is parsed, neither the other demos nor an element's own children are known.
  if (document.readyState === "loading") {
    await new Promise((parsed) => document.addEventListener("readystatechange", parsed));
  }
  const backend = backendFor(needsWhole() ? manifest.whole : chunks);
  await Promise.all([backend.host(), onceIn(started, manifest.fonts, loadFonts)]);
  return backend;
}

/** If any demo on the page needs the whole engine, the others use that one too. */
function needsWhole(): boolean {
  const { wasm } = manifest.whole;
  const onPage = [...document.querySelectorAll("unlabeled-demo")];
  return started.has(wasm) || onPage.some((demo) => manifest.demos[nameOf(demo)]?.wasm === wasm);
}

function backendFor({ host, wasm }: EngineChunks): Backend {
  const compiled = () =>
    onceIn(started, wasm, async () =>
      WebAssembly.compile(await unpack(await loadChunk<string>(wasm))),
    );
  const parts = () => Promise.all([loadChunk<typeof hostModule>(host), compiled()]);
  return {
    host: () =>
      onceIn(started, host, () => parts().then(([code, module]) => code.createHost(module))),
    async worker() {
      const [, module] = await parts();
      const source = `const module={};(${await sourceOf(host)})(null,module);module.exports.serve(self)`;
      return startWorker(source, module);
    },
    async file(name) {
      if (!manifest.data[name])
        throw problem("load-failed", fill(strings.loadFailed, { file: name }));
      return onceIn(started, name, async () =>
        unpack(await loadChunk<string>(manifest.data[name])),
      );
    },
  };
}

/** Shadow roots ignore `@font-face`, and sandboxes refuse fonts by address; bytes work in both. */
async function loadFonts(): Promise<void> {
  for (const { family, descriptors, base64 } of await loadChunk<PackedFont[]>(manifest.fonts)) {
    document.fonts.add(new FontFace(family, await unpack(base64), descriptors));
  }
}

/** The system's search for a face is slow, and is better made now than in the first drawing. */
function* findCanvasFonts(): Pieces {
  const ctx = document.createElement("canvas").getContext("2d");
  for (const bold of [false, true]) {
    for (const letters of ["x", "₁", "→"]) {
      yield;
      if (ctx) Object.assign(ctx, { font: font({ bold }, light) }).measureText(letters);
    }
  }
}
