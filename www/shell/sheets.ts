// Constructed style sheets, since a host's content policy may drop `<style>`.
const sheets = new Map<string, CSSStyleSheet>();

/** Styles the shadow root that `inside` is in. Every element on the page shares the one sheet. */
export function adoptStyles(inside: Node, css: string): void {
  const root = inside.getRootNode() as ShadowRoot;
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
