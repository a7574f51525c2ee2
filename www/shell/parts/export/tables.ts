// The demo's results as HTML tables, a page at a time: the figure, for whoever cannot see it.
import { short } from "../../../plot/format.ts";
import { fill, type Phrase, plainText } from "../../../text/phrase.ts";
import type { Bench } from "../../context.ts";
import { button, h, nameControl, setUsable } from "../../dom.ts";
import type { Showing } from "../../driver.ts";
import { icon } from "../../icons.ts";
import { asProblem } from "../../problem.ts";
import type { Column, Sheet } from "../../results.ts";
import { strings as shellStrings } from "../../strings.ts";
import { sheetsOf } from "./numbers.ts";
import { tableStrings as strings } from "./strings.ts";

const [ROWS, COLUMNS, DIGITS] = [10, 12, 6];

type Say = (phrase: Phrase) => string;

/** Turns the pages of a sheet's rows, or of its columns. */
class Pager {
  private page = 0;
  private last = 0;
  private range = h("span", { "aria-live": "polite" });
  private earlier = button("", () => this.turn(-1), icon("back"));
  private later = button("", () => this.turn(1), icon("next"));
  readonly element = h("span", { class: "pager" }, this.earlier, this.later, this.range);

  constructor(
    private words: typeof strings.rows,
    private size: number,
    private turned: () => void,
  ) {}

  rewind(): void {
    this.page = 0;
  }

  /** The indices on this page, of those from `first` up to `count`. */
  show(first: number, count: number, say: Say): number[] {
    this.last = Math.max(0, Math.ceil((count - first) / this.size) - 1);
    this.page = Math.min(this.page, this.last);
    const from = first + this.page * this.size;
    const to = Math.min(count, from + this.size);
    const range = say(fill(this.words.range, { from: from + 1, to, count }));
    // Writing the same words again would have them read out at every step.
    if (this.range.textContent !== range) this.range.textContent = range;
    this.element.hidden = this.last === 0;
    nameControl(this.earlier, say(this.words.earlier));
    nameControl(this.later, say(this.words.later));
    setUsable(this.earlier, this.page > 0);
    setUsable(this.later, this.page < this.last);
    return Array.from({ length: to - from }, (_, i) => from + i);
  }

  private turn(by: number): void {
    this.page = Math.max(0, Math.min(this.last, this.page + by));
    this.turned();
  }
}

export class Tables {
  private closeButton: HTMLElement;
  private tabs = h("div", { class: "segments", role: "group" });
  private scroller = h("div", { class: "sheet", role: "group", tabindex: 0 });
  private rows = new Pager(strings.rows, ROWS, () => this.render());
  private columns = new Pager(strings.columns, COLUMNS, () => this.render());
  readonly element: HTMLElement;

  private latest: { showing: Showing; sheets: Sheet[] } | undefined;
  private chosen = "";
  private computing = false;

  constructor(
    private bench: Bench,
    close: () => void,
  ) {
    this.closeButton = button("plain", close, icon("close"));
    this.element = h(
      "div",
      { class: "pane tables", hidden: "" },
      h("div", { class: "head" }, this.tabs, this.closeButton),
      this.scroller,
      h("div", { class: "line" }, this.rows.element, this.columns.element),
    );
  }

  focus(): void {
    this.scroller.focus();
  }

  /** Catches up with the demo. Steps that are overtaken are never tabulated. */
  async update(): Promise<void> {
    if (this.computing) return;
    const { bench } = this;
    this.computing = true;
    try {
      for (;;) {
        this.render();
        const { showing } = await bench.current();
        if (showing === this.latest?.showing) return;
        const sheets = await bench.aside(showing, (use) => sheetsOf({ bench, showing, use }));
        this.latest = { showing, sheets };
      }
    } catch (thrown) {
      if (asProblem(thrown).code !== "cancelled") bench.fail(thrown);
    } finally {
      this.computing = false;
    }
  }

  private render(): void {
    const say: Say = (phrase) => plainText(phrase, this.bench.look().language);
    nameControl(this.closeButton, say(strings.close));
    this.tabs.setAttribute("aria-label", say(strings.sheets));
    this.scroller.setAttribute("aria-label", say(strings.numbers));
    const sheets = this.latest?.sheets ?? [];
    const sheet = sheets.find(({ name }) => name === this.chosen) ?? sheets[0];
    this.showTabs(sheets, sheet);

    const all = withRowNames(sheet?.columns ?? []);
    const rows = this.rows.show(0, all[0]?.[1].length ?? 0, say);
    // The first column names the rows, so it is on every page.
    const others = this.columns.show(1, all.length, say).map((j) => all[j]);
    if (!this.latest || rows.length === 0) {
      const note = say(this.latest ? strings.none : shellStrings.loading);
      this.scroller.replaceChildren(h("p", { class: "note" }, note));
      return;
    }
    const step = say(fill(shellStrings.step, { step: this.latest.showing.step }));
    const heads = [all[0], ...others].map(([name]) => h("th", { scope: "col" }, name));
    const lines = rows.map((i) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, written(all[0][1][i])),
        ...others.map(([, values]) => h("td", {}, written(values[i]))),
      ),
    );
    this.scroller.replaceChildren(
      h(
        "table",
        {},
        h("caption", {}, `${sheet.name} · ${step}`),
        h("thead", {}, h("tr", {}, ...heads)),
        h("tbody", {}, ...lines),
      ),
    );
  }

  /** Keeps the buttons while the sheets are the same, and so the focus. */
  private showTabs(sheets: Sheet[], shown: Sheet | undefined): void {
    const names = sheets.map(({ name }) => name);
    if (names.join() !== this.tabs.dataset.names) {
      this.tabs.dataset.names = names.join();
      this.tabs.replaceChildren(...names.map((name) => button("", () => this.choose(name), name)));
    }
    this.tabs.hidden = names.length === 0;
    for (const tab of this.tabs.children) {
      tab.setAttribute("aria-pressed", String(tab.textContent === shown?.name));
    }
  }

  private choose(name: string): void {
    this.chosen = name;
    this.rows.rewind();
    this.columns.rewind();
    this.render();
  }
}

/** Numbers the rows, unless the first column already names or counts them. */
function withRowNames(columns: readonly Column[]): readonly Column[] {
  const first = columns[0]?.[1] ?? [];
  if (typeof first[0] === "string" || first instanceof Int32Array) return columns;
  return [["#", Int32Array.from({ length: first.length }, (_, i) => i + 1)], ...columns];
}

function written(value: number | string): string {
  if (typeof value === "string") return value;
  return Number.isSafeInteger(value) ? String(value).replace("-", "−") : short(value, DIGITS);
}
