// Parses a file without holding up the page.
import { checkBytes } from "../../../table/refusals.ts";
import type { Found } from "../../../table/scan.ts";
import type { ReadSettings, Watching } from "../../../table/settings.ts";
import { isZip } from "../../../table/source.ts";
import { fill } from "../../../text/phrase.ts";
import { problem } from "../../../text/problem.ts";
import { loadChunk, manifest, sourceOf } from "../../chunks.ts";
import { strings } from "./strings.ts";
import type { Reply } from "./worker.ts";

/** Below this, text is read in less time than a worker takes to start. */
const WORTH_A_WORKER = 200_000;

export async function parse(
  file: File,
  settings: ReadSettings,
  watching: Watching = {},
): Promise<Found> {
  checkBytes(file.size);
  const isWorkbook = isZip(await bytesOf(file, 4));
  const [parsers, xlsx] = [manifest.parts["import-worker"], manifest.parts["import-xlsx-worker"]];
  if (isWorkbook || file.size > WORTH_A_WORKER) {
    const sources = await Promise.all((isWorkbook ? [parsers, xlsx] : [parsers]).map(sourceOf));
    const found = await inWorker(sources, file, settings, watching);
    if (found) return found;
  }
  const { scan } = await loadChunk<typeof import("./worker.ts")>(parsers);
  const workbook = isWorkbook
    ? await loadChunk<typeof import("./xlsx-worker.ts")>(xlsx)
    : undefined;
  return scan(await bytesOf(file), { ...settings, ...watching }, workbook?.readWorkbook);
}

async function bytesOf(file: File, most?: number): Promise<Uint8Array<ArrayBuffer>> {
  const refuse = () =>
    Promise.reject(problem("load-failed", fill(strings.gone, { name: file.name })));
  return new Uint8Array(await file.slice(0, most).arrayBuffer().catch(refuse));
}

/** Nothing, where the page's policy forbids workers. Ending the worker frees the file's text. */
async function inWorker(
  sources: string[],
  file: File,
  settings: ReadSettings,
  { signal, onProgress }: Watching,
): Promise<Found | undefined> {
  const bytes = await bytesOf(file);
  signal?.throwIfAborted();
  const program = `const [parsers, xlsx] = [${sources}].map((factory) => {
    const module = {};
    factory(null, module);
    return module.exports;
  });
  parsers.serve(self, xlsx?.readWorkbook);`;
  const address = URL.createObjectURL(new Blob([program], { type: "text/javascript" }));
  let worker: Worker | undefined;
  return new Promise<Found | undefined>((resolve, reject) => {
    try {
      worker = new Worker(address);
    } catch {
      return resolve(undefined);
    }
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(undefined);
    };
    const texts: string[][] = [];
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("share" in data) onProgress?.(data.share);
      else if ("texts" in data) {
        texts[data.column] ??= [];
        texts[data.column].push(...data.texts);
      } else if ("found" in data) {
        for (const [j, column] of data.found.columns.entries())
          column.texts = texts[j] ?? column.texts;
        resolve(data.found);
      } else reject(Object.assign(new Error(), data.failure));
    };
    worker.postMessage({ bytes, settings }, [bytes.buffer]);
  }).finally(() => {
    worker?.terminate();
    URL.revokeObjectURL(address);
  });
}
