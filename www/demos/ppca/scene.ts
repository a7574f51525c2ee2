import { extent } from "../../plot/frame.ts";
import type { Engine, Input, Table } from "../../shell/kit.ts";
import { type Climb, climbTo, withBlanks } from "../shared/em.ts";
import { type Options, sources } from "./options.ts";
import { strings } from "./strings.ts";

function blanked(data: Table, order: Int32Array, share: number): Table {
  return share ? withBlanks(data, order.subarray(0, Math.round(share * order.length))) : data;
}

async function load(engine: Engine, options: Options) {
  const set = sources[options.source];
  const loaded = await set.load(engine);
  const standardized = options.standardize && set.measured === true;
  const { data } = standardized ? await engine.call("standardize", loaded.data) : loaded;
  return { ...loaded, data, standardized };
}

export async function compute({ options, step, engine }: Input<Options>) {
  const { missing, prior, seed, start } = options;
  const points = await load(engine, options);
  const [cells, d] = [points.data.values.length, points.data.cols];
  const k = Math.min(options.k, d - 1);
  const data = engine.memo(
    blanked,
    points.data,
    await engine.call("shuffledOrder", cells, 0),
    missing,
  );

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
      missing || prior
        ? undefined
        : { value: closed.state.logLikelihood, label: strings.closedForm },
  };

  const loadings = { values: state.loadings, cols: d };
  const model = await engine.call("ppcaView", data, state.mean, loadings, { noise: state.noise });
  const errorOf = async (guess: Table) =>
    (await engine.call("blankError", data, guess, points.data))[0];
  const byMeans = async () => (await (await engine.open("MissingData", data)).at(0)).state.filled;
  const errors = missing
    ? {
        model: await errorOf(model.filled),
        means: await errorOf({ values: await byMeans(), cols: d }),
      }
    : null;

  const column = (j: number) => points.data.values.filter((_, at) => at % d === j);
  const plane = d === 2 && {
    ranges: [extent(column(0), 0.16), extent(column(1), 0.16)] as const,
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
