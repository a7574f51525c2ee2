import type { Passage } from "../../www/site/ranking.ts";
import type { Page } from "./chapter.ts";
import { wordsOf } from "./markdown.ts";
import { writeAsset } from "./output.ts";

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", quot: '"', amp: "&", "#x27": "'" };

export function plain(html: string): string {
  const withoutFigures = html.replace(/<noscript>.*?<\/noscript>/g, "");
  return wordsOf(withoutFigures).replace(/&(lt|gt|quot|amp|#x27);/g, (_, name) => ENTITIES[name]);
}

/** One passage for each section of each page, in a script that loads on the first search. */
export function writeSearchIndex(pages: Page[]): string {
  const passages = pages.flatMap(({ slug, language, headings, html }) => {
    const sections = html.split(/<h[123][ >].*?<\/h[123]>/).slice(1);
    return headings.map(
      ({ id, html: heading }, i): Passage => ({
        address: `${language}/${slug}.html${id && `#${id}`}`,
        language,
        page: plain(headings[0].html),
        heading: plain(heading),
        text: plain(sections[i] ?? ""),
      }),
    );
  });
  return writeAsset("search", "js", `unlabeledPassages=${JSON.stringify(passages)};\n`);
}
