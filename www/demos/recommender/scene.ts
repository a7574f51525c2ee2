import { toRows } from "../../common/rows.ts";
import type { DataSet } from "../../data/data-set.ts";
import { movielens } from "../../data/ratings.ts";
import { type Input, problem, walkThrough } from "../../shell/kit.ts";
import { type Options, tables } from "./options.ts";
import { strings } from "./strings.ts";

const EPOCHS = { table: 100, movielens: 30 };
const SUGGESTIONS = 6;

async function ofTable({ options, step, engine }: Input<Options>, source: DataSet) {
  const { data, columns } = await source.load(engine);
  const cells = toRows(data.values, data.cols);
  for (const [row, column, stars] of options.edits) {
    if (cells[row - 1]?.[column - 1] !== undefined)
      cells[row - 1][column - 1] = stars || Number.NaN;
  }
  const known = cells.flatMap((row, u) =>
    row.flatMap((x, j) => (Number.isNaN(x) ? [] : [[u, j, x]])),
  );
  if (known.length === 0) throw problem("too-few-points", strings.allBlank);

  const { k, rate, penalty, biases, seed } = options;
  const [users, items] = [cells.length, data.cols];
  const ones = [[1], [1]];
  const isByHand = options.source === "three-ratings" && k === 1;
  const run = await engine.open("FunkSvd", known, {
    ...{ components: k, rate, penalty, biases, seed, users, items, maxIter: EPOCHS.table },
    ...(isByHand && { shuffle: false, init: { userFactors: ones, itemFactors: ones } }),
  });
  const traceTo = (step: number) => run.at(step, ["rmse", "heldOutRmse"]);
  const position = await traceTo(step);
  const { mean, userBiases, itemBiases, userFactors, itemFactors } = position.state.model;
  const filled = await engine.call(
    "fillBlanks",
    known,
    toRows(userFactors, k),
    toRows(itemFactors, k),
    {
      components: k,
      mean,
      userBiases: [...userBiases],
      itemBiases: [...itemBiases],
    },
  );
  const names = engine.own?.kind === "table" ? engine.own.labels[0]?.values : undefined;
  return {
    kind: "table",
    ...position,
    ahead: (await traceTo(Infinity)).trace.map(({ rmse }) => rmse),
    epochs: EPOCHS.table,
    k,
    cells,
    count: known.length,
    people: cells.map((_, u) => names?.[u] ?? String.fromCharCode("A".charCodeAt(0) + u)),
    films: columns,
    ...filled,
  } as const;
}

async function ofMovieLens({ options, step, engine }: Input<Options>) {
  const films = await movielens.load(engine);
  if (!films) return { kind: "missing", ...walkThrough(step, ["missing"]) } as const;
  const { movielensK: k, movielensRate: rate, penalty, biases, seed } = options;
  const maxIter = EPOCHS.movielens;
  const run = await engine.open("FunkSvd", films.data, {
    components: k,
    rate,
    penalty,
    biases,
    seed,
    maxIter,
    holdOutEvery: 5,
  });
  const { state: full, trace } = await run.at(step, ["rmse", "heldOutRmse"], { lookAhead: false });
  const { model, ...state } = full;

  const stars = new Map(
    options.ratings.filter(([film]) => film in films.titles).map(([film, x]) => [film, x]),
  );
  const items = { values: model.itemFactors, cols: k };
  const predicted = await engine.call("newUserRatings", items, model.itemBiases, {
    mean: model.mean,
    penalty,
    biases,
    ratings: [...stars],
  });
  const unseen = [...predicted.keys()].filter((film) => !stars.has(film));
  const suggested = unseen.sort((a, b) => predicted[b] - predicted[a]).slice(0, SUGGESTIONS);
  return {
    kind: "movielens",
    state: { ...state, suggested },
    trace,
    last: state.stop ? state.step : maxIter,
    epochs: maxIter,
    k,
    count: films.data.values.length / 3,
    titles: films.titles,
    model,
    stars,
    predicted,
  } as const;
}

export type TableScene = Awaited<ReturnType<typeof ofTable>>;
export type Scene = TableScene | Awaited<ReturnType<typeof ofMovieLens>>;
export type FilmScene = Extract<Scene, { kind: "movielens" }>;

export function compute(input: Input<Options>): Promise<Scene> {
  const { source } = input.options;
  return source === "movielens" ? ofMovieLens(input) : ofTable(input, tables[source]);
}
