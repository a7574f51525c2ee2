// What a demo declares. The shell does everything else.
import type { Engine } from "../engine/client.ts";
import type { Notice, Stop } from "../engine/generated/bindings.js";
import type { Pen } from "../plot/pen.ts";
import type { Language, Phrase, Text, Value, Values } from "../text/phrase.ts";
import type { OptionTable, OptionValues } from "./options.ts";
import type { Recipe, Sheet } from "./results.ts";

/** Everything that is drawn at one step. */
export interface SceneBasics {
  /** Public, as the element's `state`: plain data only. */
  state: { step: number; phase: string; stop: Stop | null; notices: Notice[] };
  /** The last step, or the furthest known to exist. */
  last: number;
}

export interface Input<Options> {
  options: Options;
  /** May lie past the end, and may be infinite. */
  step: number;
  engine: Engine;
}

export type StepChoice = number | "keep" | "end";

export interface View<Options, Scene> {
  readonly options: Options;
  readonly scene: Scene;
  /** The scene that an animation comes from; the same as `scene` when none runs. */
  readonly previous: Scene;
  /** How far the animation has come, from 0 to 1. */
  readonly t: number;
  readonly narrow: boolean;
  /** What the reader is pointing at, shared by the panels. It is not part of the link. */
  readonly highlight: number | null;
  setHighlight(index: number | null): void;
  /** Numbers on their way from the previous scene to this one. */
  mix(select: (scene: Scene) => ArrayLike<number>): ArrayLike<number>;
  /** Plain text in the reader's language, for a canvas. */
  say(text: Text | string, values?: Values): string;
  /**
   * Changes options. Pass a function when the change builds on an option's value, as a stroke
   * does: the scene on screen can be behind the pointer.
   */
  set(change: Partial<Options> | ((latest: Options) => Partial<Options>), step?: StepChoice): void;
}

export type Block =
  | { stat: Phrase; value: string; change?: string }
  | { text: Phrase; quiet?: boolean }
  | {
      table: readonly (readonly Value[])[];
      header?: readonly Phrase[];
      current?: number;
      /** Lets the reader point at a row and choose it, and lets the table scroll. */
      rows?: { hover(index: number | null): void; click(index: number): void };
    }
  | { buttons: readonly { label: Phrase; press(): void; disabled?: boolean }[] }
  /** HTML of the demo's own making. It is given the same holder at every change. */
  | { render(holder: HTMLElement, language: Language): void };

/** From top to bottom: a title, HTML blocks, a canvas that takes the height left, and controls. */
export interface Panel<Options, Scene> {
  title?: Phrase | ((view: View<Options, Scene>) => Phrase);
  /** What a screen reader calls the canvas; by default, the title. */
  label?: Text;
  content?(view: View<Options, Scene>): readonly (Block | false | null)[];
  draw?(pen: Pen, view: View<Options, Scene>): void;
  controls?: readonly (keyof Options & string)[];
  /** Packs many controls into a line: smaller, and menus whose choices speak for themselves. */
  compact?: boolean;
}

/**
 * CSS `grid-template`s whose areas name the panels; a panel not named is hidden. The wide one
 * fills the card. The narrow one sets its own heights.
 */
export interface Layout {
  wide: string;
  narrow: string;
  /** Takes the wide one's place where the figure is 1,000 px wide or more. */
  roomy?: string;
}

export interface Preset<Options> {
  title: Text;
  /** One or two sentences on what to look for. */
  about: Phrase;
  options: Partial<Options>;
  step?: number | "end";
}

/** How a control differs from its declaration in the current scene. */
export interface ControlTweak {
  hidden?: boolean;
  max?: number;
  /** Shown in a menu instead of the choice, while something else overrides it. */
  overridden?: Text;
  suggestions?: readonly string[];
  /** What an empty field stands for. */
  placeholder?: Text;
  /** Other names for the choices; null hides one. A menu also takes further ones. */
  choices?: Readonly<Record<string, Phrase | null | undefined>>;
}

export interface Demo<Options = Readonly<Record<string, unknown>>, Scene = SceneBasics> {
  chapter: string;
  title: Text;
  options: OptionTable;
  presets: Readonly<Record<string, Preset<Options>>>;
  /** A pure function of options and step, and so of the link. It must not touch the DOM. */
  compute(input: Input<Options>): Promise<Scene>;
  /** What just happened, with this step's numbers. */
  narrate(scene: Scene, options: Options): Phrase;
  /** The main button: the next move. Not asked once the run has stopped. */
  nextMove(scene: Scene, options: Options): Phrase;
  /** Which formulas in the notes are being executed; by default, the one named like the phase. */
  formula?(scene: Scene, options: Options): string | readonly string[] | null;
  controls?(scene: Scene, options: Options): { [Name in keyof Options]?: ControlTweak };
  /** The numbers of this step, for export. */
  results(scene: Scene, options: Options, engine: Engine): Sheet[] | Promise<Sheet[]>;
  /** What a Python script should repeat; none where the scene has no run. */
  recipes?(scene: Scene, options: Options, engine: Engine): Recipe[] | Promise<Recipe[]>;
  layout: Layout | ((scene: Scene, options: Options) => Layout);
  panels: Readonly<Record<string, Panel<Options, Scene>>>;
  /** Own data arrives with `standardize` as it stands, instead of turned off. */
  scalesOwnData?: boolean;
  /** Shows the button "Your data" first in the toolbar, instead of in the fold. */
  invitesOwnData?: boolean;
  /** Steps a second at normal speed; by default 1.25. */
  pace?: number | ((scene: Scene) => number);
}

export function defineDemo<Table extends OptionTable, Scene extends SceneBasics>(
  demo: Demo<OptionValues<Table>, Scene> & { options: Table },
): Demo<OptionValues<Table>, Scene> {
  return demo;
}

/** The state of a demo with nothing to iterate, whose steps are the stages of a walk-through. */
export function walkThrough<const Phase extends string>(step: number, phases: readonly Phase[]) {
  const last = phases.length - 1;
  const index = Math.min(step, last);
  const stop: Stop | null = index === last ? "converged" : null;
  return { state: { step: index, phase: phases[index], stop, notices: [] as Notice[] }, last };
}
