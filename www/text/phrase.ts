// Interface text. A template may hold **bold**, $TeX$, {{slots}}, and {{n|one|many}} for plurals.
import { remembering } from "../common/remember.ts";

export type Language = "en" | "zh";
export type Text = Readonly<Record<Language, string>> & { readonly verbatim?: true };

/** A reader's own words, which can go wherever a `Text` does and are never read as a template. */
export function verbatim(words: string): Text {
  return { en: words, zh: words, verbatim: true };
}

/** A string or number in a slot is always plain text, so users' text is safe there. */
export type Value = string | number | Exclude<Phrase, string>;
export type Values = Readonly<Record<string, Value>>;

export interface Filled {
  readonly template: Text | string;
  readonly values: Values;
}

/** A bare string is a template that reads the same in both languages; a list is several sentences. */
export type Phrase = string | Text | Filled | readonly Phrase[];

export function fill(template: Text | string, values: Values): Filled {
  return { template, values };
}

export function languageOf(tag: string | null | undefined): Language {
  return /^zh\b/i.test(tag?.trim() ?? "") ? "zh" : "en";
}

export type Piece = { bold: boolean } & ({ text: string } | { tex: string; values: Values });

/** Marks that must not begin a line, as a browser lets them after a formula. */
export const CLOSING = /^[,.;:?)，。；：？！、）]+/;
export const FORMULA = /\$([^$]+)\$/g;
export const SLOT = /\{\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}\}/g;
const TOKEN = new RegExp(`${FORMULA.source}|${SLOT.source}|\\*\\*|[^$*{]+|.`, "g");

const tokensOf = remembering((source: string) => Array.from(source.matchAll(TOKEN)));

export function piecesOf(phrase: Phrase, language: Language, bold = false): Piece[] {
  if (isList(phrase)) {
    const gap: Piece[] = language === "en" ? [{ text: " ", bold }] : [];
    const sentences = phrase.map((part) => piecesOf(part, language, bold));
    return sentences.filter((s) => s.length).flatMap((s, i) => (i ? [...gap, ...s] : s));
  }
  const { template, values } =
    typeof phrase === "object" && "template" in phrase ? phrase : fill(phrase, {});
  const source = typeof template === "string" ? template : template[language];
  if (typeof template !== "string" && template.verbatim) return [{ text: source, bold }];
  let inBold = bold;
  return tokensOf(source).flatMap(([token, tex, slot, one, many]): Piece[] => {
    if (token === "**") inBold = !inBold;
    if (token === "**") return [];
    if (tex) return [{ tex, values, bold: inBold }];
    if (!slot) return [{ text: token, bold: inBold }];
    const value = slotValue(values, slot);
    if (typeof value === "object") return piecesOf(value, language, inBold);
    const plural = String(value) === "1" ? one : many;
    return [{ text: plural ?? String(value), bold: inBold }];
  });
}

export function slotValue(values: Values, slot: string): Value {
  if (values[slot] === undefined) throw new Error(`no value was given for {{${slot}}}`);
  return values[slot];
}

/** For canvases and attributes, where a formula can only be its source. */
export function plainText(value: Value, language: Language): string {
  if (typeof value !== "object") return String(value);
  const written = (piece: Piece) =>
    "text" in piece
      ? piece.text
      : piece.tex.replace(SLOT, (_, slot) => plainText(slotValue(piece.values, slot), language));
  return piecesOf(value, language).map(written).join("");
}

function isList(phrase: Phrase): phrase is readonly Phrase[] {
  return Array.isArray(phrase);
}

/** For a `lang` attribute. */
export const LANGUAGE_TAGS: Text = { en: "en", zh: "zh-Hans" };
