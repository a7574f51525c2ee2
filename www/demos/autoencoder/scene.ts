import type { Input } from "../../shell/kit.ts";
import { rangesOf } from "../shared/flat.ts";
import { loadPoints } from "../shared/points.ts";
import { type Options, sources } from "./options.ts";

const STEPS = 60;

async function load({ options, engine }: Input<Options>) {
  const set = sources[options.source];
  const raw = await set.load(engine);
  if (raw.data.cols === 2) return loadPoints(engine, set, options);
  const { data } = options.standardize ? await engine.call("standardize", raw.data) : raw;
  return { ...raw, data, standardized: options.standardize, ranges: null };
}

export async function compute(input: Input<Options>) {
  const { options, step, engine } = input;
  const { network, units, optimizer, rate, seed } = options;
  const points = await load(input);
  const isLinear = network === "linear";
  const components = points.data.cols === 2 ? 1 : 2;
  const settings = {
    components,
    hidden: { linear: [], tanh: [units], deep: [units, units] }[network],
    updatesPerStep: isLinear ? [4, 12][components - 1] : 20,
    maxIter: STEPS,
    optimizer,
    rate,
    seed,
  };
  const run = await (isLinear ? engine : engine.heavy).open("Autoencoder", points.data, settings);
  const whole = await engine.extra("history", () => run.at(Infinity, ["error", "updates"]));
  const { state } = await run.at(step, ["error", "updates"]);
  const picture = await engine.call("decoded", points.data, state.weights, settings);
  const ranges = points.ranges ?? rangesOf(picture.points.values, 0.12);
  return {
    state,
    last: whole.last,
    history: whole.trace,
    points: { ...points, ranges },
    picture,
    isLinear,
    components,
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
