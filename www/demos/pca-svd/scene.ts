import { type Input, walkThrough } from "../../shell/kit.ts";
import { loadPoints } from "../shared/points.ts";
import { type Options, sources } from "./options.ts";

/** Each is also the name of its formula in the notes. */
const PHASES = ["start", "svd-covariance", "svd-data", "diagonal", "whiten"] as const;

export async function compute({ options, step, engine }: Input<Options>) {
  const { state, last } = walkThrough(step, PHASES);
  const points = await loadPoints(engine, sources[options.source], options);
  const found = await engine.call("decorrelate", points.data);
  /** 0 as given, 1 turned, 2 whitened. */
  const stage = Math.max(0, state.step - 2);
  const cloud = found.clouds[stage];
  const numbers = {
    eigenvalues: found.ofCovariance.singularValues,
    singularValues: found.ofData.singularValues,
    covariance: cloud.covariance,
  };
  return { state: { ...state, ...numbers }, last, points, found, stage, cloud };
}

export type Scene = Awaited<ReturnType<typeof compute>>;

/** Rounding error beside the largest of them is shown as the zero that it stands for. */
export function tidy(values: ArrayLike<number>): number[] {
  const largest = Math.max(...Array.from(values, Math.abs));
  return Array.from(values, (value) => (Math.abs(value) < 1e-12 * largest ? 0 : value));
}
