import type { Needs, OwnData } from "../../../table/own.ts";
import type { Language } from "../../../text/phrase.ts";
import { DataDialog } from "./dialog.ts";

export { readGiven } from "./given.ts";

export interface Asking {
  /** The card, inside the element's shadow root. */
  parent: HTMLElement;
  language: Language;
  needs: Needs;
  /** What was dropped or pasted on the demo, if that is how the reader came. */
  files: File[];
}

/** The "Your data" dialog. A saved file is handed back unread; nothing, if the reader gives up. */
export function askForData(asking: Asking): Promise<OwnData | File | undefined> {
  const { parent, language, needs, files } = asking;
  return new Promise((answer) => new DataDialog(parent, language, needs, answer).bring(files));
}
