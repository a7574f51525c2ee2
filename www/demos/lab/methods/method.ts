// What the lab asks of a way to cluster or score rows.
import type { Notice, Stop } from "../../../engine/index.ts";
import type { Pen } from "../../../plot/pen.ts";
import {
  type Block,
  type Engine,
  fill,
  type Phrase,
  type Recipe,
  type Sheet,
  type Table,
  type Text,
  type View,
} from "../../../shell/kit.ts";
import type { Parameter, Parameters } from "../parameters.ts";
import type { Grouping, Sampling } from "../subject.ts";

export type Say = View<never, never>["say"];

export interface MethodInput {
  engine: Engine;
  subject: Sampling;
  /** Every row, after any scaling and reduction. */
  data: Table;
  parameters: Parameters;
  step: number;
}

/** A method at one step. */
export interface Fit {
  state: { step: number; phase: string; stop: Stop | null; notices: Notice[] };
  last: number;
  /** The number that sums up the fit, under its name in the engine. */
  figures: Record<string, number | null>;
  /** Null until the rows have labels. */
  groups: Grouping | null;
  /** Only the sample has labels. */
  onSample?: boolean;
  /** K × d, and K × d × d. */
  centers?: Float64Array | null;
  covariances?: Float64Array | null;
  /** A number for each row, and the order in which to list the rows. */
  score?: { name: Text; values: Float64Array; order: Int32Array };
  sentence: Phrase;
  next: Phrase;
  /** For the view "Fit". */
  chart: { heading: Block; draw(pen: Pen, say: Say): void };
  /** Beyond each row's label and score, which every method exports. */
  sheets?(features: string[]): Sheet[];
  recipe?(engine: Engine, features: string[]): Promise<Recipe>;
}

export interface Method {
  title: Text;
  parameters: readonly Parameter[];
  fit(input: MethodInput): Promise<Fit>;
}

const clusterName = { en: "cluster {{k}}", zh: "簇 {{k}}" };

export function clusters(labels: Int32Array | null, k: number): Grouping | null {
  const names = Array.from({ length: k }, (_, c) => fill(clusterName, { k: c + 1 }));
  return labels && { labels, names };
}

/** Without the arrays of a state, which can be as long as the data. */
export function basics({ step, phase, stop, notices }: Fit["state"]): Fit["state"] {
  return { step, phase, stop, notices };
}
