import { onceForEach, remembering } from "../../common/remember.ts";
import { type Pokemon, pokemon } from "../../data/pokemon.ts";
import type { Input, Text } from "../../shell/kit.ts";
import { componentStep, decode, withEdits } from "../shared/scores.ts";
import type { Options } from "./options.ts";

export const STATS = 6;

/** Ignores case, accents and punctuation, so that "mr mime" and "flabebe" are found. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A whole name finds that one alone, a type finds all of it, and anything else is part of a name. */
function find({ names, types }: Pokemon, search: string): number[] {
  const wanted = plain(search);
  if (!wanted) return [];
  const where = (texts: readonly Text[], fits: (text: string) => boolean) =>
    [...texts.keys()].filter((row) => [texts[row].en, texts[row].zh].map(plain).some(fits));
  const attempts = [
    where(names, (name) => name === wanted),
    where(types, (type) => type === wanted),
    where(names, (name) => name.includes(wanted)),
  ];
  return attempts.find((rows) => rows.length > 0) ?? [];
}

/** Not `engine.memo`, whose key would spell out every name in every frame of a drag. */
const finderIn = onceForEach((table: Pokemon) =>
  remembering((search: string) => find(table, search)),
);

export async function compute({ options, step, engine }: Input<Options>) {
  const table = await pokemon.load(engine);
  const run = await engine.open("Pca", table.data, { standardize: true });
  const { mean, scale, components, eigenvalues, ratios } = await run.end();
  const points = await run.call("transform", table.data);
  const spectrum = await engine.call(
    "truncatedSpectrum",
    eigenvalues ?? [],
    table.names.length,
    STATS,
  );

  const matches = finderIn(table)(options.search);
  const row = matches[0] ?? table.names.findIndex(({ en }) => en === "Pikachu");
  const [stats, own] = [table.data, points].map(({ values }) =>
    values.slice(STATS * row, STATS * (row + 1)),
  );
  const scores = withEdits(own, options.scores);
  const progress = componentStep(step, options.components);
  const reconstruction = await decode(run, scores, progress.step);
  const { rms } = await engine.call("residual", stats, reconstruction);

  const state = {
    ...progress,
    name: table.names[row].en,
    kept: spectrum.kept[progress.step],
    error: rms,
    stats,
    reconstruction,
  };
  const fit = {
    mean,
    scale,
    loadings: components ?? [],
    eigenvalues: eigenvalues ?? [],
    ratios: ratios ?? [],
  };
  return {
    state,
    last: options.components,
    table,
    points,
    spectrum,
    matches,
    row,
    own,
    scores,
    ...fit,
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
