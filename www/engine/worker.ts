import { inSlices } from "../common/slices.ts";
import { codedError } from "./error.ts";
import type { FromWorker, Host, Request, ToWorker, Watcher } from "./host.ts";
import { buffersIn, withCopies } from "./parcel.ts";

export interface WorkerHost extends Host {
  /** Ends the worker, which is the only way to stop a wasm call or to get its memory back. */
  end(reason: Error): void;
}

interface Waiting {
  watcher: Watcher;
  resolve(result: unknown): void;
  reject(reason: Error): void;
}

/**
 * Starts a classic blob worker, the one kind that works on `file://`, in sandboxes and across
 * origins. Resolves to null where the page's policy forbids workers.
 */
export function startWorker(
  source: string,
  module: WebAssembly.Module,
): Promise<WorkerHost | null> {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const waiting = new Map<number, Waiting>();
  let nextId = 0;
  let ended: Error | undefined;

  return new Promise<WorkerHost | null>((started) => {
    const worker = new Worker(address);
    const post = (message: ToWorker) => worker.postMessage(message, buffersIn(message));
    let sending = Promise.resolve();
    const host: WorkerHost = {
      perform: (request, watcher) =>
        new Promise((resolve, reject) => {
          if (ended) throw ended;
          const id = ++nextId;
          waiting.set(id, { watcher, resolve, reject });
          const send = async () =>
            post({ id, request: (await inSlices(withCopies(request))) as Request });
          // In turn, or a small request would overtake the large one that it depends on.
          sending = sending.then(() => (ended ? undefined : send())).catch(reject);
        }),
      end(reason) {
        ended = reason;
        worker.terminate();
        for (const { reject } of waiting.values()) reject(reason);
        waiting.clear();
      },
    };
    worker.onerror = (event) => {
      event.preventDefault();
      host.end(codedError("worker-failed", `the background worker stopped: ${event.message}`));
      started(null);
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("ready" in data) return started(host);
      const job = waiting.get(data.id);
      if ("progress" in data) return job?.watcher.progress(data.progress);
      waiting.delete(data.id);
      if ("error" in data) job?.reject(codedError(data.error.code, data.error.message));
      else job?.resolve(data.result);
    };
    post({ module });
  })
    .catch(() => null)
    .finally(() => URL.revokeObjectURL(address));
}
