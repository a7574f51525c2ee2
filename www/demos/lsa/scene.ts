import { range } from "d3-array";
import type { Points } from "../../data/data-set.ts";
import { type Documents, deerwester, loadCourse, runsOf, termsIn } from "../../data/documents.ts";
import { type Engine, type Input, plainText, problem, walkThrough } from "../../shell/kit.ts";
import { type Options, ownCounts } from "./options.ts";
import { strings } from "./strings.ts";

/** One step for each. Rank 0 stands for matching words, with no SVD. */
const COURSE_RANKS = [0, 5, 10, 20, 40, 80, 160];

export const EXAMPLES = {
  table: ["human computer", "graph", "survey", "response time"],
  "course-en": ["dendrogram", "anomaly", "eigenvalue", "local optimum", "responsibility"],
  "course-zh": ["树状图", "异常", "特征值", "局部最优", "过拟合"],
};

function fromOwn({ data, columns }: Points, engine: Engine): Documents {
  if (data.values.some((count) => count < 0)) throw problem("bad-data", strings.negative);
  const labels = engine.own?.kind === "table" ? engine.own.labels[0]?.values : undefined;
  const names = range(1, data.values.length / data.cols + 1).map(String);
  const terms = columns.map((name) => plainText(name, "en"));
  return { counts: data, terms, names, texts: labels ?? names.map(() => "") };
}

async function loadTable({ options, engine }: Input<Options>): Promise<Documents> {
  const table =
    options.source === "own"
      ? fromOwn(await ownCounts.load(engine), engine)
      : await deerwester.load(engine);
  return { ...table, counts: engine.memo(edited, table.counts, options.edits) };
}

function edited({ values, cols }: Documents["counts"], edits: Options["edits"]) {
  const changed = Float64Array.from(values);
  for (const [row, column, count] of edits) {
    if (column >= 1 && column <= cols) changed[(row - 1) * cols + column - 1] = Math.max(0, count);
  }
  return { values: changed, cols };
}

/** How often the query has each term. A reader's own term may be several words. */
function countsIn(query: string, terms: readonly string[]): number[] {
  const spellings = terms.map(runsOf);
  const words = termsIn(query, new Set(spellings.flat()));
  const times = (word: string) => words.filter((other) => other === word).length;
  return spellings.map((spelling) => (spelling.length ? Math.min(...spelling.map(times)) : 0));
}

export async function compute(input: Input<Options>) {
  const { options, step, engine } = input;
  const { corpus } = options;
  const isTable = corpus === "table";
  const documents = await (isTable
    ? loadTable(input)
    : loadCourse(engine, corpus === "course-zh" ? "zh" : "en"));
  const { counts, terms, names } = documents;
  const side = Math.min(names.length, terms.length);
  const ranks = isTable ? range(side + 1) : COURSE_RANKS.filter((rank) => rank <= side);
  const { state, last } = walkThrough(
    step,
    ranks.map((rank) => (rank ? "project" : "match")),
  );
  const rank = ranks[state.step];
  const weighting = isTable ? options.weighting : "tf-idf";
  const run = await engine.open("Lsa", counts, { components: ranks[last], weighting });
  const fit = await run.end();

  const example = isTable && options.source === "own" ? terms[0] : EXAMPLES[corpus][0];
  const query = options.query.trim() || example;
  const asked = engine.memo(countsIn, query, terms);
  const cosinesAt = async (components: number) =>
    (await run.call("similarities", [asked], { components })).values;
  const atRank = async (rows: Documents["counts"] | number[][]) =>
    (await run.call("reconstruct", await run.call("transform", rows, { components: rank }))).values;
  const [matches, cosines] = [await cosinesAt(0), await cosinesAt(rank)];
  const singularValues = fit.singularValues?.subarray(0, rank) ?? new Float64Array();
  const shared = {
    state: { ...state, rank, singularValues, cosines },
    last,
    nextRank: ranks[Math.min(last, state.step + 1)],
    documents,
    query,
    asked,
    matches,
    /** Best first. */
    order: range(names.length).sort((a, b) => cosines[b] - cosines[a]),
    /** The query's weight on every term at this rank. */
    widened: rank ? await atRank([asked]) : Float64Array.from(asked),
  };
  if (!isTable) return { kind: "course", ...shared } as const;

  const plane = { components: Math.min(2, rank || 2) };
  return {
    kind: "table",
    ...shared,
    table: rank ? await atRank(counts) : Float64Array.from(counts.values),
    scores: await run.call("transform", counts, plane),
    queryScores: await run.call("transform", [asked], plane),
  } as const;
}

export type Scene = Awaited<ReturnType<typeof compute>>;
export type TableScene = Extract<Scene, { kind: "table" }>;

/** The closest of the documents that share no term with the query. */
export function bestStranger({ order, matches }: Scene): number | undefined {
  return order.find((i) => matches[i] === 0);
}
