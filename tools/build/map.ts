import { CHAPTERS, STRANDS } from "../../www/notes/chapters.ts";
import type { Language } from "../../www/text/phrase.ts";
import { withScenes } from "../scenes.ts";
import type { Page } from "./chapter.ts";
import { chaptersOf } from "./layout.ts";
import { THUMBNAILS } from "./thumbnails.ts";

const pictures = new Map<string, Promise<string>>();

/** The chapters as cards, in a column for each strand. */
export async function courseMap(language: Language, pages: Page[]): Promise<string> {
  let columns = "";
  for (const [strand, name] of Object.entries(STRANDS)) {
    let cards = "";
    for (const { slug, number, title } of chaptersOf(pages)) {
      const map = CHAPTERS.find((chapter) => chapter.slug === slug)?.map;
      if (map?.strand !== strand) continue;
      const picture = pictures.get(slug) ?? withScenes(({ engine }) => THUMBNAILS[slug](engine));
      pictures.set(slug, picture);
      cards += `<li><a href="${slug}.html"><svg viewBox="0 0 300 130" aria-hidden="true">${await picture}</svg><b><small>${number}</small> ${title}</b><span>${map.blurb[language]}</span></a></li>`;
    }
    columns += `<div><p>${name[language]}</p><ol>${cards}</ol></div>`;
  }
  return `<div class="map">${columns}</div>`;
}
