import type { Bench, Pane } from "./context.ts";
import { button, h, nameControl, patchAttribute, setHidden } from "./dom.ts";
import { type ICONS, icon } from "./icons.ts";
import { loadPart } from "./parts.ts";

/** A toolbar button, and the pane that it opens over the figure. */
export class Popover {
  readonly button: HTMLElement;
  readonly element = h("div", { class: "popover", role: "group", hidden: "" });
  private pane: Pane | undefined;

  constructor(
    private name: "share" | "export",
    symbol: keyof typeof ICONS,
    private bench: Bench,
    opening: () => void,
  ) {
    const toggle = () => {
      const wasClosed = this.element.hidden;
      opening();
      if (wasClosed) this.open().catch(bench.fail);
    };
    this.button = button("", toggle, icon(symbol));
    for (const part of [this.button, this.element]) {
      part.addEventListener("keydown", (event) => {
        if (event.key !== "Escape" || this.element.hidden) return;
        event.preventDefault();
        this.close();
        this.button.focus();
      });
    }
    this.close();
  }

  update(title: string, hidden: boolean): void {
    nameControl(this.button, title);
    patchAttribute(this.element, "aria-label", title);
    setHidden(this.button, hidden);
    if (hidden) this.close();
    if (!this.element.hidden) this.pane?.update();
  }

  close(): void {
    setHidden(this.element, true);
    patchAttribute(this.button, "aria-expanded", "false");
  }

  private async open(): Promise<void> {
    const { createPane } = await loadPart(this.name);
    this.pane ??= createPane(this.element, this.bench);
    setHidden(this.element, false);
    patchAttribute(this.button, "aria-expanded", "true");
    this.pane.update();
  }
}
