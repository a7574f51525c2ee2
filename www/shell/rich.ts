// Phrases as DOM. Formulas are typeset at build time; here live numbers fill their slots.
import { type ComponentChild, render, createElement as tag } from "preact";
import {
  CLOSING,
  type Language,
  type Phrase,
  piecesOf,
  plainText,
  slotValue,
  type Values,
} from "../text/phrase.ts";
import { patch } from "./dom.ts";

const formulas = new Map<string, string>();

/** Each demo's chunk brings the HTML of its own formulas. */
export function addFormulas(typeset: Record<string, string>): void {
  for (const [tex, html] of Object.entries(typeset)) formulas.set(tex, html);
}

/** For Preact, which then changes only the words and numbers that differ. */
export function markup(phrase: Phrase, language: Language): ComponentChild[] {
  const pieces = piecesOf(phrase, language);
  const closingAt = (i: number) => {
    const [before, piece] = [pieces[i - 1], pieces[i]];
    const follows = before && piece && "tex" in before && "text" in piece;
    return (follows && CLOSING.exec(piece.text)?.[0]) || "";
  };
  const words = (text: string, bold: boolean) => (bold ? tag("b", null, text) : text);
  return pieces.map((piece, i) => {
    if ("text" in piece) return words(piece.text.slice(closingAt(i).length), piece.bold);
    const formula = tag(Formula, { tex: piece.tex, values: piece.values, language });
    const closing = closingAt(i + 1);
    if (!closing) return formula;
    return tag("span", { class: "closed" }, formula, words(closing, pieces[i + 1].bold));
  });
}

/** For text that will not change. */
export function rich(phrase: Phrase, language: Language): Node[] {
  const holder = document.createElement("span");
  render(markup(phrase, language), holder);
  return [...holder.childNodes];
}

const shown = new WeakMap<Element, string>();

export function showPhrase(element: Element, phrase: Phrase, language: Language): void {
  const key = JSON.stringify([phrase, language]);
  if (shown.get(element) === key) return;
  render(markup(phrase, language), element);
  shown.set(element, key);
}

interface LiveFormula {
  tex: string;
  values: Values;
  language: Language;
}

function Formula(formula: LiveFormula): ComponentChild {
  return tag("span", {
    ref: (holder: HTMLElement | null) => void (holder && fillSlots(holder, formula)),
  });
}

const typesetIn = new WeakMap<Element, { tex: string; slots: HTMLElement[] }>();

function fillSlots(holder: HTMLElement, { tex, values, language }: LiveFormula): void {
  const old = typesetIn.get(holder);
  const slots = old?.tex === tex ? old.slots : typeset(holder, tex);
  for (const slot of slots) {
    const text = plainText(slotValue(values, slot.dataset.slot ?? ""), language);
    patch(slot, { textContent: text });
  }
}

function typeset(holder: HTMLElement, tex: string): HTMLElement[] {
  const html = formulas.get(tex);
  if (!html) throw new Error(`the formula ${tex} was not typeset: write it in one string literal`);
  holder.innerHTML = html;
  // A host's content policy may drop style attributes, but not styles set from a script.
  for (const part of holder.querySelectorAll<HTMLElement>("[data-style]")) {
    part.style.cssText = part.dataset.style ?? "";
  }
  const slots = [...holder.querySelectorAll<HTMLElement>("[data-slot]")];
  // Emptied, or a value of "0" would keep the stand-in's own markup.
  for (const slot of slots) slot.replaceChildren();
  typesetIn.set(holder, { tex, slots });
  return slots;
}
