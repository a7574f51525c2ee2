import type { Theme } from "../plot/theme.ts";
import type { Language } from "../text/phrase.ts";
import type { Demo, StepChoice } from "./demo.ts";
import type { Driver, Showing } from "./driver.ts";
import type { Figure } from "./figure.ts";
import type { Options } from "./settings.ts";

/** How the page wants the demo to look. */
export interface Look {
  language: Language;
  theme: Theme;
  /** The words of the `hide` attribute. */
  hidden: ReadonlySet<string>;
}

/** A link's keys, in order. */
export type Keys = [key: string, text: string][];

/** What the parts of the card can ask for. */
export interface Actions {
  set(change: Options | ((latest: Options) => Options), step?: StepChoice): void;
  setText(attribute: string, text: string): void;
  /** Moves by a number of steps, once earlier moves are done. */
  move(by: number): Promise<unknown>;
  dragging(active: boolean): void;
  present(): void;
}

/** What the panes that load on demand work with. */
export interface Bench {
  readonly demo: Demo;
  look(): Look;
  /** What is on screen once pending work is done, and the keys of its link less any own data. */
  current(): Promise<{ showing: Showing; keys: Keys }>;
  aside: Driver["aside"];
  figure(): Figure;
  /** Takes in the reader's files or, given none, asks for some. */
  bring(files: File[]): void;
  fail(thrown: unknown): void;
}

export interface Pane {
  /** Called on opening, and with every change while open. */
  update(): void;
}
