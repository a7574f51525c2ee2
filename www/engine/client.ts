// What demos call. Every call is remembered, so a demo can ask for its whole scene each time and
// pay only for what changed.
import type { OwnData } from "../table/own.ts";
import { codedError } from "./error.ts";
import { Extras } from "./extras.ts";
import type * as bindings from "./generated/bindings.js";
import type { Host, Request, Watcher } from "./host.ts";
import { Memo } from "./memo.ts";
import type { WorkerHost } from "./worker.ts";

type Bindings = typeof bindings;
type Callable = (...args: never[]) => unknown;
type Constructible = new (...args: never[]) => bindings.Stepping<object>;
type Matching<Owner, Kind> = {
  [Name in keyof Owner as Owner[Name] extends Kind ? Name : never]: Extract<Owner[Name], Kind>;
};
type Functions = Matching<Bindings, Callable>;
type Classes = Matching<Bindings, Constructible>;
type StateOf<Instance> = Instance extends { state(): infer State } ? State : never;

export type FieldOf<Instance> = keyof StateOf<Instance> & string;

export interface Position<State, Field extends keyof State> {
  state: State;
  /** The fields asked for, from step 0 up to this state. */
  trace: Pick<State, Field>[];
  /** The last step, or the furthest known to exist. */
  last: number;
}

export interface Run<Instance> {
  /** Goes to a step, clamped to the end. `lookAhead: false` saves the search for that end. */
  at<Field extends FieldOf<Instance> = never>(
    step: number,
    fields?: Field[],
    terms?: Pick<Terms, "lookAhead">,
  ): Promise<Position<StateOf<Instance>, Field>>;
  /** The last state, building none of those before it. */
  end(): Promise<StateOf<Instance>>;
  call<Name extends keyof Matching<Instance, Callable> & string>(
    method: Name,
    ...args: Parameters<Extract<Instance[Name & keyof Instance], Callable>>
  ): Promise<ReturnType<Extract<Instance[Name & keyof Instance], Callable>>>;
}

/** Results are shared between calls: never change one. */
export interface Engine {
  call<Name extends keyof Functions>(
    name: Name,
    ...args: Parameters<Functions[Name]>
  ): Promise<ReturnType<Functions[Name]>>;
  open<Name extends keyof Classes>(
    name: Name,
    ...args: ConstructorParameters<Classes[Name]>
  ): Promise<Run<InstanceType<Classes[Name]>>>;
  /** The bytes of a file in `www/data`, unzipped. */
  file(name: string): Promise<Uint8Array>;
  /** Remembers a pure, top-level function, so that the arrays it returns stay the same objects. */
  memo<Args extends unknown[], Result>(pure: (...args: Args) => Result, ...args: Args): Result;
  /**
   * For a costly side result, such as a curve over many runs. Under a drag on a slow machine, it may
   * be the latest result of that name, until the pointer rests. A scene may use a name once.
   */
  extra<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  /** The same engine, always in the worker: for long work on small data. */
  readonly heavy: Engine;
  /** The reader's own data, while that is the source. */
  readonly own: OwnData | undefined;
}

/** Where the engine runs: the browser's loader or Node's. */
export interface Backend {
  host(): Promise<Host>;
  worker(): Promise<WorkerHost | null>;
  file(name: string): Promise<Uint8Array>;
}

interface Terms {
  /** Whether to look for the end of a run, which gives the timeline its length. */
  lookAhead?: boolean;
  /** Whether extras may lag. */
  hurried?: boolean;
  own?: OwnData;
}

/** Arguments with more numbers than this go to a worker. */
const LARGE = 50_000;
let nextRun = 0;

/** One demo's use of the engine: its runs, its remembered results and its worker. */
export class Session {
  private memo = new Memo();
  readonly extras = new Extras(this.memo);
  private abort = new AbortController();
  private worker: Promise<WorkerHost | null> | undefined;
  private workerUsers = 0;
  private lookAhead = true;
  private own: OwnData | undefined;

  constructor(
    private backend: Backend,
    private progress: Watcher["progress"] = () => {},
  ) {}

