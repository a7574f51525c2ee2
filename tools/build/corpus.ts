// The course's own paragraphs with their terms, for the LSA demo to search.
import { existsSync, readFileSync } from "node:fs";
import { csvFormatRows } from "d3-dsv";
import { runsOf, termsIn } from "../../www/data/documents.ts";
import { CHAPTERS } from "../../www/notes/chapters.ts";
import type { Glossary } from "../../www/notes/types.ts";
import type { Language } from "../../www/text/phrase.ts";
import { STOP_WORDS, SUBJECT_WORDS } from "./corpus-words.ts";
import { importFile } from "./course.ts";
import { renderInline, startRendering } from "./markdown.ts";
import { plain } from "./search-index.ts";

/** A term must be in this many paragraphs to link any, and a paragraph must have this many terms. */
const [FEWEST_PARAGRAPHS, FEWEST_TERMS] = [3, 8];

interface Paragraph {
  place: string;
  source: string;
}

/** Rows of place, text and terms. It reads the Markdown, so that it needs no page to be built. */
export async function courseCorpus(language: Language): Promise<string> {
  const paragraphs = CHAPTERS.map(({ slug }) => `www/notes/${language}/${slug}.md`)
    .filter(existsSync)
    .flatMap((file) => paragraphsOf(readFileSync(file, "utf8"), language));
  const prose = paragraphs.map(({ source }) => source.replace(/\$[^$]*\$/g, " "));
  const technical = (await glossaryTerms(language)).flatMap(runsOf);
  const words = new Set([...prose.flatMap(candidatesIn), ...technical, ...SUBJECT_WORDS]);

  const bags = prose.map((text) => termsIn(text, words).filter(isTelling));
  const spread = new Map<string, number>();
  for (const term of bags.flatMap((bag) => [...new Set(bag)]))
    spread.set(term, (spread.get(term) ?? 0) + 1);
  const rows = paragraphs.flatMap(({ place, source }, i) => {
    const bag = bags[i].filter((term) => (spread.get(term) ?? 0) >= FEWEST_PARAGRAPHS);
    return bag.length < FEWEST_TERMS ? [] : [[place, textOf(source, language), bag.join(" ")]];
  });
  return csvFormatRows(rows);
}

function paragraphsOf(markdown: string, language: Language): Paragraph[] {
  const blocks = markdown
    .replace(/^ *\$\$[\s\S]*?\$\$ *$|^```[\s\S]*?^```|^ *(:::|\|).*$/gm, "")
    .replace(/\{\{\w+\}\}/g, "…")
    .replace(/\]\([^)\s]*\)/g, "](#)")
    .split(/\n\s*\n|\n(?= *(?:-|\d+\.) )/)
    .map((block) => block.trim().replace(/^(-|\d+\.) /, ""));
  const headings: string[] = [];
  return blocks.flatMap((source) => {
    const [, level, heading] = /^(#+) (.*?)\s*(?:\{#[\w-]+\})?$/.exec(source) ?? [];
    if (!heading) return source ? [{ place: headings.join(" › "), source }] : [];
    headings[level === "#" ? 0 : 1] = textOf(heading, language);
    return [];
  });
}

function textOf(source: string, language: Language): string {
  return plain(renderInline(source, startRendering(language)));
}

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

/** The segmenter knows everyday Chinese. The glossary and a list add the words of the subject. */
function candidatesIn(text: string): string[] {
  return runsOf(text).flatMap((run) =>
    /\p{Script=Han}/u.test(run) ? [...segmenter.segment(run)].map(({ segment }) => segment) : run,
  );
}

function isTelling(term: string): boolean {
  const isLong = /^\p{Script=Han}{2,}$|^[a-z][a-z-]{2,}$/u.test(term);
  return SUBJECT_WORDS.has(term) || (isLong && !STOP_WORDS.has(term));
}

async function glossaryTerms(language: Language): Promise<string[]> {
  const files = CHAPTERS.map(({ slug }) => `www/notes/glossary/${slug}.ts`).filter(existsSync);
  const glossaries = await Promise.all(files.map(importFile<{ default: Glossary }>));
  return glossaries.flatMap(({ default: { terms } }) => terms.map(({ term }) => term[language]));
}
