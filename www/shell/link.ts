import { textsOf, toFragment } from "./attributes.ts";
import { addressOf } from "./chunks.ts";
import type { Keys, Look } from "./context.ts";
import type { Demo } from "./demo.ts";
import type { Showing } from "./driver.ts";
import { loadPart } from "./parts.ts";
import { linkKeys } from "./settings.ts";

/** Everything in a link but the reader's own data. */
export function keysOf(element: Element, demo: Demo, showing: Showing, look: Look): Keys {
  const asked = [...textsOf(element, ["theme", "hide"])].filter(
    (key): key is [string, string] => !!key[1],
  );
  return [["demo", nameOf(element)], ...linkKeys(demo, showing), ["lang", look.language], ...asked];
}

export function nameOf(element: Element): string {
  return element.getAttribute("name")?.trim().toLowerCase() ?? "";
}

const packed = new WeakMap<object, Promise<string>>();

/** Rejects if the data is too large for a link, and has no address to give instead. */
export async function dataKeysOf({ own, data }: Showing): Promise<Keys> {
  if (!own) return [];
  const { dataToKey } = await loadPart("storage");
  const key = packed.get(own) ?? dataToKey(own);
  packed.set(own, key);
  return key.then(
    (text) => [["data", text]],
    (refusal) => data?.origin ?? Promise.reject(refusal),
  );
}

export function addressFor(keys: Keys): string {
  return `${addressOf("embed.html")}#${toFragment(keys)}`;
}
