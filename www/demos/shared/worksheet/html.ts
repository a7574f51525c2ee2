// A worksheet's page as HTML: the choice of row, the formulas, and the tables.
import {
  adoptStyles,
  type ComponentChild,
  type Language,
  markup,
  type Phrase,
  plainText,
  render,
  tag,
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
  const { page, mistake, show } = shown;
  const html = new Html(language, shown, choose);
  const choosers = page.choosers?.map((chooser) => html.chooser(chooser));
  const paper = {
    class: "paper",
    role: "group",
    tabIndex: 0,
    "aria-label": strings.working[language],
  } as const;
  const parts = mistake
    ? [tag("p", { class: "mistake", role: "status" }, markup(mistake, language))]
    : [
        show !== "tables" &&
          tag(
            "div",
            null,
            page.workings.map((working) => html.working(working)),
          ),
        show !== "formulas" &&
          tag(
            "div",
            null,
            page.grids.map((grid) => html.grid(grid)),
          ),
      ];
  holder.className = "worksheet";
  adoptStyles(holder, css);
  render([tag("div", { class: "choosers" }, choosers), tag("div", paper, parts)], holder);
}

class Html {
  constructor(
    private language: Language,
    private shown: Shown,
    private choose: Choose,
  ) {}

  private say(phrase: Phrase, className = ""): ComponentChild {
    return tag("span", { class: className }, markup(phrase, this.language));
  }

  private titled(title: Phrase, ...parts: ComponentChild[]): ComponentChild {
    return tag("div", null, tag("div", { class: "title" }, this.say(title)), parts);
  }

  chooser({ option, label, items, current }: Chooser): ComponentChild {
    const buttons = items.map(({ name, value }) => {
      const onClick = () => this.choose(option, value);
      return tag("button", { type: "button", "aria-pressed": value === current, onClick }, name);
    });
    const group = {
      class: "segments",
      role: "group",
      "aria-label": plainText([label], this.language),
    } as const;
    return tag("span", { class: "control" }, this.say(label, "name"), tag("span", group, buttons));
  }

  working({ title, formulas, lines }: Working): ComponentChild {
    const symbols = tag(
      "div",
      { class: "symbols" },
      formulas.map((formula) => this.say(formula)),
    );
    return this.titled(
      title,
      symbols,
      lines.map((line) => this.line(line)),
    );
  }

  private line({ pieces, result, note }: Line): ComponentChild {
    return tag(
      "div",
      { class: "equation" },
      pieces.map((piece) => this.say(piece)),
      result && tag("span", null, this.say(EQUALS), this.say(result, "answer")),
      note && this.say(note, "quiet"),
    );
  }

  grid({ title, columns, ofPoints }: Grid): ComponentChild {
    const [first, ...rest] = columns;
    const chosen = chosenPoint(this.shown.page);
    const rows = first.cells.map((name, i) => {
      const cells = rest.map((column) => {
        const text = this.written(column.cells[i], column);
        return tag("td", null, column.marked?.(i) ? tag("mark", null, text) : text);
      });
      const choosing = ofPoints &&
        chosen >= 0 && {
          class: i === chosen ? "choosable current" : "choosable",
          onClick: () => this.choose("point", i + 1),
        };
      return tag("tr", { ...choosing }, tag("th", { scope: "row" }, String(name)), cells);
    });
    const heads = columns.map(({ head }) => tag("th", { scope: "col" }, this.say(head)));
    const totals = rest.map((column) =>
      tag("td", null, this.written(column.total ?? null, column)),
    );
    const foot = tag("tr", null, tag("th", { scope: "row" }, this.say(strings.sum)), totals);
    const table = tag(
      "table",
      null,
      tag("thead", null, tag("tr", null, heads)),
      tag("tbody", null, rows),
      rest.some(({ total }) => total !== undefined) && tag("tfoot", null, foot),
    );
    const name = plainText([title], this.language);
    const scroller = { class: "scroller", role: "group", tabIndex: 0, "aria-label": name } as const;
    return this.titled(title, tag("div", scroller, table));
  }

  private written(cell: Cell, { fine }: GridColumn): string {
    const { writer } = this.shown;
    if (cell === null || typeof cell === "string") return cell ?? "";
    if (typeof cell !== "number") return writer.point(cell);
    return fine ? writer.fine(cell) : writer.number(cell);
  }
}
