// What the lab asks of a way to reduce dimension.
import type { Notice, Stop } from "../../../engine/index.ts";
import type { Engine, Phrase, Recipe, Sheet, Table, Text } from "../../../shell/kit.ts";
import type { Parameter, Parameters } from "../parameters.ts";
import type { Subject } from "../subject.ts";

export interface ReducerInput {
  engine: Engine;
  subject: Subject;
  /** Every row, standardised if that was asked for. */
  data: Table;
  parameters: Parameters;
}

export interface FitInput extends ReducerInput {
  /** The rows to fit: the sample if the reducer asks for it, and otherwise `data`. */
  rows: Table;
  /** How many components to keep, and the most that could be. */
  k: number;
  most: number;
}

export interface Found {
  /** The engine's last state. Its notices are told to the reader. */
  state: { stop: Stop | null; notices: Notice[] };
  /** The new coordinates of `data`; of `rows` for a reducer that uses `"only the sample"`. */
  scores: Table;
  /** Heads the view "Components". */
  summary: Phrase;
  /** Each component's share, kept or not, of what the reducer explains. */
  shares?: Float64Array | null;
  /** One row a component, kept or not, and one column a feature. */
  loadings?: Float64Array | null;
  /** The share of each column's variance that is its own noise. */
  noise?: Float64Array;
  /** The relative error at each step, which is drawn in place of shares and loadings. */
  errors?: number[];
  /** For export: lists with a number for each component, and numbers about the whole fit. */
  lists?: Record<string, Float64Array | null>;
  figures?: Record<string, number>;
  recipes?(engine: Engine, features: string[]): Promise<Recipe[]>;
}

export interface Reducer {
  title: Text;
  /** Beside `components`, which all have. */
  parameters?: readonly Parameter[];
  /** Component j in a file is this stem and j; on an axis, this name with `j` filled in. */
  stem: string;
  axis: Text;
  /** How to read the view "Components". */
  about?: Text;
  /** Said after every step. */
  caution?: Text;
  /** By default, every row. After a fit to the sample, every row is still transformed. */
  uses?: "the sample to fit" | "only the sample";
  /** While it is in use, the lab's sample is no larger than this. */
  mostRows?: number;
  mostColumns?: number;
  /** Stays out of the worker unless the table is large. */
  quick?: boolean;
  /** The most components; by default, as many as there are columns. */
  most?(subject: Subject): number;
  /** Why it does not apply to this table, if it does not. */
  objection?(input: ReducerInput): Phrase | null;
  fit(input: FitInput): Promise<Found>;
}

export interface Reduction extends Omit<Found, "state" | "loadings" | "lists" | "figures"> {
  /** What each column of the scores is called, on an axis and in a file. */
  axes: { name: Phrase; short: string }[];
  most: number;
  loadings: Table | null;
  /** The scores are NaN outside the sample. */
  onSample: boolean;
  /** For the narration, and for the view "Components". */
  remarks: Phrase[];
  notes: Phrase[];
  sheets(features: string[]): Sheet[];
}
