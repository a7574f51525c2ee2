// Records new demos, presets, choices and data sets for links.test.mjs. It changes nothing recorded.
// Run: node --import tsx tests/formats/pin.mjs && npm run format
import { readFileSync, writeFileSync } from "node:fs";
import { loadDemos } from "../../tools/build/course.ts";
import { attributeOf, linkKeys, presetSettings } from "../../www/shell/settings.ts";
import { figuresOf, PINNED } from "./figures.mjs";

const pinned = JSON.parse(readFileSync(PINNED, "utf8"));
const rounded = (figures) =>
  Object.entries(figures).map(([key, x]) => `${key}=${+x.toPrecision(8)}`);

for (const [name, demo] of await loadDemos()) {
  const link = String(new URLSearchParams(linkKeys(demo, { ...presetSettings(demo), step: 2 })));
  pinned[name] ??= { link, words: "", figures: {} };
  const entry = pinned[name];

  const words = Object.keys(demo.presets).map((preset) => `preset=${preset}`);
  for (const [key, { control }] of Object.entries(demo.options)) {
    words.push(...Object.keys(control.choices ?? {}).map((word) => `${attributeOf(key)}=${word}`));
  }
  entry.words = [...new Set([...entry.words.split(" "), ...words])].join(" ").trim();

  const sources = words.filter((word) => word.startsWith("source=") && word !== "source=own");
  for (const query of (sources.length ? sources : [""]).filter(
    (query) => !(query in entry.figures),
  )) {
    // A data set that does not suit the default options has no figures under them.
    const figures = await figuresOf(demo, entry.link, [query]).catch(() => undefined);
    if (figures) entry.figures[query] = rounded(figures[query]).join(" ");
  }
}
writeFileSync(PINNED, `${JSON.stringify(pinned, null, 2)}\n`);
