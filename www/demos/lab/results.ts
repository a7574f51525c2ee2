// What the lab exports. With two runs, names end in the run's letter.
import { type Column, type Engine, plainText, type Recipe, type Sheet } from "../../shell/kit.ts";
import { columnsOf, counting, namesOf } from "../shared/sheets.ts";
import type { Run } from "./run.ts";
import type { Scene } from "./scene.ts";
import type { Grouping, Subject } from "./subject.ts";
import { cell } from "./views/agreement.ts";
import { profilesOf } from "./views/profiles.ts";

/** The names of the columns that the reducer was given, and of those that the method was. */
function featuresOf({ columns }: Subject, { scaling, reduction }: Run) {
  const scaled = namesOf({ columns, standardized: !!scaling });
  return { scaled, reduced: reduction?.axes.map(({ short }) => short) ?? scaled };
}

const namesIn = ({ names }: Grouping) => names.map((name) => plainText(name, "en"));

export async function results(
  { subject, runs }: Scene,
  _: unknown,
  engine: Engine,
): Promise<Sheet[]> {
  const columns = [counting("row", subject.n)];
  const sheets: Sheet[] = [];
  for (const run of runs) {
    const named = (name: string) => (runs.length > 1 ? `${name}-${run.side.toLowerCase()}` : name);
    const { scaled, reduced } = featuresOf(subject, run);
    columns.push(
      ...rowColumns(run, reduced).map(([name, values]): Column => [named(name), values]),
    );
    const own = [
      ...(run.reduction?.sheets(scaled) ?? []),
      ...(run.fit.sheets?.(reduced) ?? []),
      ...(await groupSheets(engine, subject, run)),
    ];
    sheets.push(...own.map((sheet) => ({ ...sheet, name: named(sheet.name) })));
  }
  columns.push(...columnsOf(subject.data.values, namesOf(subject)));
  return [{ name: "rows", samples: true, columns }, ...sheets];
}

/** A row outside a sample has a blank for its cluster. */
function rowColumns({ fit: { groups, score }, reduction }: Run, features: string[]): Column[] {
  const columns = columnsOf(reduction?.scores.values ?? null, features);
  if (!groups) return columns;
  const from = (first: number) =>
    new Float64Array(groups.labels).map((k) => (k < 0 ? Number.NaN : k + first));
  return score
    ? [["flagged", from(0)], ["log density", score.values], ...columns]
    : [["cluster", from(1)], ...columns];
}

async function groupSheets(engine: Engine, subject: Subject, run: Run): Promise<Sheet[]> {
  const [{ groups }, { known }, { agreement }] = [run.fit, subject, run];
  const profiles = await profilesOf({ engine, subject, run });
  if (!groups || !profiles) return [];
  const { cols } = subject.data;
  const means = profiles.means.map((mean, at) =>
    profiles.counts[Math.floor(at / cols)] ? mean : Number.NaN,
  );
  const first: Column[] = [
    ["group", namesIn(groups)],
    ["size", profiles.counts],
  ];
  const sheets = [{ name: "profiles", columns: [...first, ...columnsOf(means, namesOf(subject))] }];
  if (!known || !agreement) return sheets;
  const counts = namesIn(groups).map(
    (name, k): Column => [name, known.names.map((_, i) => cell(agreement.table, i, k))],
  );
  return [...sheets, { name: "confusion", columns: [["label", namesIn(known)], ...counts] }];
}

export async function recipes(
  { subject, runs }: Scene,
  _: unknown,
  engine: Engine,
): Promise<Recipe[]> {
  const all: Recipe[] = [];
  for (const run of runs) {
    const { scaled, reduced } = featuresOf(subject, run);
    all.push(...((await run.reduction?.recipes?.(engine, scaled)) ?? []));
    if (run.fit.recipe) all.push(await run.fit.recipe(engine, reduced));
  }
  return all;
}
