// The kinds of option. One table of these drives a demo's controls, attributes, link and checks.
import { short } from "../plot/format.ts";
import type { Needs } from "../table/own.ts";
import { fill, type Phrase, type Text } from "../text/phrase.ts";
import { strings } from "./strings.ts";

/** The `source` that stands for the reader's own data. */
export const OWN = "own";

export type Control =
  | {
      kind: "slider";
      min: number;
      max: number;
      step: number;
      log: boolean;
      show(x: number): string;
    }
  | { kind: "menu" | "buttons"; choices: Readonly<Record<string, Phrase>> }
  | { kind: "switch" | "seed" | "text" | "lines" | "none" };

export interface Behaviour {
  /** By default "more", the fold. A panel can also list the option among its `controls`. */
  place?: "toolbar" | "more" | "none";
  /** Which step a change leads to. By default "restart": step 0. */
  onChange?: "restart" | "keep" | "end";
  /** Options that return to their defaults when this one is set, as edits do with new data. */
  resets?: readonly string[];
}

export interface Option<Value> extends Behaviour {
  type: string;
  label: Phrase;
  default: Value;
  control: Control;
  /** On a `source` that offers the reader's own data. */
  needs?: Needs;
  /** Completes "It must be …". */
  expected: Phrase;
  /** Undefined if the text is not a valid value. */
  parse(text: string): Value | undefined;
  format(value: Value): string;
}

export type OptionTable = Readonly<Record<string, Option<unknown>>>;
export type OptionValues<Table extends OptionTable> = {
  readonly [Name in keyof Table]: Table[Name]["default"];
};

type Basics<Value> = Behaviour & { label: Phrase; default: Value };
type Bounds = { min: number; max: number; show?(value: number): string };

/** Stricter than `Number`, which reads "" as 0 and "0x10" as 16. */
function parseNumber(text: string): number | undefined {
  const plain = text.normalize("NFKC").replace("−", "-").trim();
  const value = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

export function number(
  spec: Basics<number> & Bounds & { step?: number; log?: boolean },
): Option<number> {
  const { min, max, step = (max - min) / 100, log = false, show = short, ...rest } = spec;
  return {
    ...rest,
    type: "number",
    control: { kind: "slider", min, max, step, log, show },
    expected: fill(strings.number, { min, max }),
    parse(text) {
      const value = parseNumber(text);
      return value !== undefined && value >= min && value <= max ? value : undefined;
    },
    format: String,
  };
}

export function integer(spec: Basics<number> & Bounds & { log?: boolean }): Option<number> {
  const option = number({ show: String, ...spec, step: 1 });
  return {
    ...option,
    type: "integer",
    expected: fill(strings.wholeNumber, { min: spec.min, max: spec.max }),
    parse: (text) => (Number.isInteger(option.parse(text)) ? option.parse(text) : undefined),
  };
}

export function seed(spec: Partial<Basics<number>> = {}): Option<number> {
  const option = integer({ label: strings.seed, default: 0, ...spec, min: 0, max: 2 ** 32 - 1 });
  return { ...option, control: { kind: "seed" } };
}

export function choice<Name extends string>(
  spec: Basics<NoInfer<Name>> & {
    /** Anything with a `title`, such as a data set, can stand for its own label. */
    choices: Readonly<Record<Name, Phrase | { title: Text; needs?: Needs }>>;
    /** Shows every choice at once, instead of a menu. */
    buttons?: boolean;
  },
): Option<Name> {
  const { choices, buttons, ...rest } = spec;
  const names = Object.keys(choices) as Name[];
  const labelOf = (item: Phrase | { title: Text }) =>
    typeof item === "object" && "title" in item ? item.title : item;
  // In an address typed by hand, the pluses of "kmeans++" arrive as spaces.
  const loose = (text: string) => text.replaceAll("+", " ").trim().toLowerCase();
  return {
    ...rest,
    type: "choice",
    needs: Object(Reflect.get(choices, OWN)).needs,
    control: {
      kind: buttons ? "buttons" : "menu",
      choices: Object.fromEntries(names.map((name) => [name, labelOf(choices[name])])),
    },
    expected: fill(strings.oneOf, { choices: names.join(", ") }),
    parse: (text) => names.find((name) => loose(name) === loose(text)),
    format: String,
  };
}

export function toggle(spec: Basics<boolean>): Option<boolean> {
  return {
    ...spec,
    type: "boolean",
    control: { kind: "switch" },
    expected: fill(strings.oneOf, { choices: "true, false" }),
    parse(text) {
      if (/^(|true|1|yes|on)$/i.test(text.trim())) return true;
      return /^(false|0|no|off)$/i.test(text.trim()) ? false : undefined;
    },
    format: String,
  };
}

/** With `lines`, a box for several lines, which applies them as they are typed. */
export function text(spec: Basics<string> & { most: number; lines?: boolean }): Option<string> {
  const { most, lines, ...rest } = spec;
  return {
    ...rest,
    type: "text",
    control: { kind: lines ? "lines" : "text" },
    expected: fill(strings.text, { most }),
    parse: (value) => (value.length <= most ? value : undefined),
    format: String,
  };
}

function parseNumbers(text: string): number[] | undefined {
  const items = text.trim()
    ? text
        .trim()
        .split(/\s*[,，]\s*|\s+/)
        .map(parseNumber)
    : [];
  return items.every((item) => item !== undefined) ? items : undefined;
}

/** A list such as "1,0.5,2". It has no control: the drawing sets it. */
export function numbers(
  spec: Omit<Basics<never>, "default"> & { most: number; default?: readonly number[] },
): Option<readonly number[]> {
  const { most, ...rest } = spec;
  return {
    default: [],
    ...rest,
    type: "numbers",
    control: { kind: "none" },
    expected: fill(strings.numbers, { most }),
    parse(text) {
      const items = parseNumbers(text);
      return items && items.length <= most ? items : undefined;
    },
    format: String,
  };
}

/** Rows such as "0,0;2,0.5". They have no control: the drawing sets them. */
export function rows(
  spec: Omit<Basics<never>, "default"> & { cols: number; most: number; default?: number[][] },
): Option<number[][]> {
  const { cols, most, ...rest } = spec;
  return {
    default: [],
    ...rest,
    type: "rows",
    control: { kind: "none" },
    expected: fill(strings.rows, { cols, most }),
    parse(text) {
      const lines = text.split(/[;；\n]/).filter((line) => line.trim());
      const parsed = lines.map(parseNumbers);
      const fits = (row: number[] | undefined): row is number[] => row?.length === cols;
      return parsed.length <= most && parsed.every(fits) ? parsed : undefined;
    },
    format: (value) => value.join(";"),
  };
}

/** Adds "nothing", written as an empty string, and makes it the default. The drawing sets it. */
export function optional<Value>(option: Option<Value>): Option<Value | null> {
  return {
    ...option,
    default: null,
    control: { kind: "none" },
    parse: (text) => (text.trim() === "" ? null : option.parse(text)),
    format: (value) => (value === null ? "" : option.format(value)),
  };
}
