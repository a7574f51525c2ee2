// The glossary and the credits, gathered from the chapters and the data sets.
import { existsSync, readdirSync } from "node:fs";
import type { Glossary } from "../../www/notes/types.ts";
import { siteStrings as strings } from "../../www/site/strings.ts";
import type { Language, Text } from "../../www/text/phrase.ts";
import type { Page } from "./chapter.ts";
import { creditsIn, importFile } from "./course.ts";
import { chaptersOf } from "./layout.ts";
import { renderInline, startRendering, wordsOf } from "./markdown.ts";
import { NOTICES } from "./notices.ts";
import { formulasIn } from "./texts.ts";

function writer(language: Language) {
  const rendering = startRendering(language);
  const say = (text: Text | string) =>
    renderInline(typeof text === "string" ? text : text[language], rendering);
  const heading = (level: number, id: string, html: string) => {
    rendering.headings.push({ id, level, html });
    return `<h${level}${id && ` id="${id}"`}>${html}</h${level}>`;
  };
  const page = (slug: string, html: string): Page => ({
    slug,
    language,
    headings: rendering.headings,
    html: `<section class="prose reference">${html}</section>`,
    outline: [],
  });
  return { say, heading, page };
}

export async function glossaryPage(language: Language, chapters: Page[]): Promise<Page> {
  const { say, heading, page } = writer(language);
  const other = language === "en" ? "zh" : "en";
  let html = `${heading(1, "", say(strings.glossary))}<p>${say(strings.glossaryLede)}</p>`;
  for (const { slug, title } of chaptersOf(chapters)) {
    const file = `www/notes/glossary/${slug}.ts`;
    if (!existsSync(file)) continue;
    formulasIn(file);
    const { terms, symbols } = (await importFile<{ default: Glossary }>(file)).default;
    const notation = symbols.map(
      ({ tex, meaning }) => `<dt>${say(`$${tex}$`)}</dt><dd>${say(meaning)}</dd>`,
    );
    const entries = terms.map(({ term, meaning, section }) => {
      const link = `<a href="${slug}.html${section ? `#${section}` : ""}">${say(term)}</a>`;
      return `<dt>${link} <span lang="${other}">${say(term[other])}</span></dt><dd>${say(meaning)}</dd>`;
    });
    html += `${heading(2, `terms-${slug}`, title)}<dl class="symbols">${notation.join("")}</dl><dl>${entries.join("")}</dl>`;
  }
  return page("glossary", html);
}

export async function creditsPage(language: Language): Promise<Page> {
  const { say, heading, page } = writer(language);
  const entries = (await creditsIn(readdirSync("www/data").map((file) => `www/data/${file}`)))
    .sort((a, b) => wordsOf(a.name.en).localeCompare(wordsOf(b.name.en), "en"))
    .map(
      ({ name, source, terms }) =>
        `<dt>${say(name)}</dt><dd>${say(source)}<br><small>${say(strings.terms)} ${say(terms)}</small></dd>`,
    );
  return page(
    "credits",
    `${heading(1, "", say(strings.credits))}<p>${say(strings.creditsLede)}</p>
${heading(2, "data", say(strings.data))}<dl>${entries.join("")}</dl><p>${say(strings.syntheticData)}</p>
${heading(2, "software", say(strings.software))}<p>${say(strings.softwareCredit)}</p>
<p><a href="../${NOTICES}">${say(strings.notices)}</a></p>
${heading(2, "text", say(strings.text))}<p>${say(strings.textCredit)}</p>`,
  );
}
