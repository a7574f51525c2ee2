import { SHARE } from "../common/turns.ts";

/** The costly side results of a scene, which under a drag are worked out again only in turns. */
export class Extras {
  /** Whether the latest scene was given an old result. */
  areBehind = false;
  private hurried = false;
  private latest = new Map<string, { value: unknown; nextTurn: number }>();

  /** Before each scene. */
  begin(hurried: boolean): void {
    [this.hurried, this.areBehind] = [hurried, false];
  }

  async get<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    const [old, began] = [this.latest.get(name), performance.now()];
    if (this.hurried && old && began < old.nextTurn) {
      this.areBehind = true;
      return old.value as Value;
    }
    const value = await work();
    const end = performance.now();
    this.latest.set(name, { value, nextTurn: this.hurried ? end + SHARE * (end - began) : 0 });
    return value;
  }
}
