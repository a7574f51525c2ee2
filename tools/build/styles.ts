import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { cssVariables, dark, light } from "../../www/plot/theme.ts";
import { bundleCss } from "./bundle.ts";
import { charactersOf, type Font, mathCss, mathFonts, subset } from "./math.ts";
import { writeAsset } from "./output.ts";

/** Follows the system until the reader chooses. Print is always light. */
const THEMES = `:root{${cssVariables(light)}}
@media screen{:root[data-theme=dark]{${cssVariables(dark)}}}
@media screen and (prefers-color-scheme:dark){:root:not([data-theme=light]){${cssVariables(dark)}}}`;

/** Writes the pages' stylesheet, with fonts cut down to the characters in `html`. */
export async function writeSiteStyles(html: string): Promise<string> {
  const fonts = [...(await textFonts(html)), ...(await mathFonts(html))];
  const faces = fonts.map(({ name, family, descriptors: { weight, style }, bytes }) => {
    const file = posix.basename(writeAsset(`font-${name}`, "woff2", bytes));
    return `@font-face{font-family:${family};font-weight:${weight};font-style:${style};font-display:swap;src:url(${file})}`;
  });
  // Demos add smaller subsets under the same names, which must not stand in for these.
  const math = (faces.join("") + mathCss).replaceAll("Unlabeled_", "Notes_");
  return writeAsset("site", "css", math + THEMES + (await bundleCss("www/site/styles/site.css")));
}

export async function writeEmbedStyles(): Promise<string> {
  return writeAsset("embed", "css", THEMES + (await bundleCss("www/site/styles/embed.css")));
}

async function textFonts(html: string): Promise<Font[]> {
  const fonts: Font[] = [];
  for (const [weight, style] of [
    ["400", "normal"],
    ["400", "italic"],
    ["600", "normal"],
  ]) {
    const file = `node_modules/@fontsource/source-serif-4/files/source-serif-4-latin-${weight}-${style}.woff2`;
    const bytes = await subset(readFileSync(file), charactersOf(html));
    fonts.push({
      name: `text-${weight}-${style}`,
      family: "Notes_Text",
      descriptors: { weight, style },
      bytes,
    });
  }
  return fonts;
}
