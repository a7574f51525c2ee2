// What the lab asks of a view. Only the view that is showing is computed.
import type { Agreement } from "../../../engine/index.ts";
import { short } from "../../../plot/format.ts";
import type { Pen } from "../../../plot/pen.ts";
import {
  type Block,
  type Engine,
  fill,
  type Phrase,
  type Text,
  type Value,
} from "../../../shell/kit.ts";
import type { Focus } from "../focus.ts";
import type { Say } from "../methods/method.ts";
import type { Options, RunOptions } from "../options.ts";
import type { Parameter } from "../parameters.ts";
import type { Run } from "../run.ts";
import type { Subject } from "../subject.ts";

export interface ViewInput {
  engine: Engine;
  subject: Subject;
  run: Run;
  runs: readonly Run[];
  between: Agreement | null;
  options: Options;
}

export interface Hands {
  say: Say;
  focus: Focus;
  set(change: Partial<Options>): void;
  /** Changes the options of the run that is shown. */
  tune(change: Partial<RunOptions>): void;
}

export interface Shown {
  title?: Phrase;
  content?(hands: Hands): (Block | false | null)[];
  draw?(pen: Pen, hands: Hands): void;
}

export interface LabView {
  title: Text;
  /** Those that it reads itself, whatever the method. */
  parameters?: readonly Parameter[];
  /** One table for both runs, with no canvas. */
  shared?: boolean;
  /** In pixels, on a phone; by default 400. */
  stackedHeight?: number;
  compute(input: ViewInput): Promise<Shown>;
}

export const rowName = { en: "Row {{i}}", zh: "第 {{i}} 行" };

const strings = {
  noGroups: {
    en: "The rows have no labels yet. Take a step, or press play.",
    zh: "各行还没有分组。请前进一步，或点击播放。",
  },
  sampled: {
    en: "On a seeded sample of {{m}} of the {{n}} rows.",
    zh: "基于从 {{n}} 行中按种子抽取的 {{m}} 行。",
  },
};

export function saying(text: Phrase): Shown {
  return { content: () => [{ text, quiet: true }] };
}

export const noGroups = saying(strings.noGroups);

export function sampleNote({ sampled, sample, n }: Subject): Block | false {
  const text = fill(strings.sampled, { m: short(sample.length), n: short(n) });
  return sampled && { text, quiet: true };
}

/** Any value as plain text, for a canvas. */
export function spell(say: Say, value: Value): string {
  return say("{{value}}", { value });
}

/** Cuts a long name short, so that it leaves room for the picture beside it. */
export function clipped(name: string, most = 18): string {
  const letters = [...name];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name;
}
