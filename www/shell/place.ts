import { Pen } from "../plot/pen.ts";
import { Surface } from "../plot/surface.ts";
import type { Language, Text } from "../text/phrase.ts";
import { showBlocks } from "./blocks.ts";
import type { Actions, Look } from "./context.ts";
import type { Widget } from "./controls.ts";
import type { Panel, SceneBasics } from "./demo.ts";
import { h, patchAttribute } from "./dom.ts";
import { showPhrase } from "./rich.ts";
import type { Options } from "./settings.ts";
import { strings } from "./strings.ts";
import type { AnyView, Moment } from "./view.ts";

/** One panel on the page: its title, its blocks, its canvas and its controls. */
export class Place {
  readonly element: HTMLElement;
  readonly surface: Surface | undefined;
  /** Whether the pointer is dragging something on its canvas. */
  held = false;
  /** Whether it is on the screen. */
  seen = false;
  /** Whether its canvas shows a frame of an animation, and so needs another. */
  moves = false;
  /** Milliseconds that the latest painting took. */
  cost: number | undefined;
  private title = h("div", { class: "title" });
  private blocks = h("div", { class: "blocks" });

  constructor(
    readonly name: string,
    private panel: Panel<Options, SceneBasics>,
    actions: Actions,
    widgets: ReadonlyMap<string, Widget>,
    resized: () => void,
  ) {
    const dragging = (active: boolean) => {
      this.held = active;
      actions.dragging(active);
    };
    const surface = panel.draw && new Surface({ dragging });
    const controls = (panel.controls ?? []).map((key) => widgets.get(key)?.element);
    const row = controls.length > 0 && h("div", { class: "controls" }, ...controls);
    const parts = [this.title, this.blocks, surface?.element, row];
    this.element = h("div", { class: "panel", "data-panel": name }, ...parts);
    this.element.style.gridArea = name;
    this.element.classList.toggle("compact", !!panel.compact);
    this.surface = surface;
    if (surface)
      new ResizeObserver(() => surface.isResized() && resized()).observe(surface.element);
    new IntersectionObserver((entries) => {
      this.seen = entries[entries.length - 1].isIntersecting;
    }).observe(this.element);
  }

  get area(): number {
    const { width = 0, height = 0 } = this.surface?.canvas ?? {};
    return width * height;
  }

  /** `untitled` is what a screen reader calls a canvas that has no name of its own. */
  write(view: AnyView, { language }: Look, untitled: Text): void {
    const { panel, title, surface } = this;
    const heading = typeof panel.title === "function" ? panel.title(view) : panel.title;
    showPhrase(title, heading ?? "", language);
    showBlocks(this.blocks, panel.content?.(view).filter((block) => !!block) ?? [], language);
    const label = panel.label?.[language] || title.textContent || untitled[language];
    if (surface) patchAttribute(surface.canvas, "aria-label", label);
  }

  paint(view: AnyView, { look: { theme }, dragging }: Moment, animated: boolean): void {
    const began = performance.now();
    this.surface?.paint(theme, dragging || animated, (pen) => this.panel.draw?.(pen, view));
    this.cost = performance.now() - began;
  }

  offerKeys(language: Language): void {
    this.surface?.offerKeys({
      handle: strings.handleKeys[language],
      button: strings.buttonKeys[language],
      group: strings.groupKeys[language],
      area: strings.areaKeys[language],
    });
  }

  /** Draws the canvas again on another, as sharply as that one's transform asks. */
  drawOnto(ctx: CanvasRenderingContext2D, view: AnyView, { theme }: Look): void {
    const { clientWidth: width = 0, clientHeight: height = 0 } = this.surface?.canvas ?? {};
    const pen = new Pen(ctx, { x: 0, y: 0, width, height }, theme);
    pen.clipped(pen.box, () => this.panel.draw?.(pen, view));
  }
}
