const RENAMED: Record<string, string> = { demo: "name", exercise: "name", step: "start-step" };

/** Sets a demo's attributes from a link's keys, or a phrase's. */
export function setKeys(demo: Element, keys: URLSearchParams, passOver: string[] = []): void {
  for (const [typed, value] of keys) {
    const key = typed.trim().toLowerCase();
    if (passOver.includes(key)) continue;
    const name = Object.hasOwn(RENAMED, key) ? RENAMED[key] : key;
    // A link must never set an event handler or a style. Altered, the key is reported as unknown.
    const isSafe =
      /^[a-z][a-z0-9-]*$/.test(name) &&
      (name === "lang" || !(name in demo || /^(on|class$)/.test(name)));
    demo.setAttribute(isSafe ? name : `key-${name.replace(/[^a-z0-9-]/g, "-")}`, value);
  }
}
