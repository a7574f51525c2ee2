// The generated parts of the teach page, each placed by a line `::: insert <name>`.
import { existsSync, readFileSync } from "node:fs";
import type { Demo } from "../../../www/shell/demo.ts";
import type { Language } from "../../../www/text/phrase.ts";
import { Failure } from "../../process.ts";
import { bundle, bundleCss } from "../bundle.ts";
import type { Page } from "../chapter.ts";
import type { ExerciseSet } from "../exercises.ts";
import { chaptersOf } from "../layout.ts";
import { escapeHtml, INSERT } from "../markdown.ts";
import { writeAsset } from "../output.ts";
import { ZIP } from "../zip.ts";
import { gallery } from "./gallery.ts";
import { exerciseList, type Group, optionTables } from "./reference.ts";
import { strings } from "./strings.ts";

/** `pages` are those in the page's language. */
export async function fillInserts(
  page: Page,
  pages: Page[],
  demos: Map<string, Demo>,
  exercises: ExerciseSet[],
): Promise<void> {
  const { language } = page;
  const places = [...page.html.matchAll(INSERT)];
  if (places.length === 0) return;
  const groups = groupsOf(pages, demos, language);
  const parts: Record<string, () => string | Promise<string>> = {
    gallery: () => gallery(groups, language),
    options: () => optionTables(groups, language),
    exercises: () => exerciseList(groups, exercises, language),
    download: () =>
      `<p class="download"><a href="../${ZIP}" download>${strings.download[language]}</a></p>`,
  };
  for (const [place, name] of places) {
    const html = Object.hasOwn(parts, name) ? await parts[name]() : listing(name);
    page.html = page.html.replace(place, () => html);
  }
  // Apart from the site's own, so that the chapters do not pay for them.
  const css = writeAsset("teach", "css", await bundleCss("www/site/styles/teach.css"));
  const script = writeAsset("teach", "js", (await bundle("www/site/teach.ts")).code);
  page.html = `<link rel="stylesheet" href="../${css}"><script src="../${script}" defer></script>\n${page.html}`;
}

/** The demos by chapter, and last those of the tool pages. */
function groupsOf(pages: Page[], demos: Map<string, Demo>, language: Language): Group[] {
  const chapters = chaptersOf(pages);
  const where = (test: (chapter: string) => boolean) =>
    [...demos].filter(([, demo]) => test(demo.chapter));
  const groups = chapters.map(({ slug, number, title, page }): Group => {
    const place = ([name]: [string, Demo]) => page.html.indexOf(`<unlabeled-demo name="${name}"`);
    const own = where((chapter) => chapter === slug).sort((a, b) => place(a) - place(b));
    return { slug, title: `${number} · ${title}`, demos: own };
  });
  const others = where((chapter) => !chapters.some(({ slug }) => slug === chapter));
  groups.push({ slug: "", title: strings.tools[language], demos: others });
  return groups.filter((group) => group.demos.length > 0);
}

/** A file of `examples`, with the lines that concern the course marked. */
function listing(path: string): string {
  if (!path.startsWith("examples/") || !existsSync(path))
    throw new Failure(`::: insert ${path} names neither a generated part nor an example.`);
  const text = readFileSync(path, "utf8");
  const blocks: string[] = path.endsWith(".ipynb")
    ? JSON.parse(text).cells.map(({ source }: { source: string[] }) => source.join(""))
    : [text];
  const marked = (block: string) =>
    escapeHtml(block.trimEnd()).replace(/^.*unlabeled.*$/gm, "<mark>$&</mark>");
  const code = blocks.map((block) => `<pre><code>${marked(block)}</code></pre>`);
  return `<div class="listing"><p>${path.split("/").slice(2).join("/")}</p>${code.join("")}</div>`;
}
