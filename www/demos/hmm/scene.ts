import { toRows } from "../../common/rows.ts";
import type { HmmParameters } from "../../engine/index.ts";
import { extent } from "../../plot/frame.ts";
import type { Input, Table } from "../../shell/kit.ts";
import { engineFor, feasibleK } from "../shared/any-points.ts";
import { climbTo } from "../shared/em.ts";
import { type Options, sources } from "./options.ts";
import { strings } from "./strings.ts";

function arranged(data: Table, order: Int32Array | null, moved: number[][]): Table {
  const values = data.values.map((x, t) => (order ? data.values[order[t]] : x));
  for (const [t, x] of moved) values[t] = x;
  return { values, cols: 1 };
}

/** Links hold rounded probabilities, which need not sum to 1. */
function asShares(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total ? weight / total : 1 / weights.length));
}

function givenStart({ states, transitions }: Options): HmmParameters {
  const k = states.length;
  return {
    initial: asShares(states.map(([, , first]) => first)),
    transitions: toRows(transitions.length ? transitions : new Float64Array(k * k), k).map(
      asShares,
    ),
    means: states.map(([mean]) => [mean]),
    variances: states.map(([, variance]) => [variance]),
  };
}

export async function compute({ options, step, engine }: Input<Options>) {
  const loaded = await sources[options.source].load(engine);
  const n = loaded.data.values.length;
  const order = options.shuffle ? await engine.call("shuffledOrder", n, 0) : null;
  const data = engine.memo(arranged, loaded.data, order, options.moved);
  const k = options.states.length || feasibleK(data, options.k);
  const init = options.states.length ? givenStart(options) : "quantiles";

  const runner = engineFor(engine, n);
  const run = await runner.open("Hmm", data, { k, init, tol: 1e-8 });
  const { state, last, climb } = await climbTo({ engine, step }, run, "logLikelihood");
  // At the start, the picture shows what the first E step will find.
  const seen = state.step ? state : (await run.at(1)).state;
  const mixture = await engine.extra("mixture", async () =>
    (await runner.open("Gmm", data, { k: feasibleK(data, k) })).end(),
  );

  const mark = { value: mixture.logLikelihood, label: strings.mixture };
  return {
    state,
    last,
    climb: { ...climb, mark: n < 12 ? undefined : mark },
    points: { ...loaded, data },
    range: extent(
      [...loaded.data.values, ...(options.source === "three-points" ? [-1, 3] : [])],
      0.1,
    ),
    n,
    k,
    responsibilities: seen.responsibilities ?? new Float64Array(n * k),
    path: seen.path ?? new Int32Array(n),
    overMixture: state.logLikelihood - mixture.logLikelihood,
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;

/** The parameters on screen as options, so that an edit can start a new run from them. */
export function onScreen({ state }: Scene) {
  const rounded = (value: number) => Number(value.toPrecision(4));
  return {
    states: Array.from(state.means, (mean, k) => [
      mean,
      rounded(state.variances[k]),
      rounded(state.initial[k]),
    ]),
    transitions: Array.from(state.transitions, rounded),
  };
}
