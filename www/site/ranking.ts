import type { Language } from "../text/phrase.ts";

export interface Passage {
  /** From the top of the site. */
  address: string;
  language: Language;
  page: string;
  heading: string;
  text: string;
}

/** Makes case, hyphens and the two spellings of English count alike. */
function folded(text: string): string {
  return text
    .toLowerCase()
    .replace(/[-‐–]/g, " ")
    .replaceAll("center", "centre")
    .replaceAll("iz", "is");
}

/** Chinese has no spaces between words, so a term matches anywhere. */
export function termsOf(query: string): string[] {
  // These spellings differ in length, which `folded` must keep.
  const british = query
    .normalize("NFKC")
    .replace(/center(?=ed|ing)/gi, "centr")
    .replace(/(col|neighb)or/gi, "$1our");
  return folded(british)
    .split(/[\s,，、]+/)
    .filter(Boolean);
}

/** The passages that hold every term: the reader's language first, then the best matches. */
export function rank(passages: readonly Passage[], terms: string[], language: Language): Passage[] {
  // English pages quote Chinese terms only in the glossary.
  const preferred = /\p{Script=Han}/u.test(terms.join("")) ? "zh" : language;
  const scored = passages.flatMap((passage) => {
    const [page, heading, text] = [passage.page, passage.heading, passage.text].map(folded);
    const scoreOf = (term: string) =>
      6 * Number(heading.includes(term)) +
      8 * Number(passage.address.includes(`/${term}.html`)) +
      Number(page.includes(term)) +
      Math.log2(text.split(term).length);
    if (terms.length === 0 || terms.some((term) => scoreOf(term) === 0)) return [];
    const score = [...terms, terms.join(" ")].reduce((sum, term) => sum + scoreOf(term), 0);
    return [{ passage, score: score + (passage.language === preferred ? 1000 : 0) }];
  });
  return scored.sort((a, b) => b.score - a.score).map(({ passage }) => passage);
}

/** The text before the first match, the match, and the text after it. */
export function excerpt({ text }: Passage, terms: string[]): [string, string, string] {
  const term = [terms.join(" "), ...terms].find((term) => folded(text).includes(term)) ?? "";
  const at = folded(text).indexOf(term);
  const [from, end] = [Math.max(0, at - 45), at + term.length];
  return [
    (from ? "…" : "") + text.slice(from, at),
    text.slice(at, end),
    `${text.slice(end, end + 100)}…`,
  ];
}
