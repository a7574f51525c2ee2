// A worksheet's page as HTML: the choice of row, the formulas, and the tables.
import {
  adoptStyles,
  button,
  h,
  type Language,
  type Phrase,
  plainText,
  rich,
} from "../../../shell/kit.ts";
import type { Cell, Chooser, Grid, GridColumn, Line, Page, Working } from "./page.ts";
import { chosenPoint } from "./page.ts";
import { strings } from "./strings.ts";
import { css } from "./style.ts";
import { EQUALS, type Writer } from "./writer.ts";

export interface Shown {
  page: Page;
  writer: Writer;
  show: "all" | "formulas" | "tables";
  /** Stands in place of the working. */
  mistake: Phrase | null;
}

type Choose = (option: Chooser["option"], value: number) => void;

export function showPage(holder: HTMLElement, language: Language, shown: Shown, choose: Choose) {
  if (!holder.firstChild) {
    holder.className = "worksheet";
    holder.append(
      h("div", { class: "choosers" }),
      h("div", { class: "paper", role: "group", tabindex: 0 }),
    );
  }
  adoptStyles(holder, css);
  const [choosers, paper] = holder.children;
  const { page, mistake, show } = shown;
  const html = new Html(language, shown, choose);
  paper.setAttribute("aria-label", strings.working[language]);

  const focused = [...choosers.querySelectorAll("button")].findIndex((b) => b.matches(":focus"));
  choosers.replaceChildren(...(page.choosers ?? []).map((chooser) => html.chooser(chooser)));
  choosers.querySelectorAll("button")[focused]?.focus({ preventScroll: true });

  if (mistake) {
    const message = h("p", { class: "mistake", role: "status" }, ...rich(mistake, language));
    return paper.replaceChildren(message);
  }
  const scrolled = [...paper.querySelectorAll(".scroller")].map(({ scrollLeft }) => scrollLeft);
  const formulas = h("div", {}, ...page.workings.map((working) => html.working(working)));
  const tables = h("div", {}, ...page.grids.map((grid) => html.grid(grid)));
  paper.replaceChildren(
    ...{ all: [formulas, tables], formulas: [formulas], tables: [tables] }[show],
  );
  paper.querySelectorAll(".scroller").forEach((scroller, i) => {
    if (scrolled[i]) scroller.scrollLeft = scrolled[i];
  });
}

class Html {
  constructor(
    private language: Language,
    private shown: Shown,
    private choose: Choose,
  ) {}

  private say(phrase: Phrase, className = ""): HTMLElement {
    return h("span", { class: className }, ...rich(phrase, this.language));
  }

  private titled(title: Phrase, ...parts: HTMLElement[]): HTMLElement {
    return h("div", {}, h("div", { class: "title" }, this.say(title)), ...parts);
  }

  chooser({ option, label, items, current }: Chooser): HTMLElement {
    const buttons = items.map(({ name, value }) => {
      const item = button("", () => this.choose(option, value), name);
      item.setAttribute("aria-pressed", String(value === current));
      return item;
    });
    const group = {
      class: "segments",
      role: "group",
      "aria-label": plainText([label], this.language),
    };
    return h("span", { class: "control" }, this.say(label, "name"), h("span", group, ...buttons));
  }

  working({ title, formulas, lines }: Working): HTMLElement {
    const symbols = h("div", { class: "symbols" }, ...formulas.map((formula) => this.say(formula)));
    return this.titled(title, symbols, ...lines.map((line) => this.line(line)));
  }

  private line({ pieces, result, note }: Line): HTMLElement {
    return h(
      "div",
      { class: "equation" },
      ...pieces.map((piece) => this.say(piece)),
      result && h("span", {}, this.say(EQUALS), this.say(result, "answer")),
      note && this.say(note, "quiet"),
    );
  }

  grid({ title, columns, ofPoints }: Grid): HTMLElement {
    const [first, ...rest] = columns;
    const chosen = chosenPoint(this.shown.page);
    const rows = first.cells.map((name, i) => {
      const cells = rest.map((column) => {
        const text = this.written(column.cells[i], column);
        return h("td", {}, column.marked?.(i) ? h("mark", {}, text) : text);
      });
      const row = h("tr", {}, h("th", { scope: "row" }, String(name)), ...cells);
      if (!ofPoints || chosen < 0) return row;
      row.className = i === chosen ? "choosable current" : "choosable";
      row.addEventListener("click", () => this.choose("point", i + 1));
      return row;
    });
    const heads = columns.map(({ head }) => h("th", { scope: "col" }, this.say(head)));
    const totals = rest.map((column) => h("td", {}, this.written(column.total ?? null, column)));
    const foot = h("tr", {}, h("th", { scope: "row" }, this.say(strings.sum)), ...totals);
    const table = h(
      "table",
      {},
      h("thead", {}, h("tr", {}, ...heads)),
      h("tbody", {}, ...rows),
      rest.some(({ total }) => total !== undefined) && h("tfoot", {}, foot),
    );
    const name = plainText([title], this.language);
    const scroller = { class: "scroller", role: "group", tabindex: 0, "aria-label": name };
    return this.titled(title, h("div", scroller, table));
  }

  private written(cell: Cell, { fine }: GridColumn): string {
    const { writer } = this.shown;
    if (cell === null || typeof cell === "string") return cell ?? "";
    if (typeof cell !== "number") return writer.point(cell);
    return fine ? writer.fine(cell) : writer.number(cell);
  }
}
