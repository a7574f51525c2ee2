// The notes' dialect of Markdown; docs/writing-notes.md describes it.
import { tex } from "@mdit/plugin-tex";
import MarkdownIt, { type PluginWithParams } from "markdown-it";
import container from "markdown-it-container";
import { siteStrings } from "../../www/site/strings.ts";
import { CLOSING, type Language } from "../../www/text/phrase.ts";
import { Failure } from "../process.ts";
import { spelt, typeset } from "./math.ts";

export interface Heading {
  id: string;
  level: number;
  html: string;
}

/** What rendering needs, and what it finds. */
export interface Rendering {
  language: Language;
  facts: Record<string, string | number>;
  /** The id of the figure that phrases drive. */
  figure: string;
  headings: Heading[];
  phrases: string[];
  /** Headings, formulas and boxes, which both languages must have alike. */
  outline: string[];
  exercises: number;
}

/** What `::: insert <name>` leaves, for a part that is generated once all pages are known. */
export const INSERT = /<!--insert (\S+)-->/g;
const FACT = /\{\{(\w+)\}\}/g;
const FORMULA_NAME = /\\formula\{([\w-]+)\}/g;
const BOXES = ["predict", "mistake", "example", "summary", "exercise", "solution"] as const;

const markdown = new MarkdownIt({ typographer: true }).disable("replacements");
export const escapeHtml = markdown.utils.escapeHtml;

export function startRendering(language: Language, facts: Rendering["facts"] = {}): Rendering {
  return { language, facts, figure: "", headings: [], phrases: [], outline: [], exercises: 0 };
}

export function renderBlocks(source: string, rendering: Rendering): string {
  return finished(markdown.render(source, rendering), rendering);
}

export function renderInline(source: string, rendering: Rendering): string {
  return finished(markdown.renderInline(source, rendering), rendering);
}

