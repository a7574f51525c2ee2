import {
  type Input,
  integer,
  type OptionValues,
  rows,
  seed,
  walkThrough,
} from "../../shell/kit.ts";
import { componentsOf, densityField, mixtureOf, nested } from "../shared/mixture.ts";

export const options = {
  n: integer({
    label: "$n$",
    default: 200,
    min: 6,
    max: 3000,
    log: true,
    place: "toolbar",
    onChange: "keep",
  }),
  seed: seed({ default: 14, place: "toolbar", onChange: "keep" }),
  /** Weight, x, y, two standard deviations, and the first one's angle. */
  components: rows({
    label: { en: "Components", zh: "分量" },
    cols: 6,
    most: 6,
    default: [
      [0.5, -1.5, -0.7, 1, 0.45, 0.6],
      [0.3, 1.7, -0.8, 0.55, 0.75, 0.3],
      [0.2, 0.3, 1.7, 0.9, 0.35, -0.25],
    ],
    onChange: "keep",
  }),
};

export type Options = OptionValues<typeof options>;

export const RANGES = [
  [-4.2, 4],
  [-3.2, 3.3],
] as const;

const ONE_BY_ONE = ["start", "roll", "draw", "roll", "draw", "roll", "draw"] as const;
export const PHASES = [...ONE_BY_ONE, "repeat", "hide", "reveal", "fit"] as const;

export async function compute({ options, step, engine }: Input<Options>) {
  const { state, last } = walkThrough(step, PHASES);
  const mixture = await mixtureOf(engine, options.components);
  const sample = await engine.call("sampleMixture", {
    mixture: nested(mixture),
    n: options.n,
    seed: options.seed,
  });
  const isOneByOne = state.step < ONE_BY_ONE.length;
  const fit =
    state.phase === "fit"
      ? await engine.call("fitLabeledMixture", sample.data, sample.labels, {})
      : null;
  return {
    state: {
      ...state,
      notices: fit?.notices ?? [],
      drawn: isOneByOne ? Math.floor(state.step / 2) : options.n,
    },
    last,
    sample,
    mixture,
    fit,
    /** The row that is being rolled or drawn. */
    current: isOneByOne && state.step > 0 ? Math.floor((state.step - 1) / 2) : null,
    truth: await componentsOf(engine, mixture, options.components),
    field: await densityField(engine, mixture, RANGES),
    fitted: fit && (await componentsOf(engine, fit, options.components)),
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;

/** How many of the points so far came from component k. */
export function countOf({ state, sample }: Scene, k: number): number {
  return sample.labels.subarray(0, state.drawn).filter((z) => z === k).length;
}
