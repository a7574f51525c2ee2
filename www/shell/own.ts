// The data that a host page gives an element: in an attribute, in a child or at an address.
import type { Needs, OwnData } from "../table/own.ts";
import { fill } from "../text/phrase.ts";
import type { Demo } from "./demo.ts";
import { loadPart } from "./parts.ts";
import { problem } from "./problem.ts";
import { DATA_ATTRIBUTES } from "./settings.ts";
import { strings } from "./strings.ts";

export const SAVED_EXTENSION = ".unlabeled";
export const SAVED_TYPE = "application/x-unlabeled";

export function isSaved({ name, type }: File): boolean {
  return name.toLowerCase().endsWith(SAVED_EXTENSION) || type === SAVED_TYPE;
}

/** Data that is read when first needed, and checked against what its demo needs. */
export interface DataHandle {
  load(): Promise<OwnData>;
  /** Where it came from, which a link gives instead if the data is too large to hold. */
  origin?: [string, string][];
}

export function needsOf(demo: Demo): Needs {
  const needs = demo.options.source?.needs;
  if (!needs) throw problem("bad-option", strings.takesNoData);
  return needs;
}

export function dataHandle(demo: Demo, read: () => OwnData | Promise<OwnData>): DataHandle {
  const needs = needsOf(demo);
  let loaded: OwnData | undefined;
  return {
    async load() {
      if (loaded) return loaded;
      const [data, { checkFit }] = await Promise.all([read(), loadPart("storage")]);
      await checkFit(data, needs);
      loaded = data;
      return data;
    },
  };
}

export function givenData(element: Element, demo: Demo): DataHandle | undefined {
  const [text, src, columns, label] = DATA_ATTRIBUTES.map((name) => element.getAttribute(name));
  const cells = text?.trim() ? text : childText(element);
  if (!cells && !src) return;
  const read = async (file: File) => {
    if (!isSaved(file))
      return (await loadPart("import")).readGiven(file, needsOf(demo), { columns, label });
    const { data } = await (await loadPart("storage")).readSaved(file);
    return data ?? Promise.reject(problem("no-data", strings.noData));
  };
  if (cells) {
    return dataHandle(demo, async () => {
      const { PACKED, dataFromKey } = await loadPart("storage");
      return cells.trim().startsWith(PACKED) ? dataFromKey(cells) : read(new File([cells], ""));
    });
  }
  const address = new URL(src ?? "", document.baseURI);
  const handle = dataHandle(demo, async () => read(await download(address)));
  if (!address.protocol.startsWith("http")) return handle;
  const origin = Object.entries({ src: address.href, columns, "label-column": label });
  return { ...handle, origin: origin.filter((key): key is [string, string] => !!key[1]) };
}

/** A `<table>` becomes what a spreadsheet would put on the clipboard. */
function childText(element: Element): string | undefined {
  const child = element.querySelector("script[type], pre, table");
  if (!(child instanceof HTMLTableElement)) return child?.textContent?.replace(/^ +/gm, "").trim();
  const quoted = (cell: Element) => `"${cell.textContent?.trim().replaceAll('"', '""')}"`;
  return [...child.rows].map((row) => [...row.cells].map(quoted).join("\t")).join("\n");
}

async function download(address: URL): Promise<File> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) {
    const cause = response ? `HTTP ${response.status}` : strings.unreachable;
    throw problem("load-failed", fill(strings.srcFailed, { address: address.href, cause }));
  }
  const blob = await response.blob();
  const name = address.protocol === "data:" ? "" : address.pathname.replace(/.*\//, "");
  return new File([blob], name, { type: blob.type });
}