/** The words of rendered HTML, still escaped. Each formula is left as its symbols. */
export function wordsOf(html: string): string {
  const withoutMathML = html.replace(/<math[\s\S]*?<\/math>/g, "");
  const spaced = withoutMathML.replace(/<\/(p|li|td|th|h\d|div|summary)>/g, " ");
  return spaced
    .replace(/<[^>]*>|\u200b/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

function finished(html: string, rendering: Rendering): string {
  const stray = /.{0,30}(\*\*|\$|:::|\]\().{0,30}/.exec(
    wordsOf(html.replace(/<code>[\s\S]*?<\/code>/g, "")),
  );
  if (stray) throw new Failure(`Markup was left as text, near “${stray[0]}”.`);
  // A line break between Chinese characters would show as a space.
  const joined = html.replace(
    /(?<=[\u3000-\u9fff\uff00-\uffef])\n(?=[\u3000-\u9fff\uff00-\uffef])|(?<=[，。；：])\n/g,
    "",
  );
  return joined.replace(FACT, (_, name) => escapeHtml(factOf(name, rendering)));
}

function factOf(name: string, { facts }: Rendering): string {
  if (facts[name] === undefined) throw new Failure(`No fact is named {{${name}}}.`);
  return String(facts[name]);
}

function factAsTex(text: string): string {
  const lowered = (power: string) => `^{${power.normalize("NFKC")}}`;
  const plain = text
    .replace(/[⁻⁰¹²³⁴-⁹]+/, lowered)
    .replaceAll("−", "-")
    .replace("×", "\\times");
  return `{${plain.replace(/(?<=\d),(?=\d)/g, "{,}").replace("%", "\\%")}}`;
}

markdown.use(tex, {
  render(source: string, displayMode: boolean, env: unknown) {
    const rendering = env as Rendering;
    const names = [...source.matchAll(FORMULA_NAME)].map(([, name]) => name);
    const plain = source
      .replace(FACT, (_, name) => factAsTex(factOf(name, rendering)))
      .replace(FORMULA_NAME, "");
    const html = typeset(plain, { displayMode });
    if (!displayMode) return html;
    rendering.outline.push(["display formula", ...names].join(" "));
    const named = names.length ? ` data-formula="${names.join(" ")}"` : "";
    return `<div class="formula"${named}>${html}</div>\n`;
  },
});

const inlineFormula = markdown.renderer.rules.math_inline;
markdown.renderer.rules.math_inline = (tokens, at, ...rest) => {
  const [html, next] = [inlineFormula?.(tokens, at, ...rest) ?? "", tokens[at + 1]];
  const [closing] = (next?.type === "text" && CLOSING.exec(next.content)) || [];
  if (!closing) return html;
  next.content = next.content.slice(closing.length);
  // It may still break between the pieces that KaTeX cuts it into.
  const pieces = html.replace(/(?<=<\/span>)(?=<span class="katex-base">)/g, "<wbr>");
  return `<span class="closed">${pieces}${closing}</span>`;
};

for (const box of BOXES) {
  // The plugin's types describe markdown-it's CommonJS build.
  markdown.use(container as unknown as PluginWithParams, box, {
    render(
      tokens: { nesting: number; info: string }[],
      at: number,
      _: unknown,
      rendering: Rendering,
    ) {
      const tag = box === "solution" ? "details" : "div";
      if (tokens[at].nesting < 0) return `</${tag}>\n`;
      rendering.outline.push(box);
      const number = box === "exercise" ? ` ${++rendering.exercises}` : "";
      const kind = siteStrings[box][rendering.language] + number;
      if (box === "solution") return `<details class="solution"><summary>${kind}</summary>\n`;
      const title = markdown.renderInline(
        tokens[at].info.trim().slice(box.length).trim(),
        rendering,
      );
      return `<div class="box ${box}"><p class="box-title"><span class="kind">${kind}</span> ${title}</p>\n`;
    },
  });
}

markdown.block.ruler.before("fence", "insert", (state, line) => {
  const [, name] = /^::: *insert (\S+)$/.exec(state.getLines(line, line + 1, 0, false)) ?? [];
  if (!name) return false;
  (state.env as Rendering).outline.push(`insert ${name}`);
  state.push("html_block", "", 0).content = `<!--insert ${name}-->\n`;
  state.line = line + 1;
  return true;
});

markdown.core.ruler.before("inline", "heading_ids", ({ tokens }) => {
  tokens.forEach((token, at) => {
    if (token.type !== "heading_open" || token.tag === "h1") return;
    const [, text, id] = /^(.*?)\s*\{#([\w-]+)\}$/.exec(tokens[at + 1].content) ?? [];
    if (!id) throw new Failure(`The heading “${tokens[at + 1].content}” has no {#id}.`);
    tokens[at + 1].content = text;
    token.attrSet("id", id);
  });
});

const { rules } = markdown.renderer;

rules.heading_open = (tokens, at, options, rendering: Rendering, renderer) => {
  const id = tokens[at].attrGet("id") ?? "";
  const html = renderer.renderInline(tokens[at + 1].children ?? [], options, rendering);
  rendering.headings.push({ id, level: Number(tokens[at].tag[1]), html });
  rendering.outline.push(`${tokens[at].tag} #${id}`);
  return renderer.renderToken(tokens, at, options);
};

rules.link_open = (tokens, at, options, rendering: Rendering, renderer) => {
  const address = decodeURI(tokens[at].attrGet("href") ?? "");
  if (!address.startsWith("demo:")) return renderer.renderToken(tokens, at, options);
  const phrase = address.slice("demo:".length).replace(FACT, (_, name) => factOf(name, rendering));
  rendering.phrases.push(phrase);
  // MathML gives no name to a control, so a phrase that is only a formula has it spelt out.
  const [first, second] = tokens.slice(at + 1, at + 3);
  const isFormula = first.type === "math_inline" && second.type === "link_close";
  const name = isFormula
    ? ` aria-label="${spelt(renderer.renderInline([first], options, rendering))}"`
    : "";
  return `<a class="phrase" role="button" href="#${rendering.figure}" data-phrase="${escapeHtml(phrase)}"${name}>`;
};

rules.table_open = () => '<div class="table"><table>\n';
rules.table_close = () => "</table></div>\n";
