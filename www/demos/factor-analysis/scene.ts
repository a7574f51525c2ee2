import type { Input, Table } from "../../shell/kit.ts";
import { climbTo } from "../shared/em.ts";
import { MOST_NOISE, type Options, sources } from "./options.ts";

/** The added variances at which the chart of angles is computed. */
export const SWEEP = Array.from({ length: 17 }, (_, i) => (i * MOST_NOISE) / 16);

export async function compute({ options, step, engine }: Input<Options>) {
  const { rotation, init, seed } = options;
  const loaded = await sources[options.source].load(engine);
  const clean = (await engine.call("standardize", loaded.data)).data;
  const d = clean.cols;
  const [k, feature] = [Math.min(options.k, d - 1), Math.min(options.feature, d) - 1];
  const noisy = (noise: number) =>
    engine.call(
      "withColumnNoise",
      clean,
      Array.from({ length: d }, (_, j) => (j === feature ? noise : 0)),
      0,
    );
  const factorsOf = (data: Table) =>
    engine.open("FactorAnalysis", data, { components: k, rotation, init, seed });
  const componentsOf = async (data: Table) =>
    (await (await engine.open("Pca", data, { components: k })).end()).components ??
    new Float64Array(k * d);

  const before = {
    components: await componentsOf(clean),
    loadings: (await (await factorsOf(clean)).end()).loadings,
  };
  const turn = async (from: Float64Array, to: Float64Array) =>
    Math.max(
      ...(await engine.call("turnAngles", { values: from, cols: d }, { values: to, cols: d })),
    );
  const turnsOf = async (data: Table) => ({
    pca: await turn(before.components.subarray(0, d), (await componentsOf(data)).subarray(0, d)),
    factors: await turn(before.loadings, (await (await factorsOf(data)).end()).loadings),
  });
  const sweep = await engine.extra("sweep", async () => {
    const turns = [];
    for (const noise of SWEEP) turns.push(await turnsOf(await noisy(noise)));
    return turns;
  });

  const data = await noisy(options.noise);
  return {
    ...(await climbTo({ engine, step }, await factorsOf(data), "logLikelihood")),
    points: { ...loaded, data, standardized: true },
    k,
    d,
    feature,
    components: await componentsOf(data),
    turns: await engine.extra("turns", () => turnsOf(data)),
    sweep,
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
