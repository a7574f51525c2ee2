// Carries out requests on the wasm module. The same code runs in the page, in a worker and in Node.
import { nextTask } from "../common/slices.ts";
import { codedError, describeError } from "./error.ts";
import * as bindings from "./generated/bindings.js";
import { buffersIn } from "./parcel.ts";

type AnyState = bindings.Step<Record<string, unknown>>;
type AnyRun = bindings.Stepping<Record<string, unknown>> & {
  free(): void;
  /** `seek`, with `undefined` for every long typed array. */
  outline(step: number): AnyState;
};

export type Request =
  | { do: "call"; name: string; args: unknown[] }
  | { do: "open"; run: number; name: string; args: unknown[] }
  | { do: "method"; run: number; name: string; args: unknown[] }
  | { do: "at"; run: number; step: number; fields: string[]; lookAhead: boolean }
  | { do: "end"; run: number }
  | { do: "free"; run: number };

export interface Watcher {
  /** The share done, or null when nobody can tell. */
  progress(share: number | null): void;
  signal?: AbortSignal;
}

export interface Host {
  perform(request: Request, watcher: Watcher): Promise<unknown>;
}

/** Work stops this often, in milliseconds, so that the page can paint and a cancel can arrive. */
const SLICE = 20;

export async function createHost(module: WebAssembly.Module): Promise<Host> {
  await bindings.default({ module_or_path: module });
  const runs = new Map<number, Walker>();
  const exported = (name: string) => Reflect.get(bindings, name);
  return {
    async perform(request, watcher) {
      if (request.do === "call") return exported(request.name)(...request.args);
      if (request.do === "open") {
        runs.set(request.run, new Walker(new (exported(request.name))(...request.args)));
        return;
      }
      const walker = runs.get(request.run);
      if (request.do === "free") {
        runs.delete(request.run);
        return walker?.run.free();
      }
      if (!walker) throw codedError("freed", "the run has been freed");
      await walker.prepare(watcher);
      if (request.do === "at") return walker.at(request, watcher);
      if (request.do === "end") return walker.run.run();
      return Reflect.get(walker.run, request.name).apply(walker.run, request.args);
    },
  };
}

/** A run, with a few fields of every state that it has been through. */
class Walker {
  private traces = new Map<string, { rows: object[]; complete: boolean }>();

  constructor(readonly run: AnyRun) {}

  async prepare(watcher: Watcher): Promise<void> {
    for (let share = this.run.advance(SLICE); share < 1; share = this.run.advance(SLICE)) {
      await pause(watcher, share);
    }
  }

  async at({ step, fields, lookAhead }: Request & { do: "at" }, watcher: Watcher) {
    const trace = this.traces.get(fields.join()) ?? { rows: [], complete: false };
    this.traces.set(fields.join(), trace);
    const extend = () => {
      let state = this.run.outline(trace.rows.length);
      if (fields.some((field) => hasGap(state[field]))) state = this.run.seek(state.step);
      trace.rows.push(Object.fromEntries(fields.map((field) => [field, state[field]])));
      trace.complete = state.stop !== null;
    };

    let deadline = performance.now() + SLICE;
    while (!trace.complete && trace.rows.length <= step) {
      extend();
      if (performance.now() < deadline) continue;
      await pause(watcher, Number.isFinite(step) ? trace.rows.length / (step + 1) : null);
      deadline = performance.now() + SLICE;
    }
    const state = this.run.seek(step);
    // Finding the end gives the timeline its length, and is worth one slice at most.
    while (lookAhead && !trace.complete && performance.now() < deadline) extend();
    const last = trace.complete ? trace.rows.length - 1 : trace.rows.length;
    return { state, trace: trace.rows.slice(0, state.step + 1), last };
  }
}

function hasGap(value: unknown): boolean {
  return (
    value === undefined || (typeof value === "object" && Object.values(value ?? {}).some(hasGap))
  );
}

async function pause(watcher: Watcher, share: number | null): Promise<void> {
  watcher.progress(share);
  await nextTask();
  watcher.signal?.throwIfAborted();
}

export type ToWorker = { module: WebAssembly.Module } | { id: number; request: Request };
export type FromWorker =
  | { ready: true }
  | { id: number; progress: number | null }
  | { id: number; result: unknown }
  | { id: number; error: { code: string; message: string } };

/** The worker's whole program. */
export function serve(scope: Worker): void {
  const reply = (message: FromWorker, moved: ArrayBuffer[] = []) =>
    scope.postMessage(message, moved);
  let host: Host;
  scope.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    if ("module" in data) {
      // Reported, so that the page gets an `error` event and carries on without a worker.
      createHost(data.module).then((created) => {
        host = created;
        reply({ ready: true });
      }, reportError);
      return;
    }
    const { id, request } = data;
    try {
      const progress = (share: number | null) => reply({ id, progress: share });
      const result = await host.perform(request, { progress });
      // A trace stays with its run.
      reply({ id, result }, buffersIn(request.do === "at" ? Object(result).state : result));
    } catch (thrown) {
      // A trap, as when memory runs out, leaves the module unusable: the page ends this worker.
      if (thrown instanceof WebAssembly.RuntimeError) reportError(thrown);
      else reply({ id, error: describeError(thrown) });
    }
  };
}
