// Between text (attributes, links, phrases in the notes) and a demo's options and step.
import { fill, type Phrase } from "../text/phrase.ts";
import type { Demo, StepChoice } from "./demo.ts";
import { integer, OWN } from "./options.ts";
import type { DataHandle } from "./own.ts";
import { type Problem, problem } from "./problem.ts";
import { strings } from "./strings.ts";

export const LINK_VERSION = 1;
export const DATA_ATTRIBUTES = ["data", "src", "columns", "label-column"];
export const RESERVED = [
  ...["name", "preset", "lang", "theme", "hide", "start-step", "v"],
  ...DATA_ATTRIBUTES,
];

export type Options = Readonly<Record<string, unknown>>;

/** All that decides what a demo shows. */
export interface Settings {
  options: Options;
  step: number;
  /** The preset whose note is showing. */
  preset?: string;
  /** Kept while another source is chosen, so that the reader can go back to it. */
  data?: DataHandle;
}

export function attributeOf(option: string): string {
  return option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function presetSettings(demo: Demo, name?: string): Settings {
  const defaults = Object.entries(demo.options).map(([key, option]) => [key, option.default]);
  if (name === undefined) return { options: Object.fromEntries(defaults), step: 0 };
  const preset = name.trim().toLowerCase();
  if (!Object.hasOwn(demo.presets, preset)) {
    throw badValue("preset", name, oneOf(Object.keys(demo.presets)));
  }
  const { options, step = 0 } = demo.presets[preset];
  const all = { ...Object.fromEntries(defaults), ...options };
  return { options: all, step: step === "end" ? Infinity : step, preset };
}

/** Sets options, resets those that depend on them, and picks the step that the change leads to. */
export function change(demo: Demo, from: Settings, patch: Options, to?: StepChoice): Settings {
  const changed = Object.keys(patch).map((key) => demo.options[key]);
  const reset = changed.flatMap((option) => option.resets ?? []);
  const defaults = Object.fromEntries(reset.map((key) => [key, demo.options[key]?.default]));
  const effects = changed.map((option) => option.onChange ?? "restart");
  const choice = to ?? (effects.includes("restart") ? 0 : effects.includes("end") ? "end" : "keep");
  const known = Object.entries(defaults).filter(([key]) => key in demo.options);
  return {
    options: { ...from.options, ...Object.fromEntries(known), ...patch },
    step: choice === "keep" ? from.step : choice === "end" ? Infinity : choice,
    preset: "source" in patch && patch.source !== from.options.source ? undefined : from.preset,
    data: from.data,
  };
}

/** New data is shown as it is, unscaled, so that its numbers can be checked by hand. */
export function withData(demo: Demo, from: Settings, data: DataHandle): Settings {
  const unscaled = "standardize" in demo.options && !demo.scalesOwnData && { standardize: false };
  return change(demo, { ...from, data, preset: undefined }, { source: OWN, ...unscaled });
}

/**
 * Applies attributes, and any new data, on top of `from`; a preset starts afresh. Null is an attribute that was
 * removed. Names that are not options are the caller's to judge.
 */
export function applyText(
  demo: Demo,
  from: Settings,
  texts: Map<string, string | null>,
  data?: DataHandle,
): Settings {
  checkVersion(texts.get("v"));
  const preset = texts.has("preset") && presetSettings(demo, texts.get("preset") ?? undefined);
  const kept = preset ? { ...preset, data: from.data } : from;
  const base = data ? withData(demo, kept, data) : kept;
  const patch: Record<string, unknown> = {};
  for (const [key, option] of Object.entries(demo.options)) {
    const text = texts.get(attributeOf(key));
    if (text === undefined) continue;
    patch[key] =
      text === null ? presetSettings(demo, base.preset).options[key] : option.parse(text);
    if (patch[key] === undefined) throw badValue(attributeOf(key), text ?? "", option.expected);
  }
  const step = texts.get("start-step");
  const fallback = texts.has("preset") ? base.step : undefined;
  return change(demo, base, patch, typeof step === "string" ? parseStep(step) : fallback);
}

export function unknownOption(demo: Demo, names: Iterable<string>): Problem | undefined {
  const known = Object.keys(demo.options).map(attributeOf);
  const name = [...names].find((name) => !known.includes(name) && !RESERVED.includes(name));
  if (name === undefined) return;
  return problem("unknown-option", fill(strings.unknownOption, { name, known: known.join(", ") }));
}

/** Spells out every option, so that a later change of defaults cannot change the link. */
export function linkKeys(demo: Demo, { options, step }: Settings): [string, string][] {
  const spelled = Object.entries(demo.options).map(([key, option]): [string, string] => [
    attributeOf(key),
    option.format(options[key]),
  ]);
  return [["v", String(LINK_VERSION)], ...spelled, ["start-step", String(step)]];
}

export function badValue(name: string, text: string, expected: Phrase): Problem {
  const value = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return problem("bad-option", fill(strings.badValue, { name, value, expected: [expected] }));
}

export function oneOf(choices: readonly string[]): Phrase {
  return fill(strings.oneOf, { choices: choices.join(", ") });
}

const count = integer({ label: "", default: 0, min: 0, max: Number.MAX_SAFE_INTEGER });

function parseStep(text: string): StepChoice {
  const step = text.trim().toLowerCase() === "end" ? "end" : count.parse(text);
  if (step === undefined) throw badValue("start-step", text, strings.stepNumber);
  return step;
}

export function checkVersion(text: string | null | undefined): void {
  if (typeof text !== "string") return;
  const version = count.parse(text);
  if (!version) throw badValue("v", text, String(LINK_VERSION));
  if (version > LINK_VERSION) {
    throw problem("newer-link", fill(strings.newerLink, { version, known: LINK_VERSION }));
  }
}
