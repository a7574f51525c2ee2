// The HTML parts of a panel: figures, sentences, small tables and buttons.

import type { Language, Phrase, Value } from "../text/phrase.ts";
import type { Block } from "./demo.ts";
import { button, h, setUsable } from "./dom.ts";
import { rich } from "./rich.ts";

export class Blocks {
  readonly element = h("div", { class: "blocks" });
  private blocks: readonly Block[] = [];
  private keys: string[] = [];

  /** Rebuilds only the blocks that changed, so that a focused button stays focused. */
  update(blocks: readonly Block[], language: Language): void {
    this.blocks = blocks;
    const keys = blocks.map((block) =>
      JSON.stringify([
        "buttons" in block
          ? block.buttons.map(({ label }) => label)
          : { ...block, current: undefined },
        language,
      ]),
    );
    const old = [...this.element.children];
    blocks.forEach((block, i) => {
      if (keys[i] !== this.keys[i]) {
        const built = this.build(block, i, language);
        if (old[i]) old[i].replaceWith(built);
        else this.element.append(built);
      }
      if ("table" in block) {
        this.element.children[i].querySelectorAll("tbody tr").forEach((row, j) => {
          row.classList.toggle("current", j === block.current);
        });
      }
      if ("render" in block) block.render(this.element.children[i] as HTMLElement, language);
      if (!("buttons" in block)) return;
      this.element.children[i].querySelectorAll("button").forEach((item, j) => {
        setUsable(item, !block.buttons[j].disabled);
      });
    });
    for (const extra of old.slice(blocks.length)) extra.remove();
    this.keys = keys;
  }

  private build(block: Block, index: number, language: Language): HTMLElement {
    const say = (phrase: Phrase) => rich(phrase, language);
    if ("render" in block) return h("div");
    if ("text" in block) return h("p", { class: block.quiet ? "quiet" : "" }, ...say(block.text));
    if ("stat" in block) {
      const figure = [h("strong", {}, block.value), block.change && h("span", {}, block.change)];
      return h(
        "div",
        { class: "stat" },
        h("div", { class: "title" }, ...say(block.stat)),
        ...figure,
      );
    }
    if ("table" in block) {
      const cell = (value: Value) =>
        h("td", {}, ...(typeof value === "object" ? say(value) : [String(value)]));
      const header = block.header?.map((name) => h("th", { scope: "col" }, ...say(name)));
      const rows = block.table.map((row) => h("tr", {}, ...row.map(cell)));
      const table = h(
        "table",
        {},
        header && h("thead", {}, h("tr", {}, ...header)),
        h("tbody", {}, ...rows),
      );
      if (!block.rows) return table;
      for (const [j, row] of rows.entries()) this.listenTo(row, index, j);
      return h("div", { class: "rows" }, table);
    }
    const items = block.buttons.map(({ label }, j) =>
      button("", () => this.press(index, j), ...say(label)),
    );
    return h("div", { class: "buttons" }, ...items);
  }

  /** The first cell becomes a button, for the keyboard; its clicks reach the row. */
  private listenTo(row: HTMLTableRowElement, index: number, j: number): void {
    const listener = () => {
      const block = this.blocks[index];
      return block && "table" in block ? block.rows : undefined;
    };
    const [first] = row.cells;
    first.append(h("button", { type: "button", class: "plain" }, ...first.childNodes));
    row.addEventListener("click", () => listener()?.click(j));
    row.addEventListener("pointerenter", () => listener()?.hover(j));
    row.addEventListener("pointerleave", () => listener()?.hover(null));
  }

  /** Looks the button up anew, since its `press` belongs to the latest scene. */
  private press(index: number, j: number): void {
    const block = this.blocks[index];
    if ("buttons" in block && !block.buttons[j].disabled) block.buttons[j].press();
  }
}
