import type { Points } from "../../data/data-set.ts";
import { clamp } from "../../plot/pen.ts";
import { type Engine, fill, type Input, problem, type Table, verbatim } from "../../shell/kit.ts";
import { traceAhead } from "../shared/progress.ts";
import { type Options, sources } from "./options.ts";
import { strings } from "./strings.ts";

/** The reader's own table is taken for distances if it looks like them, and else for points. */
function isDistances({ values, cols }: Table): boolean {
  const mirrored = (at: number) => values[(at % cols) * cols + Math.floor(at / cols)];
  const fits = (x: number, at: number) =>
    at % (cols + 1) ? x >= 0 && x === mirrored(at) : x === 0;
  return values.length === cols * cols && values.every(fits);
}

function edited(table: Table, edits: number[][]): Table {
  const [values, n] = [table.values.slice(), table.cols];
  for (const [i, j, distance] of edits) {
    const areRows = [i, j].every((row) => Number.isInteger(row) && row >= 0 && row < n);
    if (!areRows || i === j || distance < 0) {
      throw problem("bad-option", fill(strings.badEdit, { edit: [i, j, distance].join(), n }));
    }
    values[i * n + j] = values[j * n + i] = distance;
  }
  return { values, cols: n };
}

function numbered(n: number) {
  return Array.from({ length: n }, (_, i) => verbatim(String(i + 1)));
}

/** No table knows which way is north, and the American map comes out upside down. */
function halfTurned(values: Float64Array): Float64Array {
  return values.map((x) => -x);
}

const flat = (values: Float64Array): Table => ({ values, cols: 2 });

async function classicalMap(engine: Engine, table: Table) {
  return (await engine.open("Mds", table, { maxIter: 0 })).end();
}

async function pcaScores(engine: Engine, { data }: Points): Promise<Table> {
  return (await engine.open("Pca", data, { components: 2 })).call("transform", data);
}

export async function compute({ options, step, engine }: Input<Options>) {
  const { source, edits, placed, seed } = options;
  const points = await sources[source].load(engine);
  const isTable = engine.memo(isDistances, points.data);
  const original = isTable ? points.data : await engine.call("distanceTable", points.data);
  const table = edits.length ? engine.memo(edited, original, edits) : original;
  const n = table.cols;

  // Every map is turned to match the unedited one, so that it holds still under an edit.
  const { embedding } = await classicalMap(engine, original);
  const reference = source === "usa" ? engine.memo(halfTurned, embedding) : embedding;
  const aligned = async (values: Float64Array) =>
    (await engine.call("alignPoints", flat(values), flat(reference))).values;

  const classical = await classicalMap(engine, table);
  const start = placed.length ? ("placed" as const) : options.init;
  const run = await engine.open("Mds", table, { init: start === "placed" ? placed : start, seed });
  const { state, trace, last } = await run.at(step, ["relativeError"]);
  const map = start === "placed" ? state.embedding : await aligned(state.embedding);
  const onMap = (await engine.call("distanceTable", flat(map))).values;
  const comparesToPca = !isTable && edits.length === 0;

  return {
    state: { ...state, embedding: map },
    last,
    start,
    n,
    names: isTable ? points.columns : engine.memo(numbered, n),
    labels: isTable ? undefined : points.labels,
    table: table.values,
    original: original.values,
    onMap,
    /** The cell, above the diagonal, that the map gets most wrong. */
    worst: engine.memo(worstCell, table.values, onMap),
    classical: { ...classical, embedding: await aligned(classical.embedding) },
    reference,
    pca: comparesToPca ? await aligned((await pcaScores(engine, points)).values) : null,
    errors: trace.map((each) => each.relativeError),
    ahead: (await traceAhead(engine, run, ["relativeError"])).map((each) => each.relativeError),
  };
}

function worstCell(table: Float64Array, onMap: Float64Array): number {
  const miss = (at: number) => Math.abs(onMap[at] - table[at]);
  // Rounding must not choose among ties.
  return table.reduce((worst, _, at) => (miss(at) > miss(worst) * (1 + 1e-9) ? at : worst), 1);
}

export type Scene = Awaited<ReturnType<typeof compute>>;

/** From −1, where the map is much too short, to 1, where it is much too long. */
export function missOf({ table, onMap }: Scene): (cell: number) => number {
  const full = table.reduce((a, b) => Math.max(a, b)) / 8 || 1;
  return (cell) => clamp((onMap[cell] - table[cell]) / full, -1, 1);
}
