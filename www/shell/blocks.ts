// The HTML parts of a panel: figures, sentences, small tables and buttons.
import { type ComponentChild, render, createElement as tag } from "preact";
import type { Language, Value } from "../text/phrase.ts";
import type { Block } from "./demo.ts";
import { markup } from "./rich.ts";

/** Changes only what differs from the last call, so that a focused button stays focused. */
export function showBlocks(
  holder: HTMLElement,
  blocks: readonly Block[],
  language: Language,
): void {
  render(
    blocks.map((block) => markupOf(block, language)),
    holder,
  );
}

function markupOf(block: Block, language: Language): ComponentChild {
  if ("render" in block) return tag(OwnHtml, { fill: (holder) => block.render(holder, language) });
  if ("table" in block) return tableOf(block, language);
  if ("text" in block) {
    return tag("p", { class: block.quiet ? "quiet" : "" }, markup(block.text, language));
  }
  if ("stat" in block) {
    return tag(
      "div",
      { class: "stat" },
      tag("div", { class: "title" }, markup(block.stat, language)),
      tag("strong", null, block.value),
      block.change && tag("span", null, block.change),
    );
  }
  const buttons = block.buttons.map(({ label, press, disabled = false }) => {
    const onClick = () => disabled || press();
    return tag(
      "button",
      { type: "button", "aria-disabled": disabled, onClick },
      markup(label, language),
    );
  });
  return tag("div", { class: "buttons" }, buttons);
}

function OwnHtml({ fill }: { fill(holder: HTMLElement): void }): ComponentChild {
  return tag("div", { ref: (holder: HTMLElement | null) => void (holder && fill(holder)) });
}

function tableOf(block: Extract<Block, { table: unknown }>, language: Language): ComponentChild {
  const { header, current, rows } = block;
  const say = (value: Value) =>
    typeof value === "object" ? markup(value, language) : String(value);
  // The first cell of a row that can be chosen is a button, for the keyboard; its clicks reach the row.
  const cell = (value: Value, j: number) =>
    tag(
      "td",
      null,
      rows && j === 0 ? tag("button", { type: "button", class: "plain" }, say(value)) : say(value),
    );
  const body = block.table.map((row, i) => {
    const listeners = rows && {
      onClick: () => rows.click(i),
      onPointerEnter: () => rows.hover(i),
      onPointerLeave: () => rows.hover(null),
    };
    return tag("tr", { class: i === current ? "current" : "", ...listeners }, row.map(cell));
  });
  const heads = header?.map((name) => tag("th", { scope: "col" }, markup(name, language)));
  const table = tag(
    "table",
    null,
    heads && tag("thead", null, tag("tr", null, heads)),
    tag("tbody", null, body),
  );
  return rows ? tag("div", { class: "rows" }, table) : table;
}
