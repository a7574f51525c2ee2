// Adds to wasm-bindgen's exports what it cannot: iteration, and coded errors for misuse.
import { codedError } from "./error.ts";
import instantiate from "./generated/bindings.js";
import { packedWasm } from "./generated/packed.ts";
import { unpack } from "./unpack.ts";

type Method = (this: object, ...args: unknown[]) => unknown;

const freed = new WeakSet<object>();
let starting: Promise<void> | undefined;
let started = false;

/** Starts the engine. Await it once before anything else; more calls are harmless. */
export function init(): Promise<void> {
  starting ??= unpack(packedWasm).then(async (bytes) => {
    await instantiate({ module_or_path: bytes });
    started = true;
  });
  return starting;
}

export function publish<Export extends CallableFunction | NewableFunction>(raw: Export): Export {
  if ("step" in Object(raw.prototype)) guardMethods(raw.name, raw.prototype);
  const checkStarted = () => {
    if (!started) throw codedError("not-initialized", `await init() before using ${raw.name}`);
  };
  return new Proxy(raw, {
    apply(target, self, args) {
      checkStarted();
      return Reflect.apply(target, self, args);
    },
    construct(target, args, subclass) {
      checkStarted();
      return Reflect.construct(target, args, subclass);
    },
  });
}

function guardMethods(className: string, prototype: Record<string | symbol, Method>): void {
  for (const name of Object.getOwnPropertyNames(prototype)) {
    if (name === "constructor" || name.startsWith("__")) continue;
    const method = prototype[name];
    prototype[name] = function (...args) {
      if (freed.has(this)) {
        if (name === "free") return;
        throw codedError("freed", `${name}() was called on a ${className} after free()`);
      }
      if (name === "free") freed.add(this);
      return method.apply(this, args);
    };
  }
  if (Symbol.dispose) prototype[Symbol.dispose] = prototype.free;
  prototype[Symbol.iterator] = function* () {
    for (let state = prototype.step.call(this); state; state = prototype.step.call(this)) {
      yield state;
    }
  };
}
