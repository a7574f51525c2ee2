// Turns one chapter's Markdown into spreads: text beside the demo that it speaks of.
import type { Demo } from "../../www/shell/demo.ts";
import { siteStrings } from "../../www/site/strings.ts";
import type { Language } from "../../www/text/phrase.ts";
import { Failure } from "../process.ts";
import { settingsOf } from "../scenes.ts";
import {
  escapeHtml,
  type Heading,
  type Rendering,
  renderBlocks,
  startRendering,
} from "./markdown.ts";

export interface Page {
  slug: string;
  language: Language;
  /** The first is the title. */
  headings: Heading[];
  html: string;
  outline: string[];
}

export interface ChapterParts {
  slug: string;
  language: Language;
  source: string;
  facts: Rendering["facts"];
  demos: Map<string, Demo>;
  /** Shown above the title. */
  kicker: string;
}

const MARKER = /^::: *(demo .*|map)$/m;
const MOVES = ["next", "back", "play", "reset"];
/** Stands for the course map, which needs every chapter's title. */
export const MAP_PLACE = "<!--map-->";

export function renderChapter({
  slug,
  language,
  source,
  facts,
  demos,
  kicker,
}: ChapterParts): Page {
  const rendering = startRendering(language, facts);
  const [opening, ...rest] = source.split(MARKER);
  const spreads = Array.from({ length: rest.length / 2 }, (_, i) => ({
    marker: rest[2 * i].trim(),
    text: rest[2 * i + 1],
  }));
  // The title and the lede stand beside the first demo.
  if (/^## /m.test(opening) || spreads.length === 0)
    spreads.unshift({ marker: "demo none", text: "" });
  spreads[0].text = `${opening}\n${spreads[0].text}`;

  const html = spreads.map(({ marker, text }, i) => {
    rendering.figure = `figure-${i + 1}`;
    rendering.phrases = [];
    const body = renderBlocks(text, rendering).replace(
      "<h1>",
      `<p class="kicker">${kicker}</p><h1>`,
    );
    rendering.outline.push(marker, ...rendering.phrases.map((phrase) => `phrase ${phrase}`).sort());
    const [, name = "none", ...keys] = marker
      .replaceAll('"', "")
      .replace("{lang}", language)
      .split(/\s+/);
    if (name !== "none") return spread(name, keys, body, rendering, demos);
    if (rendering.phrases.length)
      throw new Failure(`demo:${rendering.phrases[0]} has no demo beside it.`);
    return `<section class="prose">${body}</section>${marker === "map" ? MAP_PLACE : ""}`;
  });
  if (rendering.headings[0]?.level !== 1)
    throw new Failure("A chapter must start with its # title.");
  return {
    slug,
    language,
    headings: rendering.headings,
    html: html.join("\n"),
    outline: rendering.outline,
  };
}

function spread(
  name: string,
  keys: string[],
  body: string,
  rendering: Rendering,
  demos: Map<string, Demo>,
) {
  const demo = demos.get(name);
  if (!demo) throw new Failure(`No demo is named ${name}.`);
  for (const query of [
    keys.join("&"),
    ...rendering.phrases.filter((phrase) => !MOVES.includes(phrase)),
  ]) {
    try {
      settingsOf(demo, query);
    } catch (error) {
      throw new Failure(`demo:${query} does not suit ${name}. ${(error as Error).message}`);
    }
  }
  const attributes = [...new URLSearchParams(keys.join("&"))].map(
    ([key, value]) => ` ${key === "step" ? "start-step" : key}="${escapeHtml(value)}"`,
  );
  const { language, figure } = rendering;
  // On a phone the figure comes after the first paragraph that follows the first heading.
  const lead = /^[\s\S]*?<\/h\d>\s*(<p>(?:(?!<\/p>)[\s\S])*[^:：,，]<\/p>)?/.exec(body)?.[0] ?? "";
  return `<section class="spread">
<div class="prose lead">${lead}</div>
<figure id="${figure}" aria-label="${escapeHtml(demo.title[language])}"><unlabeled-demo name="${name}"${attributes.join("")}></unlabeled-demo><noscript>${siteStrings.needsScripts[language]}</noscript></figure>
<div class="prose rest">${body.slice(lead.length)}</div>
</section>`;
}
