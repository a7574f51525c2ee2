// From files that the reader brings to settings: new data for this demo, or a saved file for any.
import type { Look } from "./context.ts";
import { loadDemo } from "./loader.ts";
import type { Mount } from "./mount.ts";
import { dataHandle, isSaved, needsOf } from "./own.ts";
import { loadPart } from "./parts.ts";
import {
  applyText,
  checkVersion,
  presetSettings,
  type Settings,
  unknownOption,
  withData,
} from "./settings.ts";

export interface Opening {
  /** Of the demo. */
  name: string;
  settings: Settings;
}

/** Nothing, if the reader gives up. */
export async function takeIn(
  files: File[],
  name: string,
  { demo, driver }: Mount,
  parent: HTMLElement,
  { language, hidden }: Look,
): Promise<Opening | undefined> {
  if (files[0] && isSaved(files[0])) return openSaved(files[0]);
  if (["own-data", "source", "controls"].some((word) => hidden.has(word))) return;
  const needs = needsOf(demo);
  const brought = await (await loadPart("import")).askForData({ parent, language, needs, files });
  if (!brought) return;
  if (brought instanceof File) return openSaved(brought);
  const data = dataHandle(demo, () => brought);
  return { name, settings: withData(demo, driver.wanted, data) };
}

async function openSaved(file: File): Promise<Opening> {
  const { keys: saved, data: own } = await (await loadPart("storage")).readSaved(file);
  const { demo: name, ...keys } = saved;
  checkVersion(keys.v);
  const { demo } = await loadDemo(name);
  const unknown = unknownOption(demo, Object.keys(keys));
  if (unknown) throw unknown;
  const data = own && dataHandle(demo, () => own);
  await data?.load();
  return {
    name,
    settings: applyText(demo, presetSettings(demo), new Map(Object.entries(keys)), data),
  };
}
