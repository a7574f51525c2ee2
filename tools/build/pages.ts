import { existsSync, readFileSync } from "node:fs";
import { CHAPTERS, GUIDES } from "../../www/notes/chapters.ts";
import type { Facts } from "../../www/notes/types.ts";
import type { Demo } from "../../www/shell/demo.ts";
import { siteStrings } from "../../www/site/strings.ts";
import { fill, type Language, type Phrase, plainText } from "../../www/text/phrase.ts";
import { Failure, writeFile } from "../process.ts";
import { withScenes } from "../scenes.ts";
import { bundle } from "./bundle.ts";
import { MAP_PLACE, type Page, renderChapter } from "./chapter.ts";
import { checkLinks, checkSameOutline } from "./checks.ts";
import { importFile } from "./course.ts";
import { addExercises, type ExerciseSet } from "./exercises.ts";
import { embedHtml, pageHtml } from "./layout.ts";
import { courseMap } from "./map.ts";
import { SITE, writeAsset } from "./output.ts";
import { creditsPage, glossaryPage } from "./reference.ts";
import { writeSearchIndex } from "./search-index.ts";
import { writeEmbedStyles, writeSiteStyles } from "./styles.ts";
import { fillInserts } from "./teach/index.ts";

const LANGUAGES: Language[] = ["en", "zh"];

/** With `only`, writes just those chapters, and so cannot check the links out of them. */
export async function buildPages(
  demos: Map<string, Demo>,
  exercises: ExerciseSet[],
  only?: string[],
): Promise<void> {
  const script = async (name: string) =>
    writeAsset(name, "js", (await bundle(`www/site/${name}.ts`)).code);
  writeFile(`${SITE}/embed.html`, embedHtml(await writeEmbedStyles(), await script("embed")));

  const pages: Page[] = [];
  const kickers: [string, Phrase][] = [
    ...CHAPTERS.map(({ slug, number }): [string, Phrase] => [
      slug,
      fill(siteStrings.chapter, { number }),
    ]),
    ...GUIDES.map((slug): [string, Phrase] => [slug, siteStrings.guide]),
  ];
  for (const [slug, kicker] of kickers) {
    if (!only || only.includes(slug)) pages.push(...(await renderBoth(slug, kicker, demos)));
  }
  for (const page of pages) addExercises(page, exercises);
  const inLanguage = (language: Language) => pages.filter((page) => page.language === language);
  for (const language of LANGUAGES) {
    pages.push(await glossaryPage(language, inLanguage(language)), await creditsPage(language));
  }

  for (const page of pages.filter(({ html }) => html.includes(MAP_PLACE))) {
    const map = await courseMap(page.language, inLanguage(page.language));
    page.html = page.html.replace(MAP_PLACE, () => map);
  }

  // Indexed first, or the lists of every demo and option would match every search.
  const search = writeSearchIndex(pages);
  for (const page of pages) await fillInserts(page, inLanguage(page.language), demos, exercises);

  const assets = {
    css: await writeSiteStyles(pages.map(({ html }) => html).join("")),
    script: await script("page"),
    search,
  };
  const files = new Map<string, string>();
  for (const page of pages) {
    const { slug, language } = page;
    const html = (root: string) => pageHtml(page, inLanguage(language), assets, root);
    files.set(`${language}/${slug}.html`, html("../"));
    if (slug === "index" && language === "en") files.set("index.html", html(""));
  }
  if (!only) checkLinks(files);
  for (const [path, html] of files) writeFile(`${SITE}/${path}`, html);
}

function sourceOf(slug: string, language: Language): string {
  return `www/notes/${language}/${slug}.md`;
}

async function renderBoth(slug: string, kicker: Phrase, demos: Map<string, Demo>): Promise<Page[]> {
  const factsFile = `www/notes/facts/${slug}.ts`;
  const facts = existsSync(factsFile)
    ? await withScenes((await importFile<{ default: Facts }>(factsFile)).default)
    : {};
  const [english, chinese] = LANGUAGES.map((language) => {
    const file = sourceOf(slug, language);
    try {
      return renderChapter({
        slug,
        language,
        source: readFileSync(file, "utf8"),
        facts,
        demos,
        kicker: plainText(kicker, language),
      });
    } catch (error) {
      throw new Failure(`${file}: ${(error as Error).message}`);
    }
  });
  checkSameOutline(english, chinese);
  return [english, chinese];
}
