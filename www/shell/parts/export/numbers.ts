// Results and the step trace; docs/formats.md describes the files.
import { nextTask } from "../../../common/slices.ts";
import { sizeOf } from "../../../engine/client.ts";
import { type Column, csvPieces, jsonPieces, toJson } from "../../../table/write.ts";
import type { SceneBasics } from "../../demo.ts";
import type { Sheet } from "../../results.ts";
import { type Job, type Output, settingsOf, textOutput } from "./output.ts";

/** A field with more numbers than this is left out of a state: the sheets hold the long ones. */
const LONGEST_FIELD = 200;

export async function sheetsOf({
  bench,
  showing,
  use,
}: Omit<Job, "name" | "keys">): Promise<Sheet[]> {
  const { scene, options, own } = showing;
  const sheets = await use(async (engine) => bench.demo.results(scene, options, engine));
  const carried: Column[] = !own
    ? []
    : own.kind === "table"
      ? own.labels.map(({ name, values }) => [name, values])
      : [["picture", own.names]];
  return sheets.map(({ samples, ...sheet }) => {
    // Painted points follow the reader's rows, and have no names.
    const length = sheet.columns[0]?.[1].length ?? 0;
    const padded = ([name, values]: Column): Column => [
      name,
      values.length === length ? values : Array.from({ length }, (_, i) => values[i] ?? ""),
    ];
    return samples ? { ...sheet, columns: [...carried.map(padded), ...sheet.columns] } : sheet;
  });
}

/** Opens a JSON object with what is needed to repeat the run. */
function opening(job: Job): string {
  return `{"settings":${toJson(settingsOf(job))},\n`;
}

export async function resultsCsv(job: Job): Promise<Output[]> {
  return (await sheetsOf(job)).map(({ name, columns }) =>
    textOutput(`${job.name}-${name}.csv`, "text/csv", () => csvPieces(columns)),
  );
}

export async function resultsJson(job: Job): Promise<Output[]> {
  const sheets = await sheetsOf(job);
  function* pieces() {
    yield `${opening(job)}"state":${toJson(brief(job.showing.scene.state))},\n"sheets":{`;
    for (const [i, { name, columns }] of sheets.entries()) {
      yield `${i ? "," : ""}\n${toJson(name)}:`;
      yield* jsonPieces(columns);
    }
    yield "}}\n";
  }
  return [textOutput(`${job.name}-results.json`, "application/json", pieces)];
}

/** Every step of the run, whichever is on screen. */
async function traceOf({ bench, showing: { options }, use }: Job): Promise<object[]> {
  const states: object[] = [];
  let deadline = 0;
  for (let step = 0, stopped = false; !stopped; step++) {
    const { state, last }: SceneBasics = await use(async (engine) => {
      // Inside the computation, so that its runs are kept for the next step.
      if (performance.now() > deadline) {
        await nextTask();
        deadline = performance.now() + 40;
      }
      return bench.demo.compute({ options, step, engine });
    });
    states.push(brief(state));
    stopped = state.stop !== null || last <= step;
  }
  return states;
}

export async function traceCsv(job: Job): Promise<Output[]> {
  const rows = (await traceOf(job)).map((state) => new Map(cellsOf(state, "")));
  const names = new Set(rows.flatMap((row) => [...row.keys()]));
  const columns = [...names].map((name): Column => [name, rows.map((row) => row.get(name) ?? "")]);
  return [textOutput(`${job.name}-trace.csv`, "text/csv", () => csvPieces(columns))];
}

export async function traceJson(job: Job): Promise<Output[]> {
  const lines = (await traceOf(job)).map(toJson).join(",\n");
  const text = `${opening(job)}"steps":[\n${lines}\n]}\n`;
  return [textOutput(`${job.name}-trace.json`, "application/json", () => [text])];
}

function brief(state: object): object {
  return Object.fromEntries(Object.entries(state).filter(([, x]) => sizeOf(x) <= LONGEST_FIELD));
}

/** Flattens a state: `centers[0]`, `fit.error`. Notices become their codes. */
function cellsOf(value: unknown, path: string): [string, number | string][] {
  if (value === null || value === undefined) return path === "stop" ? [[path, ""]] : [];
  if (typeof value !== "object") return [[path, typeof value === "number" ? value : String(value)]];
  if (path === "notices")
    return [
      [
        path,
        Object.values(value)
          .map(({ code }) => code)
          .join(" "),
      ],
    ];
  const isList = "length" in value;
  return Object.entries(value).flatMap(([key, part]) =>
    cellsOf(part, isList ? `${path}[${key}]` : path ? `${path}.${key}` : key),
  );
}
