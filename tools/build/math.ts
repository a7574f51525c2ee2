// KaTeX runs here, at build time. Pages get its HTML, its styles and the glyphs that they use.
import { readFileSync } from "node:fs";
import katex, { type KatexOptions } from "katex";
import subsetFont from "subset-font";
import { SLOT } from "../../www/text/phrase.ts";
import { Failure } from "../process.ts";

const KATEX = "node_modules/katex/dist";
const FONT_FACE = /@font-face\{[^}]*\}/g;
/** Our own family name, so that a host's KaTeX fonts and our subsets never meet. */
const renamed = (css: string) => css.replaceAll("KaTeX_", "Unlabeled_");
const stylesheet = readFileSync(`${KATEX}/katex.min.css`, "utf8");

export const mathCss = renamed(stylesheet.replace(FONT_FACE, ""));

export function typeset(tex: string, options: KatexOptions = {}): string {
  const strict = (code: string) =>
    /unicodeTextInMathMode|htmlExtension/.test(code) ? "ignore" : "error";
  try {
    return katex.renderToString(tex, { strict, ...options });
  } catch (error) {
    throw new Failure(`Broken formula ${tex.trim()}\n  ${(error as Error).message}`);
  }
}

/** The characters of a typeset formula, still escaped for HTML. */
export function spelt(html: string): string {
  return html.replace(/<math.*?<\/math>|<[^>]*>/gs, "");
}

/** For demos: each `{{slot}}` becomes an element to fill, and styles wait in `data-style`. */
export function typesetWithSlots(tex: string): string {
  const withSlots = tex.replace(SLOT, (_, name) => `{\\htmlData{slot=${name}}{0}}`);
  return typeset(withSlots, { output: "html", trust: true })
    .replaceAll(' style="', ' data-style="')
    .replace(' aria-hidden="true"', "");
}

/** Each face, and a class that shows it to be in use. */
const FACES: Record<string, RegExp> = {
  "Main-Regular": /katex/,
  "Math-Italic": /mathnormal/,
  "Main-Bold": /mathbf|textbf|boldsymbol/,
  "Main-Italic": /mathit|textit/,
  "Math-BoldItalic": /boldsymbol/,
  "AMS-Regular": /amsrm|mathbb/,
  "Caligraphic-Regular": /mathcal/,
  "SansSerif-Regular": /mathsf|textsf/,
  "Typewriter-Regular": /mathtt|texttt/,
  "Size1-Regular": /small-op|delimsizing size1|delim-size1/,
  "Size2-Regular": /large-op|delimsizing size2/,
  "Size3-Regular": /delimsizing size3/,
  "Size4-Regular": /delimsizing size4|delim-size4/,
};

export interface Font {
  name: string;
  family: string;
  descriptors: { weight: string; style: string };
  bytes: Uint8Array;
}

/** The faces that this HTML uses, cut down to its characters and those of live numbers. */
export async function mathFonts(html: string): Promise<Font[]> {
  const characters = charactersOf(`${html} 0123456789.,−–×%∞`);
  const fonts: Font[] = [];
  for (const [name, use] of Object.entries(FACES)) {
    if (!use.test(html)) continue;
    const whole = readFileSync(`${KATEX}/fonts/KaTeX_${name}.ttf`);
    fonts.push({
      name,
      family: renamed(`KaTeX_${name.split("-")[0]}`),
      descriptors: {
        weight: name.includes("Bold") ? "700" : "400",
        style: name.includes("Italic") ? "italic" : "normal",
      },
      bytes: await subset(whole, characters),
    });
  }
  return fonts;
}

export function charactersOf(html: string): string {
  return [...new Set(`${html.replace(/<[^>]*>/g, "")}<>&"'`)].join("");
}

export function subset(font: Buffer, characters: string): Promise<Uint8Array> {
  return subsetFont(font, characters, { targetFormat: "woff2", noHinting: true } as object);
}
