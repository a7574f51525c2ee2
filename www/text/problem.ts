import { type Phrase, plainText } from "./phrase.ts";

/** An error that can be shown in either language. Its `message` is the English. */
export type Problem = Error & { code: string; phrase: Phrase };

export function problem(code: string, phrase: Phrase): Problem {
  return Object.assign(new Error(plainText([phrase], "en")), { code, phrase });
}
