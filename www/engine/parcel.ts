// Posting a large array copies it in one long task. These are moved instead, at no cost.
import { inRanges, type Pieces } from "../common/slices.ts";

/** In bytes. */
const LARGE = 1 << 20;

type Numbers = Float64Array | Int32Array | Uint8Array;

/** By its buffer, since posting a view of a few rows copies all the rest too. */
function isLarge(value: unknown): value is Numbers {
  return ArrayBuffer.isView(value) && value.buffer.byteLength > LARGE;
}

function largeArraysIn(value: unknown): Numbers[] {
  if (isLarge(value)) return [value];
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return [];
  return Object.values(value).flatMap(largeArraysIn);
}

/** A message with copies of its large arrays, which the sender can then give away. */
export function* withCopies(value: unknown): Pieces<unknown> {
  if (isLarge(value)) {
    const copy = new (value.constructor as new (length: number) => Numbers)(value.length);
    yield* inRanges(value.length, 1, (from, to) => copy.set(value.subarray(from, to), from));
    return copy;
  }
  if (largeArraysIn(value).length === 0) return value;
  const entries: [string, unknown][] = [];
  for (const [key, part] of Object.entries(value as object)) {
    entries.push([key, yield* withCopies(part)]);
  }
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

/** What `postMessage` should move. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  return largeArraysIn(value).map(({ buffer }) => buffer as ArrayBuffer);
}
