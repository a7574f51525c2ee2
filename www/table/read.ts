// The package's door to the reader that the page uses.
import { plainText, verbatim } from "../text/phrase.ts";
import { type Problem, problem } from "../text/problem.ts";
import { checkFeatures, columnNamed, remarksOn, valuesOf } from "./choose.ts";
import type { TextColumn } from "./own.ts";
import { scan } from "./scan.ts";
import { ENCODINGS, MARKS, type ReadSettings, SEPARATORS, type Watching } from "./settings.ts";
import { readWorkbook } from "./xlsx.ts";

export interface ReadTableOptions extends ReadSettings, Watching {
  /** The columns to read as numbers, in this order. By default, all that hold measurements. */
  columns?: readonly string[];
}

/** Any algorithm takes this as its data, if it has no blanks. */
export interface ReadTableResult {
  /** The names of the numeric columns. */
  columns: string[];
  /** Row by row, with `NaN` for a blank. */
  values: Float64Array;
  cols: number;
  /** The columns of text, ids and row numbers. */
  labels: TextColumn[];
  /** What was skipped or assumed. */
  notices: { code: string; message: string }[];
}

type Rule = [expected: string, test: (value: unknown) => boolean];

const oneOf = (choices: readonly unknown[]): Rule => [
  `one of ${choices.map((choice) => JSON.stringify(choice)).join(", ")}`,
  (value) => choices.includes(value),
];
const isPlace = (value: unknown) => Number.isInteger(value) && (value as number) > 0;
const isText = (value: unknown) => typeof value === "string";

const RULES: Record<keyof ReadTableOptions, Rule> = {
  encoding: oneOf(ENCODINGS),
  separator: oneOf(SEPARATORS),
  decimal: oneOf(MARKS),
  header: ["true, false or a row number from 1", (v) => typeof v === "boolean" || isPlace(v)],
  sheet: ["a name or a number from 1", (v) => isText(v) || isPlace(v)],
  columns: [
    "a list of one or more names",
    (v) => Array.isArray(v) && v.length > 0 && v.every(isText),
  ],
  signal: ["an AbortSignal", (v) => v instanceof AbortSignal],
  onProgress: ["a function", (v) => typeof v === "function"],
};

/** Reads CSV, TSV, whitespace-separated text, JSON rows or xlsx. It needs no `init()`. */
export async function readTable(
  bytes: Uint8Array | ArrayBuffer,
  options: ReadTableOptions = {},
): Promise<ReadTableResult> {
  checkOptions(options);
  const found = await scan(viewOf(bytes), options, readWorkbook).catch(nameTheOption);
  const features =
    options.columns?.map((name) => columnNamed(found, name)) ??
    found.columns.filter(({ kind }) => kind === "number");
  checkFeatures(found, features);
  return {
    columns: features.map(({ name }) => name),
    values: await valuesOf(features),
    cols: features.length,
    labels: found.columns.flatMap((column) =>
      column.texts && !features.includes(column)
        ? [{ name: column.name, values: column.texts }]
        : [],
    ),
    notices: remarksOn(found, features).map(({ code, phrase }) => ({
      code,
      message: plainText([phrase], "en"),
    })),
  };
}

/** The messages speak of the page's menus. */
function nameTheOption(thrown: Problem): never {
  const option = { "bad-encoding": "encoding", "ambiguous-number": "decimal" }[thrown?.code];
  if (option) thrown.message += ` In readTable, the option is "${option}".`;
  throw thrown;
}

function misuse(code: string, message: string): Error {
  return problem(code, verbatim(message));
}

function viewOf(bytes: unknown): Uint8Array {
  if (bytes instanceof ArrayBuffer) return new Uint8Array(bytes);
  if (ArrayBuffer.isView(bytes))
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const advice = "for text, use new TextEncoder().encode(text)";
  throw misuse("bad-argument", `readTable takes a Uint8Array or an ArrayBuffer; ${advice}`);
}

function checkOptions(options: unknown): void {
  if (typeof options !== "object" || !options)
    throw misuse("bad-option", "the options must be an object");
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, name)) {
      const known = Object.keys(RULES).join(", ");
      throw misuse("unknown-option", `readTable has no option "${name}"; its options are ${known}`);
    }
    const [expected, test] = RULES[name as keyof ReadTableOptions];
    if (value === undefined || test(value)) continue;
    throw misuse("bad-option", `"${name}" must be ${expected}, but is ${String(value)}`);
  }
}
