import type { Actions, Bench, Look } from "./context.ts";
import type { Demo } from "./demo.ts";
import { h } from "./dom.ts";
import type { Showing } from "./driver.ts";
import { Figure } from "./figure.ts";
import { Player } from "./player.ts";
import { showPhrase } from "./rich.ts";
import { Toolbar } from "./toolbar.ts";

const ANIMATION = 480;

export interface Moment {
  look: Look;
  narrow: boolean;
  dragging: boolean;
}

/** A loaded demo's whole interface: toolbar, figure, narration and player. */
export class Card {
  readonly parts: HTMLElement[];
  readonly player: Player;
  readonly figure: Figure;
  private toolbar: Toolbar;
  private sentence = h("p");
  private narration = h("div", { class: "narration", "aria-live": "polite" }, this.sentence);
  private width = 0;

  constructor(
    private demo: Demo,
    actions: Actions,
    bench: Bench,
    whenVisible: () => Promise<void>,
  ) {
    this.toolbar = new Toolbar(demo, actions, bench);
    this.figure = new Figure(demo, actions, this.toolbar.widgets, bench.fail);
    this.figure.element.addEventListener("pointerdown", () => this.toolbar.closePopovers());
    this.player = new Player(demo, actions, whenVisible);
    const footer = h("div", { class: "footer" }, this.narration, this.player.element);
    this.parts = [this.toolbar.element, this.figure.element, footer];
  }

  update(showing: Showing, { look, narrow, dragging }: Moment): void {
    this.toolbar.update(showing, look, dragging);
    this.player.update(showing, look);
    this.narrate(showing, look, dragging);
    const still = dragging || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const duration = Math.min(ANIMATION, 0.85 * (this.player.interval ?? Infinity));
    this.figure.update(showing, look, narrow, still ? 0 : duration);
  }

  /** The box never shrinks at one width, and never grows under a drag, so the figure holds still. */
  private narrate({ scene, options }: Showing, look: Look, dragging: boolean): void {
    const { narration } = this;
    narration.hidden = look.hidden.has("narration");
    showPhrase(this.sentence, this.demo.narrate(scene, options), look.language);
    narration.style.maxHeight = dragging ? narration.style.minHeight : "";
    if (dragging) return;
    if (narration.clientWidth !== this.width) narration.style.minHeight = "";
    this.width = narration.clientWidth;
    narration.style.minHeight = `${narration.offsetHeight}px`;
  }
}
