import { onceForEach } from "../common/remember.ts";

let nextIdentity = 0;

/** Short arrays count as equal by content; long ones and functions, by being the same object. */
const nameOf = onceForEach((value: object) =>
  ArrayBuffer.isView(value) && value.byteLength <= 1024
    ? `#[${(value as Uint8Array).join()}]`
    : `#${++nextIdentity}`,
);

function keyOf(parts: unknown[]): string {
  return JSON.stringify(parts, (_, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) return `#${value}`;
    return ArrayBuffer.isView(value) || typeof value === "function" ? nameOf(value) : value;
  });
}

/** Remembers each result for as long as every sweep finds that it has been asked for again. */
export class Memo {
  /** The keys asked for since the last sweep, in order. */
  asked: string[] = [];
  private entries = new Map<string, { value: unknown; release?: () => void }>();

  get<Value>(parts: unknown[], make: () => Value, release?: () => void): Value {
    const key = keyOf(parts);
    const entry = this.entries.get(key) ?? { value: make(), release };
    this.asked.push(key);
    this.entries.set(key, entry);
    return entry.value as Value;
  }

  sweep(): void {
    const wanted = new Set(this.asked);
    this.asked = [];
    for (const [key, entry] of this.entries) {
      if (wanted.has(key)) continue;
      this.entries.delete(key);
      entry.release?.();
    }
  }

  clear(): void {
    this.asked = [];
    this.sweep();
  }
}
