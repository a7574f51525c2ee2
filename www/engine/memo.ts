const identities = new WeakMap<object, number>();
let nextIdentity = 0;

/** Short arrays count as equal by content; long ones and functions, by being the same object. */
function keyOf(parts: unknown[]): string {
  return JSON.stringify(parts, (_, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) return `#${value}`;
    if (ArrayBuffer.isView(value) && value.byteLength <= 1024)
      return Array.from(value as Uint8Array);
    if (!ArrayBuffer.isView(value) && typeof value !== "function") return value;
    if (!identities.has(value)) identities.set(value, ++nextIdentity);
    return `#${identities.get(value)}`;
  });
}

/** Remembers each result for as long as every sweep finds that it has been asked for again. */
export class Memo {
  private entries = new Map<string, { value: unknown; used: boolean; release?: () => void }>();

  get<Value>(parts: unknown[], make: () => Value, release?: () => void): Value {
    const key = keyOf(parts);
    const entry = this.entries.get(key) ?? { value: make(), used: true, release };
    entry.used = true;
    this.entries.set(key, entry);
    return entry.value as Value;
  }

  sweep(): void {
    for (const [key, entry] of this.entries) {
      if (!entry.used) {
        this.entries.delete(key);
        entry.release?.();
      }
      entry.used = false;
    }
  }

  clear(): void {
    for (const entry of this.entries.values()) entry.release?.();
    this.entries.clear();
  }
}
