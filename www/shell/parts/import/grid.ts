// The first rows as they were understood, with a tick box over each column that has numbers.
import { type Choices, textAt } from "../../../table/choose.ts";
import type { FoundColumn } from "../../../table/column.ts";
import type { Found } from "../../../table/scan.ts";
import { fill, type Language, type Phrase } from "../../../text/phrase.ts";
import { h } from "../../dom.ts";
import { rich } from "../../rich.ts";
import { tableStrings as strings } from "./strings.ts";

const [ROWS, NOTICES, BINS] = [5, 60, 14];
export const MOST_SHOWN_COLUMNS = 300;

export function createGrid(
  found: Found,
  language: Language,
  toggle: (column: FoundColumn) => void,
) {
  const count = Math.min(ROWS, found.rows);
  const columns = found.columns.slice(0, MOST_SHOWN_COLUMNS).map((column) => {
    const tick = column.numbers && h("input", { type: "checkbox" });
    tick?.addEventListener("change", () => toggle(column));
    const kind = h("span");
    const name = h(
      "label",
      { title: column.name },
      tick,
      h("span", { class: "heading" }, column.name),
    );
    const shape = column.numbers && column.kind === "number" && histogram(column.numbers);
    const head = h("th", { scope: "col" }, name, h("div", { class: "kind" }, kind, shape));
    return { column, tick, kind, head, cells: Array.from({ length: count }, () => h("td")) };
  });
  const rows = Array.from({ length: count }, (_, i) =>
    h("tr", {}, ...columns.map(({ cells }) => cells[i])),
  );
  const heads = h("tr", {}, ...columns.map(({ head }) => head));
  const table = h("table", {}, h("thead", {}, heads), h("tbody", {}, ...rows));
  const named = { role: "group", tabindex: 0, "aria-label": strings.preview[language] };

  function update({ features, label }: Choices): void {
    const used = new Set(features);
    for (const { column, tick, kind, head, cells } of columns) {
      const isUsed = used.has(column);
      const isNumeric = isUsed || column.kind === "number";
      if (tick) tick.checked = isUsed;
      kind.textContent =
        strings.kinds[column === label ? "label" : isUsed ? "number" : column.kind][language];
      head.className = `${isUsed ? "used" : column === label ? "label" : ""} ${isNumeric ? "numeric" : ""}`;
      for (const [i, cell] of cells.entries()) {
        const text = textAt(isNumeric ? { ...column, texts: undefined } : column, i).slice(0, 100);
        cell.replaceChildren(text || h("i", {}, strings.blank[language]));
        cell.className = head.className;
      }
    }
  }
  return { element: h("div", { class: "grid", ...named }, table), update };
}

/** A column's shape at a glance, from at most a few thousand of its numbers. */
function histogram(numbers: Float64Array): HTMLElement {
  const stride = Math.ceil(numbers.length / 2000);
  const some: number[] = [];
  for (let i = 0; i < numbers.length; i += stride)
    if (!Number.isNaN(numbers[i])) some.push(numbers[i]);
  const [least, most] = [Math.min(...some), Math.max(...some)];
  const counts = Array<number>(BINS).fill(0);
  for (const value of some)
    counts[Math.min(BINS - 1, Math.floor(((value - least) / (most - least)) * BINS) || 0)]++;
  const tallest = Math.max(1, ...counts);
  const bars = counts.map((count) => {
    const bar = h("span");
    bar.style.height = `${(100 * count) / tallest}%`;
    return bar;
  });
  return h("span", { class: "shape" }, ...bars);
}

export function noticeList(phrases: Phrase[], language: Language): HTMLElement {
  const shown = phrases.slice(0, NOTICES);
  if (phrases.length > NOTICES) shown.push(fill(strings.more, { count: phrases.length - NOTICES }));
  const items = shown.map((phrase) => h("li", {}, ...rich(phrase, language)));
  return h("ul", { class: "notices", "aria-label": strings.notices[language] }, ...items);
}
