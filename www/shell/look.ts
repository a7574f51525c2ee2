// Reads the look that the element's attributes and its host page ask for.
import { channels, dark, light, restyled, toHex } from "../plot/theme.ts";
import { languageOf } from "../text/phrase.ts";
import type { Look } from "./context.ts";
import type { Demo } from "./demo.ts";
import type { Problem } from "./problem.ts";
import { attributeOf, badValue, oneOf } from "./settings.ts";

export const THEMES = ["light", "dark", "auto"];
/** What `hide` can name, besides options. */
export const HIDEABLE = [
  ...["controls", "presets", "more", "own-data", "export", "share"],
  ...["narration", "player", "timeline", "present"],
];
const PREFERS_DARK = "(prefers-color-scheme: dark)";

function words(element: Element, attribute: string): string[] {
  return (
    element
      .getAttribute(attribute)
      ?.toLowerCase()
      .match(/[^\s,]+/g) ?? []
  );
}

export function readLook(element: HTMLElement): Look {
  const [theme] = words(element, "theme");
  const style = getComputedStyle(element);
  // Many hosts declare no scheme, but a dark one always has light text.
  const onDark = channels(toHex(style.color) ?? "#000000").reduce((a, b) => a + b) > 3 * 150;
  const scheme = theme === "auto" ? "light dark" : (theme ?? (onDark ? "dark" : style.colorScheme));
  const isDark =
    scheme.includes("dark") && (!scheme.includes("light") || matchMedia(PREFERS_DARK).matches);
  const tagged = lineage(element).find((holder) => holder.hasAttribute("lang"));
  return {
    language: languageOf(tagged?.getAttribute("lang")),
    theme: restyled(isDark ? dark : light, (name) =>
      style.getPropertyValue(`--unlabeled-${name}`).trim(),
    ),
    hidden: new Set(words(element, "hide")),
  };
}

export function checkLook(element: HTMLElement, demo: Demo): Problem | undefined {
  const hideable = [...HIDEABLE, ...Object.keys(demo.options).map(attributeOf)];
  for (const [attribute, known] of [
    ["theme", THEMES],
    ["hide", hideable],
  ] as const) {
    const stray = words(element, attribute).find((word) => !known.includes(word));
    if (stray) return badValue(attribute, stray, oneOf(known));
  }
}

/** The element and all that it inherits from, through any shadow roots of the host's. */
function lineage(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...lineage(parent)] : [element];
}

/** Calls back whenever the host's language, colours or scale may have changed. */
export function watchHost(element: Element, changed: () => void, signal: AbortSignal): void {
  const [, ...ancestors] = lineage(element);
  const observer = new MutationObserver(changed);
  observer.observe(element, { attributeFilter: ["class", "style"] });
  for (const ancestor of ancestors) observer.observe(ancestor, { attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
  for (const query of [PREFERS_DARK, `(resolution: ${devicePixelRatio}dppx)`, "print"]) {
    matchMedia(query).addEventListener("change", changed, { signal });
  }
  // A host may fade to its dark colours, or fetch a style sheet for them.
  const settled = ({ target }: Event) =>
    (target instanceof HTMLLinkElement || ancestors.includes(target as Element)) && changed();
  for (const type of ["transitionend", "load"]) {
    document.addEventListener(type, settled, { capture: true, signal });
  }
}
