// The HTML around every page.
import { CHAPTERS, GUIDES } from "../../www/notes/chapters.ts";
import { ICONS } from "../../www/shell/icons.ts";
import { siteStrings as strings } from "../../www/site/strings.ts";
import type { Language } from "../../www/text/phrase.ts";
import { LANGUAGE_TAGS } from "../../www/text/phrase.ts";
import type { Page } from "./chapter.ts";
import { wordsOf } from "./markdown.ts";

export interface Assets {
  css: string;
  script: string;
  search: string;
}

const FAVICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><circle cx="5.5" cy="14" r="4.5" fill="#0072b2"/><path d="M11 10h8v8h-8z" fill="#d55e00"/><path d="M10 0l5 8.5H5z" fill="#009e73"/></svg>',
)}`;

function icon(name: keyof typeof ICONS): string {
  return `<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
}

function head(title: string, more: string): string {
  return `<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="${FAVICON}">
${more}
</head>`;
}

/** `root` leads from the page to the top of the site; `pages` are those in the page's language. */
export function pageHtml(page: Page, pages: Page[], assets: Assets, root: string): string {
  const { slug, language, headings } = page;
  const title =
    slug === "index" ? strings.siteTitle[language] : `${wordsOf(headings[0].html)} · Unlabeled`;
  const lede = wordsOf(/<\/h1>[\s\S]*?<p>([\s\S]*?)<\/p>/.exec(page.html)?.[1] ?? "");
  const html = `<!doctype html>
<html lang="${LANGUAGE_TAGS[language]}">
${head(
  title,
  `<meta name="description" content="${lede}">
<link rel="stylesheet" href="${root}${assets.css}">
<script src="${root}${assets.script}" data-search="${root}${assets.search}"></script>
<script src="${root}unlabeled.js" defer></script>`,
)}
<body>
<a class="skip" href="#content">${strings.skip[language]}</a>
${header(page, pages)}
<main id="content" class="page-${slug}">
${page.html}
${turnPage(page, pages)}
</main>
<footer><span>${strings.footer[language]}</span><a href="glossary.html">${strings.glossary[language]}</a><a href="credits.html">${strings.credits[language]}</a></footer>
<dialog class="search" aria-label="${strings.search[language]}"><form method="dialog">${icon("search")}<input type="search" placeholder="${strings.searchHint[language]}" aria-label="${strings.search[language]}"><button type="button" aria-label="${strings.close[language]}">${icon("close")}</button></form><p role="status"></p><ol></ol></dialog>
</body>
</html>
`;
  // Links are written for a page in its language's folder; the front page lies above those.
  const fromRoot = (address: string) => `${language}/${address}`.replace(/^\w+\/\.\.\//, "");
  return root
    ? html
    : html.replace(/(<a [^>]*?href=")([^"#:]+\.html)/g, (_, a, to) => a + fromRoot(to));
}

export function chaptersOf(pages: Page[]) {
  return CHAPTERS.flatMap(({ slug, number }) => {
    const page = pages.find((page) => page.slug === slug);
    return page ? [{ slug, number, title: page.headings[0].html, page }] : [];
  });
}

function header({ slug, language, headings }: Page, pages: Page[]): string {
  const menu = (name: string, items: string[]) =>
    `<details class="menu"><summary>${name}${icon("down")}</summary><ul>${items.join("")}</ul></details>`;
  const item = (to: string, number: string | number, title: string) =>
    `<li><a href="${to}.html"${to === slug ? ' aria-current="page"' : ""}><span class="number">${number}</span><span>${title}</span></a></li>`;
  const chapters = [
    ...chaptersOf(pages).map((chapter) => item(chapter.slug, chapter.number, chapter.title)),
    ...pages
      .filter((page) => GUIDES.includes(page.slug))
      .map((page) => item(page.slug, "", page.headings[0].html)),
    item("glossary", "", strings.glossary[language]),
    item("credits", "", strings.credits[language]),
  ];
  const sections = headings
    .slice(1)
    .map(
      ({ id, level, html }) =>
        `<li class="level-${level}"><a href="#${id}"><span>${html}</span></a></li>`,
    );
  const shortcut = (to: "lab" | "teach") =>
    `<a class="shortcut" href="${to}.html">${strings[to][language]}</a>`;
  const other: Language = language === "en" ? "zh" : "en";
  const tag = LANGUAGE_TAGS[other];
  return `<header><nav>
<a class="brand" href="index.html"><img src="${FAVICON}" alt="" width="18" height="18"><span>Unlabeled</span></a>
${menu(strings.chapters[language], chapters)}
${sections.length ? menu(strings.contents[language], sections) : ""}
${shortcut("lab")}${shortcut("teach")}
<button type="button" class="open-search scripted" aria-label="${strings.search[language]}">${icon("search")}<span>${strings.search[language]}</span></button>
<a class="language" href="../${other}/${slug}.html" lang="${tag}" hreflang="${tag}">${strings.languageName[other]}</a>
<button type="button" class="theme scripted" aria-label="${strings.theme[language]}" title="${strings.theme[language]}">${icon("theme")}</button>
</nav></header>`;
}

function turnPage({ slug, language }: Page, pages: Page[]): string {
  const chapters = chaptersOf(pages);
  const at = chapters.findIndex((chapter) => chapter.slug === slug);
  if (at < 0) return "";
  const link = (side: "previous" | "next", to = chapters[side === "next" ? at + 1 : at - 1]) =>
    to
      ? `<a class="${side}" href="${to.slug}.html"><small>${strings[side][language]}</small>${to.title}</a>`
      : "";
  return `<nav class="turn" aria-label="${strings.turn[language]}">${link("previous")}${link("next")}</nav>`;
}

export function embedHtml(css: string, script: string): string {
  return `<!doctype html>
<html lang="en">
${head("Unlabeled", `<link rel="stylesheet" href="${css}">\n<script src="unlabeled.js"></script>`)}
<body>
<main><noscript>${strings.needsScripts.en} ${strings.needsScripts.zh}</noscript></main>
<script src="${script}"></script>
</body>
</html>
`;
}
