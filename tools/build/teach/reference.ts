// Each demo's options and presets, and the exercises, written out from their declarations.
import { toFragment } from "../../../www/shell/attributes.ts";
import type { Demo } from "../../../www/shell/demo.ts";
import type { Option } from "../../../www/shell/options.ts";
import { attributeOf } from "../../../www/shell/settings.ts";
import { fill, type Language, type Phrase, piecesOf, plainText } from "../../../www/text/phrase.ts";
import type { ExerciseSet } from "../exercises.ts";
import { escapeHtml } from "../markdown.ts";
import { typeset } from "../math.ts";
import { strings } from "./strings.ts";

export interface Group {
  slug: string;
  /** HTML. */
  title: string;
  demos: [name: string, demo: Demo][];
}

export function embedAddress(keys: Record<string, string>, language: Language): string {
  return escapeHtml(`../embed.html#${toFragment(Object.entries({ ...keys, lang: language }))}`);
}

const code = (text: string) => `<code>${escapeHtml(text)}</code>`;

function phraseHtml(phrase: Phrase, language: Language): string {
  const pieces = piecesOf(phrase, language).map((piece) =>
    "text" in piece
      ? escapeHtml(piece.text)
      : typeset(plainText(fill(`$${piece.tex}$`, piece.values), language), { displayMode: false }),
  );
  return pieces.join("");
}

export function optionTables(groups: Group[], language: Language): string {
  const lists = groups.map(({ title, demos }) => {
    const entries = demos.map(([name, demo]) => entry(name, demo, language));
    return `<p class="group">${title}</p>${entries.join("")}`;
  });
  return `<div class="entries">${lists.join("")}</div>`;
}

function entry(name: string, demo: Demo, language: Language): string {
  const say = (phrase: Phrase) => phraseHtml(phrase, language);
  const valuesOf = ({ control, expected }: Option<unknown>) =>
    "choices" in control ? Object.keys(control.choices).map(code).join(" ") : say(expected);
  const rows = Object.entries(demo.options).map(([key, option]) => {
    const initial = option.format(option.default);
    return `<tr><td>${code(attributeOf(key))}<br>${say(option.label)}</td><td>${valuesOf(option)}</td><td>${initial && code(initial)}</td></tr>`;
  });
  const heads = [strings.attribute, strings.values, strings.default].map(
    (head) => `<th>${say(head)}</th>`,
  );
  const presets = Object.entries(demo.presets).map(
    ([preset, { title, about }]) =>
      `<dt><a href="${embedAddress({ demo: name, preset }, language)}">${say(title)}</a> ${code(`preset="${preset}"`)}</dt><dd>${say(about)}</dd>`,
  );
  return `<details id="options-${name}"><summary>${say(demo.title)} ${code(name)}</summary>
<pre>${code(`<unlabeled-demo name="${name}"></unlabeled-demo>`)}</pre>
<div class="table"><table><thead><tr>${heads.join("")}</tr></thead><tbody>${rows.join("")}</tbody></table></div>
${presets.length ? `<dl>${presets.join("")}</dl>` : ""}</details>`;
}

export function exerciseList(groups: Group[], sets: ExerciseSet[], language: Language): string {
  const lists = sets.map(({ chapter, exercises }) => {
    const entries = Object.entries(exercises).map(
      ([name, { title, kind }]) =>
        `<dt><a href="${embedAddress({ exercise: name }, language)}">${phraseHtml(title, language)}</a> ${code(name)}</dt><dd>${strings[kind][language]}</dd>`,
    );
    const title = groups.find(({ slug }) => slug === chapter)?.title ?? chapter;
    return `<details><summary>${title}</summary><dl>${entries.join("")}</dl></details>`;
  });
  return `<div class="entries">${lists.join("")}</div>`;
}
