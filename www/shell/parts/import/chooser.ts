// The reader's choices about a table that has been read: columns, label, blanks and sample.
import {
  type Choices,
  canLabel,
  checkFeatures,
  chooseRows,
  defaultChoices,
  remarksOn,
  tableOf,
} from "../../../table/choose.ts";
import type { FoundColumn } from "../../../table/column.ts";
import { checkSpan, spanText } from "../../../table/fit.ts";
import { refusal } from "../../../table/messages.ts";
import { MOST_CLASSES, type TableNeeds } from "../../../table/own.ts";
import type { Found } from "../../../table/scan.ts";
import { fill, verbatim } from "../../../text/phrase.ts";
import { problem } from "../../../text/problem.ts";
import { menu } from "../../controls.ts";
import { button, h } from "../../dom.ts";
import { rich } from "../../rich.ts";
import type { Frame } from "./frame.ts";
import { createGrid, MOST_SHOWN_COLUMNS, noticeList } from "./grid.ts";
import { strings as dialogStrings, tableStrings as strings } from "./strings.ts";

const NO_LABEL = "none";

/** Changes `choices` in place. None of them needs the file again. */
export class Chooser {
  private grid: ReturnType<typeof createGrid>;
  private labelMenu;
  private blanksMenu;
  private seedField: HTMLElement;
  private notices: HTMLElement = h("ul");

  constructor(
    private found: Found,
    private choices: Choices,
    private needs: TableNeeds,
    private frame: Frame,
    private name: string,
    parent: HTMLElement,
    private ticked: () => void,
  ) {
    const { language } = frame;
    const { columns } = found;
    this.grid = createGrid(found, language, (column) => this.toggle(column));
    const labels = columns.flatMap((c, j) => (canLabel(c) ? [[`at-${j}`, verbatim(c.name)]] : []));
    this.labelMenu = menu(
      strings.label,
      { [NO_LABEL]: strings.noLabel, ...Object.fromEntries(labels) },
      (key) => {
        choices.label = columns.find((_, j) => key === `at-${j}`);
        this.setFeatures(choices.features.filter((column) => column !== choices.label));
      },
    );
    const { keep, ...mending } = strings.blankChoices;
    this.blanksMenu = menu(strings.blanks, needs.blanks ? { keep, ...mending } : mending, (key) => {
      choices.blanks = key as Choices["blanks"];
      this.update();
    });
    const seed = h("input", { type: "text", inputmode: "numeric", value: choices.seed });
    seed.addEventListener("change", () => {
      if (/^\d{1,9}$/.test(seed.value.trim())) choices.seed = Number(seed.value);
      seed.value = String(choices.seed);
      this.update();
    });
    this.seedField = h(
      "label",
      { class: "control" },
      h("span", { class: "name" }, strings.seed[language]),
      seed,
    );

    const all = () => defaultChoices(found, needs, { label: choices.label ?? null }).features;
    const shortcuts = [
      button("plain", () => this.setFeatures(all()), strings.all[language]),
      button("plain", () => this.setFeatures([]), strings.none[language]),
    ];
    const hint = [fill(strings.tick, { columns: spanText(needs.columns) })];
    const more = fill(strings.hidden, { shown: MOST_SHOWN_COLUMNS, count: columns.length });
    parent.replaceChildren(
      h(
        "div",
        { class: "columns" },
        h(
          "div",
          { class: "hint" },
          h("span", {}, ...rich(hint, language)),
          ...(needs.columns[1] > 3 ? shortcuts : []),
        ),
        this.grid.element,
        columns.length > MOST_SHOWN_COLUMNS && h("p", { class: "note" }, ...rich(more, language)),
      ),
      h("div", { class: "menus" }, this.labelMenu.element, this.blanksMenu.element, this.seedField),
      this.notices,
    );
    this.update();
  }

  /** One tick too many takes the place of the oldest. */
  private toggle(column: FoundColumn): void {
    const { choices } = this;
    const others = choices.features.filter((each) => each !== column);
    const isNew = others.length === choices.features.length;
    if (isNew && choices.label === column) choices.label = undefined;
    this.setFeatures(isNew ? [...others, column].slice(-this.needs.columns[1]) : others);
  }

  private setFeatures(features: FoundColumn[]): void {
    this.choices.features = features;
    this.ticked();
    this.update();
  }

  private update(): void {
    const { found, needs, frame } = this;
    const used = new Set(this.choices.features);
    const choices = {
      ...this.choices,
      features: found.columns.filter((column) => used.has(column)),
    };
    const { features, label } = choices;
    const { rows, remarks, hasBlanks, isSampled } = chooseRows(found, choices, needs.rows[1]);

    this.grid.update(choices);
    this.labelMenu.update(
      label ? `at-${found.columns.indexOf(label)}` : NO_LABEL,
      {},
      frame.language,
    );
    this.blanksMenu.update(choices.blanks, {}, frame.language);
    this.blanksMenu.element.hidden = !hasBlanks;
    this.seedField.hidden = !isSampled;
    // The ticks and the heads of the columns say these already.
    const plain = ["text-column", found.columns.length <= MOST_SHOWN_COLUMNS && "unused-columns"];
    const said = [...remarks, ...remarksOn(found, features, label)].filter(
      ({ code }) => !plain.includes(code),
    );
    const notices = noticeList(
      said.map(({ phrase }) => phrase),
      frame.language,
    );
    this.notices.replaceWith(notices);
    this.notices = notices;

    frame.offer(() => {
      const [least] = needs.columns;
      const usable = found.columns.filter(({ numbers }) => numbers).length;
      if (usable === 0) checkFeatures(found, features);
      if (features.length < least && usable >= least) {
        throw problem("bad-data", fill(strings.tickMore, { count: least - features.length }));
      }
      checkSpan(features.length, needs.columns, "columns");
      if (rows.length === 0) throw refusal("allBlank");
      checkSpan(rows.length, needs.rows, "rows");
      if (needs.classes && !label)
        throw problem("bad-data", fill(strings.needsLabel, { most: MOST_CLASSES }));
      const size = { rows: rows.length.toLocaleString("en"), columns: features.length };
      return {
        summary: fill(dialogStrings.size, size),
        action: isSampled ? dialogStrings.useSample : undefined,
        take: () => tableOf(found, choices, rows, this.name),
      };
    });
  }
}
