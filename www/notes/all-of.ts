import type { Facts } from "./types.ts";

/** A chapter's facts from those of its parts, which run one after another. */
export function allOf(...parts: Facts[]): Facts {
  return async (tools) => {
    const all = {};
    for (const part of parts) Object.assign(all, await part(tools));
    return all;
  };
}
