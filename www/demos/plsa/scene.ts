import { DOCUMENTS, VOCABULARY } from "../../data/corpus.ts";
import type { PlsaState } from "../../engine/index.ts";
import { type Input, verbatim } from "../../shell/kit.ts";
import { climbTo } from "../shared/em.ts";
import type { Options } from "./options.ts";

/** One use of a word. `cell` is its place among the counts above 0. */
export interface Token {
  document: number;
  word: number;
  cell: number;
}

function readCorpus(source: Options["source"], typed: string) {
  const own = typed
    .split("\n")
    .map((line) => line.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  const lines = [...(source === "blank" ? [] : DOCUMENTS), ...own].filter((line) => line.length);
  const vocabulary = source === "blank" ? [] : [...VOCABULARY];
  const numberOf = (word: string) => {
    const known = vocabulary.findIndex(({ en, zh }) => word === en || word === zh);
    return known < 0 ? vocabulary.push(verbatim(word)) - 1 : known;
  };
  const uses = lines.flatMap((line, document) =>
    Array.from(line, (word) => ({ document, word: numberOf(word) })),
  );
  const cols = vocabulary.length;
  const values = new Float64Array(lines.length * cols);
  for (const { document, word } of uses) values[document * cols + word]++;
  const cells = [...values.keys()].filter((at) => values[at] > 0);
  const tokens: Token[] = uses.map((use) => ({
    ...use,
    cell: cells.indexOf(use.document * cols + use.word),
  }));
  return { vocabulary, tokens, n: lines.length, counts: { values, cols } };
}

/** There is no run until something has been typed. */
const WAITING: PlsaState = {
  step: 0,
  phase: "start",
  stop: null,
  notices: [],
  weights: new Float64Array(),
  topics: new Float64Array(),
  responsibilities: null,
  logLikelihood: 0,
  perplexity: 1,
  gain: null,
};

export async function compute({ options, step, engine }: Input<Options>) {
  const { k, init, seed } = options;
  const corpus = engine.memo(readCorpus, options.source, options.documents);
  if (corpus.n === 0) {
    return {
      state: WAITING,
      last: 0,
      climb: { values: [], ahead: [] },
      ...corpus,
      k,
      shares: WAITING.topics,
      probe: null,
    };
  }
  const run = await engine.open("Plsa", corpus.counts, { k, init, seed });
  const { state, last, climb } = await climbTo({ engine, step }, run, "logLikelihood");
  // At the start, the picture shows what the first E step will find.
  const shares =
    state.responsibilities ?? (await run.at(1)).state.responsibilities ?? WAITING.topics;

  // After an M step, the shares on screen came from the parameters before it.
  const token: Token | undefined = corpus.tokens[options.probe ?? -1];
  const from = state.phase === "m" ? (await run.at(state.step - 1)).state : state;
  const terms = (token: Token) =>
    Array.from({ length: k }, (_, c) => ({
      weight: from.weights[token.document * k + c],
      chance: from.topics[c * corpus.counts.cols + token.word],
      share: shares[token.cell * k + c],
    }));
  const probe = token ? { ...token, terms: terms(token) } : null;
  return { state, last, climb, ...corpus, k, shares, probe };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
