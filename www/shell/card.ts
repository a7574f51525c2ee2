import { atOnce, type Pieces } from "../common/slices.ts";
import type { Actions, Bench, Look } from "./context.ts";
import type { Demo } from "./demo.ts";
import { h, setHidden } from "./dom.ts";
import type { Showing } from "./driver.ts";
import { Figure } from "./figure.ts";
import { Player } from "./player.ts";
import { showPhrase } from "./rich.ts";
import { Toolbar } from "./toolbar.ts";
import type { Moment } from "./view.ts";

const ANIMATION = 480;

/** A loaded demo's whole interface: toolbar, figure, narration and player. */
export class Card {
  readonly parts: HTMLElement[];
  readonly player: Player;
  readonly figure: Figure;
  private toolbar: Toolbar;
  private sentence = h("p");
  private narration = h(
    "div",
    { class: "narration", "aria-live": "polite", "aria-atomic": "true" },
    this.sentence,
  );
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

  *update(moment: Moment): Pieces {
    if (moment.dragging) {
      this.figure.follow(moment, () => atOnce(this.writeAround(moment)));
      return;
    }
    yield* this.writeAround(moment);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const duration = Math.min(ANIMATION, 0.85 * (this.player.interval ?? Infinity));
    yield* this.figure.update(moment, still ? 0 : duration);
  }

  private *writeAround({ showing, look, dragging }: Moment): Pieces {
    yield;
    this.toolbar.update(showing, look, dragging);
    this.player.update(showing, look, dragging);
    yield;
    this.narrate(showing, look, dragging);
    yield;
  }

  /** The box never shrinks at one width, and never grows under a drag, so the figure holds still. */
  private narrate({ scene, options }: Showing, look: Look, dragging: boolean): void {
    const { narration } = this;
    setHidden(narration, look.hidden.has("narration"));
    showPhrase(this.sentence, this.demo.narrate(scene, options), look.language);
    narration.style.maxHeight = dragging ? narration.style.minHeight : "";
    if (dragging) return;
    if (narration.clientWidth !== this.width) narration.style.minHeight = "";
    this.width = narration.clientWidth;
    narration.style.minHeight = `${narration.offsetHeight}px`;
  }
}
