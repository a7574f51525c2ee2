import type { Engine } from "../../engine/client.ts";

export interface Random {
  /** From `low` to `high`, both included. */
  integer(low: number, high: number): number;
  /** Different whole numbers, in random order. */
  distinct(count: number, low: number, high: number): number[];
  pick<Item>(items: readonly Item[]): Item;
}

const DRAWS = 128;

/** Draws come from the engine's generator, so a seed gives the same variant everywhere. */
export async function randomFrom(engine: Engine, seed: number): Promise<Random> {
  const { data } = await engine.call("generate", {
    seed,
    groups: [[DRAWS, { box: { low: [0], high: [1] } }]],
  });
  let used = 0;
  const integer = (low: number, high: number) => {
    if (used === DRAWS) throw new Error(`a variant may take at most ${DRAWS} draws`);
    return low + Math.floor(data.values[used++] * (high - low + 1));
  };
  return {
    integer,
    distinct(count, low, high) {
      const left = Array.from({ length: high - low + 1 }, (_, i) => low + i);
      return Array.from({ length: count }, () => left.splice(integer(0, left.length - 1), 1)[0]);
    },
    pick: (items) => items[integer(0, items.length - 1)],
  };
}
