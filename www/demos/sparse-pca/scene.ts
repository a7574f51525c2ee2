import type { Input } from "../../shell/kit.ts";
import { type Options, sources } from "./options.ts";

export const PENALTIES = Array.from({ length: 101 }, (_, i) => i / 100);

export async function compute({ options, step, engine }: Input<Options>) {
  const raw = await sources[options.source].load(engine);
  const { data } = await engine.call("standardize", raw.data);
  const { penalty } = options;
  const k = Math.min(options.components, data.cols);
  const run = await engine.open("SparsePca", data, { components: k, penalty });
  const { state, trace, last } = await run.at(step, ["kept", "objective"]);
  const path = await engine.call("sparsePath", data, PENALTIES, { components: k, penalty: 0 });
  const points = { ...raw, data, standardized: true };
  return { state, trace, last, points, path, k, penalty, pcaKept: trace[0].kept };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
