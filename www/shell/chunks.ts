// Loads the rest of the course as classic scripts, the one kind that works on `file://` and in
// sandboxed frames. Each script registers a self-contained factory here.
import { onceIn } from "../common/remember.ts";
import { fill } from "../text/phrase.ts";
import { problem } from "./problem.ts";
import { strings } from "./strings.ts";

export interface EngineChunks {
  host: string;
  wasm: string;
}

/** Written by the build. Chunks are named by their paths relative to `unlabeled.js`. */
export interface Manifest {
  /** `files` are the keys of `data` that the demo may ask for. */
  demos: Record<string, EngineChunks & { chunk: string; files: string[] }>;
  /** The engine with every algorithm, which can stand in for a smaller one. */
  whole: EngineChunks;
  parts: Record<string, string>;
  data: Record<string, string>;
  fonts: string;
  /** Says where each exercise is. */
  exercises: string;
  /** The credits for each demo's data. */
  credits: string;
  /** The licences of the code. */
  notices: string;
}

export interface Built {
  manifest: Manifest;
  /** The modules of `unlabeled.js` that chunks import. */
  shared: Record<string, unknown>;
  /** The function that is all of `unlabeled.js`. */
  program: () => void;
}

export type Factory = (require: (id: string) => unknown, module: { exports: unknown }) => void;

const factories = new Map<string, Factory>();
const loaded = new Map<string, Promise<unknown>>();
let shared: Built["shared"] = {};
export let program: Built["program"];
let root = "";
export let manifest: Manifest;

export function startChunks(script: string, built: Built): void {
  root = script;
  ({ manifest, shared, program } = built);
  Reflect.set(globalThis, "unlabeledChunk", (path: string, factory: Factory) => {
    factories.set(path, factory);
  });
}

export function addressOf(path: string): string {
  return new URL(path, root).href;
}

export function loadChunk<Exports>(path: string): Promise<Exports> {
  return onceIn(loaded, path, () => runChunk(path)) as Promise<Exports>;
}

/** A chunk's code, to run somewhere else. */
export async function sourceOf(path: string): Promise<string> {
  return String(await factoryOf(path));
}

async function factoryOf(path: string): Promise<Factory> {
  if (!factories.has(path)) {
    await new Promise((settled) => {
      const script = Object.assign(document.createElement("script"), { src: addressOf(path) });
      script.onload = script.onerror = () => settled(script.remove());
      document.head.append(script);
    });
  }
  const factory = factories.get(path);
  if (!factory) throw problem("load-failed", fill(strings.loadFailed, { file: path }));
  return factory;
}

async function runChunk(path: string): Promise<unknown> {
  const module = { exports: {} };
  (await factoryOf(path))((id) => shared[id], module);
  return module.exports;
}
