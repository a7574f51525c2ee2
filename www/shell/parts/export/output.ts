import { nextTask } from "../../../common/slices.ts";
import type { Bench, Keys } from "../../context.ts";
import type { Showing, Use } from "../../driver.ts";

/** What every kind of export starts from. */
export interface Job {
  bench: Bench;
  /** The demo's. */
  name: string;
  showing: Showing;
  keys: Keys;
  use: Use;
}

/** The keys that repeat the run, without those that only dress the card. */
export function settingsOf({ keys }: Job): Record<string, string> {
  return Object.fromEntries(keys.filter(([key]) => !["lang", "theme", "hide"].includes(key)));
}

/** A file on offer. It is written only when asked for. */
export interface Output {
  name: string;
  write(use: Use): Promise<Blob>;
}

/** Lets the page paint, and a cancel arrive. */
function breathe(use: Use): Promise<unknown> {
  return use(nextTask);
}

export function textOutput(name: string, type: string, pieces: () => Iterable<string>): Output {
  return {
    name,
    async write(use) {
      const written: Blob[] = [];
      let deadline = performance.now() + 40;
      for (const piece of pieces()) {
        written.push(new Blob([piece]));
        if (performance.now() < deadline) continue;
        await breathe(use);
        deadline = performance.now() + 40;
      }
      return new Blob(written, { type });
    },
  };
}
