// Phrases as DOM. Formulas are typeset at build time; here live numbers fill their slots.

import {
  type Language,
  type Phrase,
  piecesOf,
  plainText,
  slotValue,
  type Values,
} from "../text/phrase.ts";
import { h } from "./dom.ts";

const formulas = new Map<string, string>();

/** Each demo's chunk brings the HTML of its own formulas. */
export function addFormulas(typeset: Record<string, string>): void {
  for (const [tex, html] of Object.entries(typeset)) formulas.set(tex, html);
}

export function rich(phrase: Phrase, language: Language): Node[] {
  return piecesOf(phrase, language).map((piece) => {
    if ("tex" in piece) return formula(piece.tex, piece.values, language);
    return piece.bold ? h("b", {}, piece.text) : document.createTextNode(piece.text);
  });
}

const shown = new WeakMap<Element, string>();

/** Leaves unchanged text alone, so that selections last and live regions do not repeat. */
export function showPhrase(element: Element, phrase: Phrase, language: Language): void {
  const key = JSON.stringify([phrase, language]);
  if (shown.get(element) === key) return;
  element.replaceChildren(...rich(phrase, language));
  shown.set(element, key);
}

function formula(tex: string, values: Values, language: Language): Node {
  const html = formulas.get(tex);
  if (!html) throw new Error(`the formula ${tex} was not typeset: write it in one string literal`);
  const holder = h("span");
  holder.innerHTML = html;
  // A host's content policy may drop style attributes, but not styles set from a script.
  for (const part of holder.querySelectorAll<HTMLElement>("[data-style]")) {
    part.style.cssText = part.dataset.style ?? "";
  }
  for (const slot of holder.querySelectorAll<HTMLElement>("[data-slot]")) {
    slot.textContent = plainText(slotValue(values, slot.dataset.slot ?? ""), language);
  }
  return holder;
}
