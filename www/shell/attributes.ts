/** Attributes that belong to HTML or to a framework, and so are no misspelt option. */
function isForeign(name: string): boolean {
  const html = /^(class|role|part|is|markdown|width|height|align|item.+|export.+|on.+)$/;
  const prefixed = /^(data|aria|v|x|ng|hx)-|^[^a-z]|[:.]/;
  const isProperty = Object.keys(HTMLElement.prototype)
    .concat(Object.keys(Element.prototype))
    .some((property) => property.toLowerCase() === name);
  return html.test(name) || prefixed.test(name) || isProperty;
}

export function ownAttributes(element: Element): string[] {
  return element.getAttributeNames().filter((name) => !isForeign(name));
}

export function textsOf(element: Element, names: string[]): Map<string, string | null> {
  return new Map(names.map((name) => [name, element.getAttribute(name)]));
}

/** Commas and semicolons are legal in a fragment, and lists of points stay readable with them. */
export function toFragment(keys: [string, string][]): string {
  return new URLSearchParams(keys).toString().replaceAll("%2C", ",").replaceAll("%3B", ";");
}
