import { posix } from "node:path";
import { Failure } from "../process.ts";
import type { Page } from "./chapter.ts";

/** Both languages must have the same sections, demos, phrases, formulas and boxes. */
export function checkSameOutline(english: Page, chinese: Page): void {
  const longer = english.outline.length > chinese.outline.length ? english : chinese;
  const at = longer.outline.findIndex((_, i) => english.outline[i] !== chinese.outline[i]);
  if (at < 0) return;
  const section = english.outline.slice(0, at).findLast((part) => /^h\d /.test(part));
  const [en, zh] = [english, chinese].map(({ outline }) => outline[at] ?? "nothing");
  throw new Failure(
    `${english.slug}: after ${section}, English has “${en}” where Chinese has “${zh}”.`,
  );
}

/** `files` maps each page's path in the site to its HTML. */
export function checkLinks(files: Map<string, string>): void {
  const idsOf = (html: string) => [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  const ids = new Map([...files].map(([path, html]) => [path, idsOf(html)]));
  for (const [path, html] of files) {
    const twice = ids.get(path)?.find((id, i, all) => all.indexOf(id) !== i);
    if (twice) throw new Failure(`${path} has the id ${twice} twice.`);
    for (const [, address] of html.matchAll(/<a [^>]*?href="([^"]*)"/g)) {
      // The last three are not pages of notes: a demo's link, the course's zip and the licences.
      if (/^https?:|^\.\.\/embed\.html#|^\.\.\/[\w-]+\.zip$|^\.\.\/notices\.txt$/.test(address))
        continue;
      const [file, id] = address.split("#");
      const target = ids.get(file ? posix.join(posix.dirname(path), file) : path);
      if (!target || (id && !target.includes(id)))
        throw new Failure(`${path} has a dead link: ${address}`);
    }
  }
}
