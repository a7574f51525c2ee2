// Small steps that several reducers' fits take.
import type { Run } from "../../../engine/client.ts";
import { percent } from "../../../plot/format.ts";
import type { Engine, Table } from "../../../shell/kit.ts";

/** A run's last state. Unlike `end`, this reports progress between the steps. */
export async function finish<Instance>(run: Run<Instance>) {
  return (await run.at(Infinity)).state;
}

export function shareKept(shares: Float64Array | null, k: number): string {
  return percent(shares?.subarray(0, k).reduce((sum, share) => sum + share) ?? 0);
}

/** The root mean square distance from the mean, or 1 if all the rows are the same. */
export async function radiusOf(engine: Engine, data: Table): Promise<number> {
  const { scale, shares } = await (await engine.open("ColumnSummary", data)).end();
  return Math.hypot(...scale.filter((_, j) => shares[j] > 0)) || 1;
}
