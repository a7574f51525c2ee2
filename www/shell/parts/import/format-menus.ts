// The menus that say how a file is read. Each shows what was found, until the reader overrules it.
import type { Found } from "../../../table/scan.ts";
import type { ReadSettings } from "../../../table/settings.ts";
import { fill, type Language, type Phrase, plainText, verbatim } from "../../../text/phrase.ts";
import { menu } from "../../controls.ts";
import { h } from "../../dom.ts";
import { formatStrings as strings } from "./strings.ts";

const HEADER_ROWS = 30;
const AUTO = "auto";

type Key = keyof ReadSettings;
type Entry = readonly [value: ReadSettings[Key], name: Phrase];

export class FormatMenus {
  readonly element = h("div", { class: "menus" });
  readonly settings: ReadSettings = {};
  private menus = new Map<Key, ReturnType<FormatMenus["create"]>>();

  constructor(
    private language: Language,
    private isPasted: boolean,
    private changed: () => void,
  ) {
    const rows = Array.from({ length: HEADER_ROWS }, (_, i): Entry => [i + 1, rowName(i + 1)]);
    this.add("header", [[false, strings.none], ...rows]);
    this.add("separator", Object.entries(strings.separators));
    this.add("decimal", Object.entries(strings.marks));
    this.add("encoding", Object.entries(strings.encodings));
    this.update({});
  }

  /** After a refusal, little or nothing was found. */
  update(found: Partial<Found>): void {
    if (found.sheets && !this.menus.has("sheet")) {
      this.add(
        "sheet",
        found.sheets.map((name) => [name, verbatim(name)]),
      );
    }
    const isWorkbook = this.menus.has("sheet");
    const hidden: Partial<Record<Key, boolean>> = {
      header: found.isNamed,
      separator: isWorkbook || found.format === "json",
      encoding: isWorkbook || this.isPasted,
    };
    for (const [key, each] of this.menus) {
      each.update(key === "encoding" ? "utf-8" : found[key]);
      each.element.hidden = !!hidden[key];
    }
  }

  private add(key: Key, entries: Entry[]): void {
    const made = this.create(key, entries);
    this.menus.set(key, made);
    this.element[key === "sheet" ? "prepend" : "append"](made.element);
  }

  private create(key: Key, entries: Entry[]) {
    const choices = Object.fromEntries(entries.map(([, name], i) => [`at-${i}`, name]));
    const placeOf = (value: unknown) => entries.findIndex(([each]) => each === value);
    const isGuessed = key !== "encoding" && key !== "sheet";
    const widget = menu(strings[key], { [AUTO]: strings.auto, ...choices }, (name) => {
      const [value] = entries[Number(name.slice("at-".length))] ?? [];
      Object.assign(this.settings, { [key]: value });
      // Another sheet has its own title rows.
      if (key === "sheet") this.settings.header = undefined;
      this.changed();
    });
    const update = (found: ReadSettings[Key]) => {
      const at = placeOf(this.settings[key] ?? (isGuessed ? undefined : found));
      const name = typeof found === "number" ? rowName(found) : entries[placeOf(found)]?.[1];
      const auto =
        name && at < 0
          ? fill(strings.found, { choice: plainText([name], this.language) })
          : strings.auto;
      const renamed = { [AUTO]: isGuessed || at < 0 ? auto : null };
      widget.update(at < 0 ? AUTO : `at-${at}`, { choices: renamed }, this.language);
    };
    return { element: widget.element, update };
  }
}

function rowName(row: number): Phrase {
  return fill(strings.row, { row });
}
