import type { Language } from "../../../www/text/phrase.ts";
import { escapeHtml } from "../markdown.ts";
import { embedAddress, type Group } from "./reference.ts";
import { standIn } from "./stand-in.ts";
import { strings } from "./strings.ts";

/** A tile for each demo. The page's script puts a live miniature in each. */
export async function gallery(groups: Group[], language: Language): Promise<string> {
  const tiles: string[] = [];
  for (const { title, demos } of groups) {
    for (const [name, demo] of demos) {
      tiles.push(`<li><div class="picture" data-demo="${name}">${await standIn(demo, tiles.length, language)}</div>
<span class="chapter">${title}</span>
<a class="open" href="${embedAddress({ demo: name }, language)}">${escapeHtml(demo.title[language])}</a>
<span class="names"><code>${name}</code><a href="#options-${name}">${strings.options[language]}</a></span></li>`);
    }
  }
  return `<ul class="gallery">${tiles.join("")}</ul>`;
}
