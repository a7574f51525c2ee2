// The two runs. The second one's options are named like the first one's, with a B.
import type { Options, RunOption, RunOptions } from "./options.ts";

export const SIDES = ["A", "B"] as const;
export type Side = (typeof SIDES)[number];

export function keyOf<Key extends RunOption>(side: Side, key: Key): Key | `${Key}B` {
  return side === "A" ? key : `${key}B`;
}

export function optionsOf(options: Options, side: Side): RunOptions {
  const second = Object.entries(options).filter(([key]) => side === "B" && key.endsWith("B"));
  return {
    ...options,
    ...Object.fromEntries(second.map(([key, value]) => [key.slice(0, -1), value])),
  };
}

/** A change to one run's options. */
export function changeOf(side: Side, change: Partial<RunOptions>): Partial<Options> {
  const keys = Object.keys(change) as RunOption[];
  return Object.fromEntries(keys.map((key) => [keyOf(side, key), change[key]]));
}
