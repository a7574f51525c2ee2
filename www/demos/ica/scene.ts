import { angleOf } from "../../plot/angles.ts";
import { type Engine, type Input, problem, type Table } from "../../shell/kit.ts";
import { type Options, sources } from "./options.ts";
import { strings } from "./strings.ts";

/** Where the non-Gaussianity is measured. It repeats after half a turn. */
export const DEGREES = Array.from({ length: 45 }, (_, i) => 4 * i);
/** Sources that can be separated need a handful; Gaussian ones may wander for ever. */
const MOST_ROTATIONS = 30;

async function record(engine: Engine, { source, mixing, seed }: Options) {
  const set = sources[source];
  if (!("sounds" in set)) {
    const { data, columns } = await set.load(engine);
    return { heard: (await engine.call("standardize", data)).data, columns, played: null };
  }
  if (mixing.length !== 2 || mixing.flat().some((entry) => Math.abs(entry) > 10)) {
    throw problem("bad-option", strings.badMixing);
  }
  const { data, rate } = await engine.call("synthesizeSounds", { sounds: set.sounds, seed });
  const played = { data, rate, names: set.sounds.map((sound) => strings.sounds[sound]) };
  return {
    heard: await engine.call("mixSignals", data, mixing),
    columns: strings.microphones,
    played,
  };
}

/** The |correlation| of the source that is worse recovered, with the output nearest to it. */
function worstMatch([a, b, c, d]: Float64Array): number {
  const best = (x: number, y: number) => Math.max(Math.abs(x), Math.abs(y));
  return Math.min(best(a, c), best(b, d));
}

export async function compute({ options, step, engine }: Input<Options>) {
  const { heard, columns, played } = await record(engine, options);
  const white = await engine.call("whiten", heard);
  const [cos, sin] = await engine.call("unitVectors", [options.angle]);
  const init = [
    [cos, sin],
    [-sin, cos],
  ];
  const run = await engine.open("Ica", heard, { init, maxIter: MOST_ROTATIONS });
  const { state, last } = await run.at(step);
  const outputs = state.rotation
    ? await engine.call("mixSignals", white.data, { values: state.rotation, cols: 2 })
    : heard;

  /** Two signals, and the correlation of each with each source. */
  const compared = async (data: Table) => ({
    data,
    correlations: played && (await engine.call("crossCorrelations", data, played.data)).values,
  });
  const signals = {
    heard: await compared(heard),
    pca: await compared(white.data),
    ica: await compared(outputs),
  };
  const [pcaMatch, match] = [signals.pca, signals.ica].map(
    ({ correlations }) => correlations && worstMatch(correlations),
  );
  return {
    state: { ...state, match, pcaMatch },
    last,
    played,
    columns,
    signals,
    isFlat: white.notices.length > 0,
    landscape: await engine.call("gaussianLandscape", white.data, DEGREES),
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;

/** Of w₁ or w₂, in degrees. */
export function outputAngle({ state: { rotation } }: Scene, j: number): number {
  return rotation ? angleOf(rotation, j) : 90 * j;
}
