// Checks the demos' declarations, and describes them in demos.json.
import { CHAPTERS, GUIDES } from "../../www/notes/chapters.ts";
import type { Demo } from "../../www/shell/demo.ts";
import type { Option } from "../../www/shell/options.ts";
import { attributeOf, presetSettings, RESERVED } from "../../www/shell/settings.ts";
import { type Phrase, plainText } from "../../www/text/phrase.ts";
import { Failure, writeFile } from "../process.ts";
import { SITE } from "./output.ts";

/** Frameworks set a property, not an attribute, where an element has one by that name. */
const MEMBERS = (
  "ready state formulas step back seek reset play pause link demo " +
  "id class style title hidden dir slot part role dataset children prefix translate focus blur " +
  "click scroll remove append before after animate matches closest draggable inert nonce normalize " +
  "contains width height align"
).split(" ");

const PAGES = [...CHAPTERS.map(({ slug }) => slug), ...GUIDES];

export function writeCatalog(demos: Map<string, Demo>): void {
  const chapterOf = (demo: Demo) => PAGES.indexOf(demo.chapter);
  const inOrder = [...demos].sort(([, a], [, b]) => chapterOf(a) - chapterOf(b));
  const catalog = inOrder.map(([name, demo]) => {
    checkDemo(name, demo);
    const options = Object.entries(demo.options).map(([key, option]) => describe(key, option));
    const { chapter, title, presets } = demo;
    return { name, chapter, title, presets: Object.keys(presets), options };
  });
  writeFile(`${SITE}/demos.json`, `${JSON.stringify(catalog, null, 2)}\n`);
}

function describe(key: string, option: Option<unknown>) {
  const both = (phrase: Phrase) => ({
    en: plainText([phrase], "en"),
    zh: plainText([phrase], "zh"),
  });
  const { type, control, label, expected } = option;
  return {
    name: attributeOf(key),
    type,
    default: option.format(option.default),
    label: both(label),
    expected: both(expected),
    ...(control.kind === "slider" && { min: control.min, max: control.max }),
    ...("choices" in control && { choices: Object.keys(control.choices) }),
  };
}

function checkDemo(name: string, demo: Demo): void {
  const fail = (cause: string) => {
    throw new Failure(`www/demos/${name}: ${cause}`);
  };
  if (!PAGES.includes(demo.chapter)) fail(`no chapter is named ${demo.chapter}.`);
  for (const key of Object.keys(demo.options)) {
    if ([...RESERVED, ...MEMBERS].includes(attributeOf(key)))
      fail(`an option cannot be named ${key}.`);
  }
  for (const preset of [undefined, ...Object.keys(demo.presets)]) {
    for (const [key, value] of Object.entries(presetSettings(demo, preset).options)) {
      const option = demo.options[key];
      const restored = option?.parse(option.format(value));
      if (restored !== undefined && JSON.stringify(restored) === JSON.stringify(value)) continue;
      fail(`${key} in ${preset ?? "the defaults"} would not come back from a link.`);
    }
  }
}
