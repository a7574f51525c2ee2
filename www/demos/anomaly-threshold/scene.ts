import type { ScoredRows } from "../../engine/generated/bindings.js";
import { type Input, walkThrough } from "../../shell/kit.ts";
import { loadCases } from "./cases.ts";
import type { Options } from "./options.ts";

export async function compute({ options, step, engine }: Input<Options>) {
  const { covariance, seed } = options;
  const cases = await loadCases(engine, options);
  const screening = await engine.call("screenRows", cases.points.data, cases.labels, {
    detector: { covariance },
    training: cases.training,
    heldOut: cases.heldOut,
    seed,
  });
  const { validation, test, notices } = screening;
  const { thresholds, best } = await engine.call(
    "sweepThreshold",
    validation.logDensities,
    validation.labels,
  );

  // Once every anomaly is caught F1 can only fall, so the sweep ends there.
  const moves = thresholds.findIndex(({ recall }) => recall === 1);
  const { state, last } = walkThrough(step, [
    "start",
    ...Array<"sweep">(moves).fill("sweep"),
    "choose",
    "test",
  ]);
  /** The scores at which the counts change: step t has ε past the first t of them. */
  const edges = [...new Set(validation.logDensities)].sort((a, b) => a - b);
  const stepAt = (logEpsilon: number) =>
    Math.min(moves, edges.filter((edge) => edge < logEpsilon).length);
  const byHand =
    options.logEpsilon !== null && stepAt(options.logEpsilon) === state.step
      ? options.logEpsilon
      : null;
  const logEpsilon = byHand ?? (state.step > moves ? best : thresholds[state.step]).logEpsilon;

  const judge = (set: ScoredRows) =>
    engine.call("confusion", set.logDensities, set.labels, { logEpsilon });
  return {
    state: {
      ...state,
      notices,
      validation: await judge(validation),
      test: state.phase === "test" ? await judge(test) : null,
    },
    last,
    cases,
    screening,
    thresholds,
    best,
    edges,
    stepAt,
    isByHand: byHand !== null,
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