  /** Runs `compute`, then lets go of whatever it did not ask for. */
  async use<Result>(
    compute: (engine: Engine) => Promise<Result>,
    { lookAhead = true, hurried = false, own }: Terms = {},
  ) {
    const { signal } = this.abort;
    [this.lookAhead, this.own] = [lookAhead, own];
    this.extras.begin(hurried);
    try {
      const result = await this.unlessCancelled(compute(this.engine(false, signal)));
      this.memo.sweep();
      if (this.workerUsers === 0) this.endWorker();
      return result;
    } catch (error) {
      // A failure may be remembered too, and a second try must not find it.
      if (!signal.aborted) this.close();
      throw error;
    }
  }

  /** Stops waiting for `work` if the session is closed first. */
  unlessCancelled<Result>(work: Promise<Result>): Promise<Result> {
    const { signal } = this.abort;
    return new Promise((resolve, reject) => {
      const aborted = () => reject(signal.reason);
      signal.addEventListener("abort", aborted);
      work.then(resolve, reject).finally(() => signal.removeEventListener("abort", aborted));
    });
  }

  /** Cancels the work in hand and frees everything. The session can be used again. */
  close(): void {
    this.abort.abort(codedError("cancelled", "the computation was cancelled"));
    this.abort = new AbortController();
    this.memo.clear();
    this.extras.begin(false);
    this.endWorker();
  }

  private endWorker(): void {
    this.worker?.then((worker) => worker?.end(codedError("cancelled", "the worker was ended")));
    this.worker = undefined;
  }

  private engine(heavy: boolean, signal: AbortSignal): Engine {
    const watcher: Watcher = { progress: this.progress, signal };
    const remember = <Value>(parts: unknown[], make: () => Value, release?: () => void) => {
      signal.throwIfAborted();
      return this.memo.get(parts, make, release);
    };
    const perform = (host: Promise<Host>, request: Request) =>
      host.then((host) => host.perform(request, watcher)) as Promise<never>;

    /** Remembers a first request, and the host that it went to. */
    const begin = (request: Request & { do: "call" | "open" }) => {
      const inWorker = heavy || sizeOf(request.args) > LARGE;
      let host: Promise<Host>;
      const start = async () => {
        this.workerUsers += Number(inWorker);
        host = inWorker ? this.workerHost() : this.backend.host();
        const result = await perform(host, request);
        return request.do === "open" ? handle(host, request.run) : result;
      };
      return remember([request.name, request.args], start, () => {
        this.workerUsers -= Number(inWorker);
        // An ended worker refuses, and has nothing left to free.
        if (request.do === "open") perform(host, { do: "free", run: request.run }).catch(() => {});
      }) as Promise<never>;
    };

    const handle = (host: Promise<Host>, run: number): Run<never> => {
      const ask = (request: Request) => remember([request], () => perform(host, request));
      return {
        at: (step, fields = [], { lookAhead = this.lookAhead } = {}) =>
          ask({ do: "at", run, step, fields, lookAhead }),
        end: () => ask({ do: "end", run }),
        call: (name, ...args) => ask({ do: "method", run, name, args }),
      };
    };

    const heavyEngine = () => this.engine(true, signal);
    return {
      call: (name, ...args) => begin({ do: "call", name, args }),
      open: (name, ...args) => begin({ do: "open", run: ++nextRun, name, args }),
      file: (name) => remember(["file", name], () => this.backend.file(name)),
      memo: (pure, ...args) => remember([pure, args], () => pure(...args)),
      extra: (name, work) => this.extras.get(name, work),
      own: this.own,
      get heavy() {
        return heavyEngine();
      },
    };
  }

  private async workerHost(): Promise<Host> {
    this.worker ??= this.backend.worker();
    return (await this.worker) ?? this.backend.host();
  }
}

/** How many numbers a value holds. */
export function sizeOf(value: unknown): number {
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).length;
  if (typeof value !== "object" || value === null) return 1;
  return Object.values(value).reduce((sum: number, part) => sum + sizeOf(part), 0);
}
