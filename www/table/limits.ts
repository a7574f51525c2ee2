import type { Text } from "../text/phrase.ts";

/** For a file, and for whatever it unpacks to. */
export const MOST_FILE_BYTES = 200_000_000;
export const MOST_CELLS = 50_000_000;
/** For the data in a link, once unpacked. */
export const MOST_LINK_BYTES = 5_000_000;
/** Chromium opens no address much longer than this. */
export const MOST_LINK_CHARACTERS = 2_000_000;
export const MOST_COLUMNS = 100_000;
export const MOST_LINE_CHARACTERS = 10_000_000;

/** A limit as it is said: Chinese counts in ten thousands. */
export function millions(count: number): Text {
  return { en: `${count / 1e6} million`, zh: `${count / 1e4} 万` };
}
