import type { Input, Table } from "../../shell/kit.ts";
import { type Climb, climbTo, withBlanks } from "../shared/em.ts";
import { rangesOf } from "../shared/flat.ts";
import { loadScaled } from "../shared/points.ts";
import { type Options, sources } from "./options.ts";
import { strings } from "./strings.ts";

function blanked(data: Table, order: Int32Array, share: number): Table {
  return share ? withBlanks(data, order.subarray(0, Math.round(share * order.length))) : data;
}

export async function compute({ options, step, engine }: Input<Options>) {
  const { missing, prior, seed, start } = options;
  const points = await loadScaled(engine, sources[options.source], options.standardize);
  const [cells, d] = [points.data.values.length, points.data.cols];
  const k = Math.min(options.k, d - 1);
  const data = engine.memo(
    blanked,
    points.data,
    await engine.call("shuffledOrder", cells, 0),
    missing,
  );

  // A small share of a few cells may round to none.
  const hasBlanks = data.values.some(Number.isNaN);

  const pca = await engine.open("Pca", points.data, { components: d });
  const { eigenvalues, components, totalVariance } = await pca.end();
  const unit = totalVariance / d || 1;
  const noise = options.holdNoise ? options.noise * unit : undefined;
  const init = d === 2 && start.length === 2 ? [[...start]] : options.init;
  // With blanks a round visits every row, and not just the covariance.
  const runner = missing && cells > 600 ? engine.heavy : engine;
  const run = await runner.open("Ppca", data, {
    components: k,
    noise,
    prior,
    init,
    seed,
    tol: 1e-7,
  });
  const { state, last, climb: heights } = await climbTo({ engine, step }, run, "objective");

  const closed = await (await engine.open("Ppca", points.data, { components: k, noise })).at(0);
  const climb: Climb = {
    ...heights,
    name: prior ? strings.objective : undefined,
    mark:
      hasBlanks || prior
        ? undefined
        : { value: closed.state.logLikelihood, label: strings.closedForm },
  };

  const loadings = { values: state.loadings, cols: d };
  const model = await engine.call("ppcaView", data, state.mean, loadings, { noise: state.noise });
  const errorOf = async (guess: Table) =>
    (await engine.call("blankError", data, guess, points.data))[0];
  const byMeans = async () => (await (await engine.open("MissingData", data)).at(0)).state.filled;
  const errors = hasBlanks
    ? {
        model: await errorOf(model.filled),
        means: await errorOf({ values: await byMeans(), cols: d }),
      }
    : null;

  const plane = d === 2 && {
    ranges: rangesOf(points.data.values, 0.16),
    ellipse: (await engine.call("pairSummary", state.mean, model.covariance)).ellipse,
    projections: await pca.call("reconstruct", await pca.call("transform", points.data), {
      components: 1,
    }),
    axis: components?.subarray(0, 2) ?? [1, 0],
  };
  const scores = plane ? null : await engine.call("ppcaScores", points.data);
  return {
    state,
    last,
    climb,
    points,
    data,
    k,
    d,
    unit,
    eigenvalues: eigenvalues ?? [],
    model,
    errors,
    plane,
    scores,
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
