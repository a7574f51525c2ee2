// The table of distances, as fields to type in. Each is tinted by how far the map misses it.
import { adoptStyles, h, number } from "../../shell/kit.ts";
import type { MdsView } from "./map.ts";
import { missOf } from "./scene.ts";
import { strings } from "./strings.ts";

export const MOST_SHOWN = 24;

const css = `
.distances { flex: 1; min-height: 0; border: 1px solid var(--grid); border-radius: 6px; scroll-padding: 24px 0 0 96px; }
.distances table { table-layout: fixed; width: max(100%, calc(var(--count) * 50px + 88px)); border-collapse: separate; border-spacing: 0; font-size: 12px; }
.distances th { padding: 3px 4px; overflow: hidden; text-overflow: ellipsis; z-index: 1; }
.distances th:first-child { left: 0; width: 80px; border-right: 1px solid var(--border); }
.distances tbody th { top: auto; border-bottom: 0; }
.distances thead th { z-index: 2; }
.distances thead th:first-child { z-index: 3; }
.distances td { padding: 0; }
.distances input { display: block; width: 100%; height: 24px; padding: 0 4px; border: 0; background: none; text-align: right; outline-offset: -2px; }
.distances input:hover { box-shadow: inset 0 0 0 1px var(--ink); }
.distances input:disabled { color: var(--muted); box-shadow: none; }
.distances input.edited { font-weight: 700; box-shadow: inset 0 0 0 2px var(--accent); }
.distances input:invalid { box-shadow: inset 0 0 0 2px var(--danger); }
`;

const distance = number({ label: "", default: 0, min: 0, max: 1e100 });
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

class DistanceTable {
  private fields: HTMLInputElement[][];
  private tints = new Map<HTMLInputElement, string>();
  private shown: MdsView["scene"] | undefined;

  constructor(
    holder: HTMLElement,
    public view: MdsView,
    readonly language: string,
  ) {
    const names = view.scene.names.slice(0, MOST_SHOWN).map((name) => view.say(name));
    const label = (a: string, b: string) => view.say(strings.between, { a, b });
    this.fields = names.map((a, i) => names.map((b, j) => this.field(i, j, label(a, b))));
    this.fields[0][1].tabIndex = 0;
    const heading = (scope: string, name: string) => h("th", { scope, title: name }, name);
    const row = (name: string, i: number) =>
      h("tr", {}, heading("row", name), ...this.fields[i].map((field) => h("td", {}, field)));
    const head = h("tr", {}, heading("col", "δ"), ...names.map((name) => heading("col", name)));
    holder.className = "rows distances";
    holder.style.setProperty("--count", String(names.length));
    holder.replaceChildren(h("table", {}, h("thead", {}, head), h("tbody", {}, ...names.map(row))));
    adoptStyles(holder, css);
  }

  private field(i: number, j: number, label: string): HTMLInputElement {
    const field = h("input", { inputmode: "decimal", tabindex: -1, "aria-label": label });
    const point = () => this.view.setHighlight(i * this.view.scene.n + j);
    field.disabled = i === j;
    field.addEventListener("pointerenter", point);
    field.addEventListener("pointerleave", () => this.view.setHighlight(null));
    field.addEventListener("focus", () => {
      // The whole table is one tab stop, and the arrow keys move within it.
      for (const other of this.fields.flat()) other.tabIndex = other === field ? 0 : -1;
      field.select();
      point();
    });
    field.addEventListener("blur", () => {
      if (!field.validity.valid) this.write(i, j);
      this.view.setHighlight(null);
    });
    field.addEventListener("input", () => field.setCustomValidity(""));
    field.addEventListener("change", () => this.apply(i, j));
    field.addEventListener("keydown", (event) => this.move(event, i, j));
    return field;
  }

  private apply(i: number, j: number): void {
    const field = this.fields[i][j];
    const value = distance.parse(field.value);
    if (value === undefined) {
      field.setCustomValidity(this.view.say(strings.notADistance));
      field.reportValidity();
      return;
    }
    const isOther = ([a, b]: number[]) => !((a === i && b === j) || (a === j && b === i));
    this.view.set(
      ({ edits }) => ({ edits: [...edits.filter(isOther), [i, j, value]], placed: [] }),
      0,
    );
  }

  private move(event: KeyboardEvent, i: number, j: number): void {
    const [down, right] = MOVES[event.key] ?? [0, 0];
    const { selectionStart, selectionEnd, value } = this.fields[i][j];
    const leaves = right < 0 ? selectionStart === 0 : right > 0 && selectionEnd === value.length;
    if (event.shiftKey || !(down || leaves)) return;
    const reach = i + down === j + right ? 2 : 1;
    this.fields[i + reach * down]?.[j + reach * right]?.focus();
    event.preventDefault();
  }

  private write(i: number, j: number): void {
    const { table, original, n } = this.view.scene;
    const [field, value] = [this.fields[i][j], table[i * n + j]];
    const isEdited = value !== original[i * n + j];
    field.value = String(
      isEdited || Number.isInteger(value) ? value : Number(value.toPrecision(3)),
    );
    field.classList.toggle("edited", isEdited);
    field.setCustomValidity("");
  }

  update(view: MdsView): void {
    const [{ scene }, before] = [view, this.shown];
    [this.view, this.shown] = [view, scene];
    if (scene === before) return;
    const miss = missOf(scene);
    this.fields.forEach((row, i) => {
      row.forEach((field, j) => {
        // A step must not overwrite what is being typed.
        if (scene.table !== before?.table) this.write(i, j);
        const share = miss(i * scene.n + j);
        const color = share < 0 ? "--negative" : "--positive";
        const tint = `color-mix(in srgb, var(${color}) ${Math.round(45 * Math.abs(share))}%, transparent)`;
        if (this.tints.get(field) !== tint) field.style.background = tint;
        this.tints.set(field, tint);
      });
    });
  }
}

const tables = new WeakMap<HTMLElement, DistanceTable>();

export function showTable(holder: HTMLElement, view: MdsView, language: string): void {
  const old = tables.get(holder);
  const fits = old?.view.scene.names === view.scene.names && old.language === language;
  const table = fits ? old : new DistanceTable(holder, view, language);
  tables.set(holder, table);
  table.update(view);
}
