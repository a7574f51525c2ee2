import type { Engine, Input, Table } from "../../shell/kit.ts";
import { engineFor } from "../shared/any-points.ts";
import { climbTo, withBlanks } from "../shared/em.ts";
import { rangesOf } from "../shared/flat.ts";
import { type Options, sources } from "./options.ts";

/** The column whose largest values decide which rows lose their y. */
export const DECIDING = { random: null, right: 0, top: 1 } as const;

function erase(data: Table, shuffled: Int32Array, { pattern, share, erased }: Options) {
  const by = DECIDING[pattern];
  const value = (i: number) => data.values[2 * i + (by ?? 0)];
  const order =
    by === null
      ? [...shuffled]
      : [...shuffled].filter((i) => !Number.isNaN(value(i))).sort((a, b) => value(b) - value(a));
  const chosen = order.slice(0, Math.round(share * order.length));
  const blanks = new Map(chosen.map((i, rank) => [i, by === null ? 2 - (rank % 2) : 2]));
  for (const [row, which] of erased) blanks.set(row, which);
  const places = [...blanks].flatMap(([i, which]) =>
    which === 1 || which === 2 ? [2 * i + which - 1] : [],
  );
  return { data: withBlanks(data, places), ranked: order.map(value), cut: chosen.length };
}

function fullRows({ values }: Table): Table {
  const isFull = (_: number, at: number) => !Number.isNaN(values[at] + values[at ^ 1]);
  return { values: values.filter(isFull), cols: 2 };
}

async function summary(engine: Engine, fit: { mean: Float64Array; covariance: Float64Array }) {
  return engine.call("pairSummary", fit.mean, fit.covariance);
}

export async function compute({ options, step, engine }: Input<Options>) {
  const points = await sources[options.source].load(engine);
  const n = points.data.values.length / 2;
  const shuffled = await engine.call("shuffledOrder", n, options.seed);
  const { data, ranked, cut } = engine.memo(erase, points.data, shuffled, options);

  const open = (table: Table) => engineFor(engine, n).open("MissingData", table, { tol: 1e-7 });
  const run = await open(data);
  const { state, last, climb } = await climbTo({ engine, step }, run, "logLikelihood");

  const kept = engine.memo(fullRows, data);
  const fits = {
    truth: await summary(engine, await (await open(points.data)).end()),
    means: await summary(engine, (await run.at(0)).state),
    dropped: kept.values.length ? await engine.call("pairSummaryOf", kept) : null,
    guesses: await engine.call("pairSummaryOf", { values: state.filled, cols: 2 }),
    em: await summary(engine, state),
  };
  const ranges = rangesOf(points.data.values, n < 12 ? 0.4 : 0.12);
  const blanks = data.values.filter(Number.isNaN).length;
  return { state, last, climb, points, data, ranges, ranked, cut, blanks, fits };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
