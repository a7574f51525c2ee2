// What an exercise declares; docs/exercises.md describes it.
import type { Engine } from "../../engine/client.ts";
import type { Block, Demo, SceneBasics } from "../../shell/demo.ts";
import type { Phrase, Text } from "../../text/phrase.ts";
import type { Random } from "./random.ts";

export { fill } from "../../text/phrase.ts";
export * from "./writing.ts";
export type { Engine, Random };

/** Each number gets a box of its own. */
export type Answer = number | ArrayLike<number> | readonly ArrayLike<number>[];

/**
 * What is arbitrary in an answer: the `order` of a list's entries or a matrix's rows, the `sign` of
 * a whole list or of each row, or the `names` of the clusters in a list of labels.
 */
export type Freedom = "order" | "sign" | "names";

/** What a usual mistake would give, and a sentence that names it. */
export interface Slip {
  name: string;
  answer: Answer;
  says: Phrase;
}

export interface Field {
  label: Phrase;
  answer: Answer;
  /** Headings over the boxes. */
  columns?: readonly Phrase[];
  forgive?: readonly Freedom[];
  slips?: readonly Slip[];
}

export interface Variant {
  question: readonly Block[];
  fields: readonly Field[];
  solution: readonly Block[];
}

export interface Numeric {
  kind: "numeric";
  title: Text;
  /** Null asks for other numbers. So does a slip that would pass for the right answer. */
  draw(random: Random, engine: Engine): Promise<Variant | null>;
}

interface OnDemo {
  title: Text;
  demo: string;
}

export interface Prediction<Options = Readonly<Record<string, unknown>>, Scene = SceneBasics>
  extends OnDemo {
  kind: "prediction";
  /** The controls are hidden, so a variant's question must say how they will be set for the run. */
  question: Phrase | ((options: Options) => Phrase);
  /** Where the demo waits, written like a phrase in the notes. A function gives variants. */
  start: string | ((random: Random) => string);
  /** Options that change once the reader has committed. */
  change?: string | ((random: Random) => string);
  /** The step that the demo then runs to. A function is given the scene after the change. */
  until: number | "end" | ((changed: Scene) => number);
  /** Exactly one must hold. */
  choices: Readonly<Record<string, { label: Phrase; holds(after: Scene, before: Scene): boolean }>>;
  explain(after: Scene, before: Scene, options: Options): Phrase;
}

export interface Challenge<Options = Readonly<Record<string, unknown>>, Scene = SceneBasics>
  extends OnDemo {
  kind: "challenge";
  question: Phrase;
  start: string;
  /** The options that the reader may change. The controls of the others are hidden. */
  free: readonly (keyof Options & string)[];
  /** Whether the goal is met, and why or why not. */
  judge(scene: Scene, options: Options): { met: boolean; says: Phrase };
  hints: readonly Phrase[];
  /** One way to meet it, applied on top of `start`. */
  solution: string;
}

export type Exercise = Numeric | Prediction | Challenge;

/** The default export of a chapter's file: its exercises by name, in the page's order. */
export type Exercises = Readonly<Record<string, Exercise>>;

type SceneOf<D> = D extends Demo<infer _, infer Scene> ? Scene : never;
type OptionsOf<D> = D extends Demo<infer Options, infer _> ? Options : never;

export function numeric(exercise: Omit<Numeric, "kind">): Exercise {
  return { kind: "numeric", ...exercise };
}

/** `D` is the type of the demo's declaration. Import it as a type, so that its code stays out. */
export function prediction<D>(
  exercise: Omit<Prediction<OptionsOf<D>, SceneOf<D>>, "kind">,
): Exercise {
  return { kind: "prediction", ...exercise } as Prediction;
}

export function challenge<D>(
  exercise: Omit<Challenge<OptionsOf<D>, SceneOf<D>>, "kind">,
): Exercise {
  return { kind: "challenge", ...exercise } as Challenge;
}
