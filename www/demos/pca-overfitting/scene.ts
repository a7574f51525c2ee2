import { type Input, walkThrough } from "../../shell/kit.ts";
import type { Options } from "./options.ts";

export const MODELS = ["raw", "pca", "ridge"] as const;
export type Model = (typeof MODELS)[number];

export async function compute({ options, step, engine }: Input<Options>) {
  const { samples, noise, share, seed, signal } = options;
  const experiment = await engine.call("overfitting", { samples, noise, share, seed });
  const trial = experiment.trials[signal - 1];
  const { state, last } = walkThrough(step, ["start", ...MODELS]);
  const testErrors = { raw: trial.raw.test, pca: trial.pca.test, ridge: trial.ridge.test };
  return {
    state: { ...state, k: experiment.k, penalty: trial.penalty, testErrors },
    last,
    experiment,
    trial,
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
