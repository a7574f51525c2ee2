import { SHARE } from "../common/turns.ts";
import type { Memo } from "./memo.ts";

interface Extra {
  value: unknown;
  /** The remembered calls that went into it. */
  asked: string[];
  nextTurn: number;
}

/** The costly side results of a scene, which under a drag are worked out again only in turns. */
export class Extras {
  /** Whether the latest scene was given an old result. */
  areBehind = false;
  private hurried = false;
  private latest = new Map<string, Extra>();

  constructor(private memo: Memo) {}

  /** Before each scene. */
  begin(hurried: boolean): void {
    [this.hurried, this.areBehind] = [hurried, false];
    if (!hurried) this.latest.clear();
  }

  async get<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    const [old, began] = [this.latest.get(name), performance.now()];
    if (old && began < old.nextTurn) {
      this.areBehind = true;
      // Its next turn may want the same calls again.
      this.memo.asked.push(...old.asked);
      return old.value as Value;
    }
    const first = this.memo.asked.length;
    const value = await work();
    const end = performance.now();
    const nextTurn = this.hurried ? end + SHARE * (end - began) : 0;
    this.latest.set(name, { value, asked: this.memo.asked.slice(first), nextTurn });
    return value;
  }
}
