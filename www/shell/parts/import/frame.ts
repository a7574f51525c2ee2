import type { OwnData } from "../../../table/own.ts";
import type { Watching } from "../../../table/settings.ts";
import type { Language, Phrase } from "../../../text/phrase.ts";

/** What the reader would get by pressing the main button. */
export interface Offer {
  summary: Phrase;
  action?: Phrase;
  take(): Promise<OwnData>;
}

/** What a preview may ask of the dialog around it. */
export interface Frame {
  language: Language;
  /** Shows progress, and ends any work before it. Nothing, if it was refused or cancelled. */
  work<Result>(job: (watching: Watching) => Promise<Result>): Promise<Result | undefined>;
  /** Shows the offer, or why `make` threw. */
  offer(make: () => Offer): void;
}
