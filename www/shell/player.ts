import { fill } from "../text/phrase.ts";
import type { Actions, Look } from "./context.ts";
import { watchHold } from "./controls.ts";
import type { Demo } from "./demo.ts";
import { button, h, nameControl, patch, patchAttribute, setHidden, setUsable } from "./dom.ts";
import type { Showing } from "./driver.ts";
import { icon } from "./icons.ts";
import { showPhrase } from "./rich.ts";
import { strings } from "./strings.ts";

const SPEEDS = [1, 2, 4, 8, 0.5];

/** Step, back, play with its speed, the timeline and reset. */
export class Player {
  private reset = button("", () => this.byHand(() => this.actions.set({}, 0)), icon("reset"));
  private back = button("", () => this.byHand(() => this.actions.move(-1)), icon("back"));
  private nextLabel = h("span");
  private next = button("primary next", () => this.byHand(() => this.actions.move(1)));
  private toggle = button("", () => (this.playing ? this.pause() : this.play()));
  private speedButton = button("plain speed", () => this.changeSpeed());
  private timeline = h("input", { type: "range", min: 0, step: 1 });
  private counter = h("span", { class: "counter" });
  private presentButton = button("plain present", () => this.actions.present(), icon("present"));
  private track = h("span", { class: "track" }, this.speedButton, this.timeline, this.counter);
  readonly element = h(
    "div",
    { class: "player" },
    this.reset,
    this.back,
    this.next,
    this.toggle,
    this.track,
    this.presentButton,
  );

  private latest: { showing: Showing; look: Look } | undefined;
  private playing: object | undefined;
  private speed = 1;
  private scrubbing = false;

  constructor(
    private demo: Demo,
    private actions: Actions,
    /** Resolves when the demo is on screen: an unseen one should not use the processor. */
    private whenVisible: () => Promise<void>,
  ) {
    this.next.append(this.nextLabel, icon("next"));
    this.timeline.addEventListener("input", () => {
      const step = this.timeline.valueAsNumber;
      this.byHand(() => actions.set({}, step));
    });
    watchHold(this.timeline, (active) => {
      this.scrubbing = active;
      actions.dragging(active);
    });
  }

  /** Milliseconds from one step to the next, while playing. */
  get interval(): number | undefined {
    const { pace } = this.demo;
    const steps =
      typeof pace === "function" ? this.latest && pace(this.latest.showing.scene) : pace;
    return this.playing && 1000 / ((steps ?? 1.25) * this.speed);
  }

  async play(): Promise<void> {
    const turn = {};
    this.playing = turn;
    this.refresh();
    let by = this.latest?.showing.scene.state.stop ? -Infinity : 1;
    while (this.playing === turn) {
      const beat = new Promise((done) => setTimeout(done, this.interval));
      const moved = await this.actions.move(by).then(
        () => true,
        () => false,
      );
      if (this.playing === turn && (!moved || this.latest?.showing.scene.state.stop)) this.pause();
      await beat.then(this.whenVisible);
      by = 1;
    }
  }

  pause(): void {
    if (!this.playing) return;
    this.playing = undefined;
    this.refresh();
  }

  update(showing: Showing, look: Look, dragging = false): void {
    this.latest = { showing, look };
    const { scene, options, step } = showing;
    const { language, hidden } = look;
    setHidden(this.element, hidden.has("player"));
    setHidden(this.track, hidden.has("timeline"));
    setHidden(this.presentButton, hidden.has("present"));
    nameControl(this.presentButton, strings.present[language]);

    const { stop } = scene.state;
    showPhrase(
      this.nextLabel,
      stop ? strings.finished : this.demo.nextMove(scene, options),
      language,
    );
    setUsable(this.next, !stop);
    setUsable(this.back, step > 0);
    setUsable(this.reset, step > 0);
    nameControl(this.reset, strings.reset[language]);
    nameControl(this.back, strings.back[language]);

    const state = this.playing ? "pause" : "play";
    // Replacing the icon between a press and its release would swallow the click.
    if (!this.toggle.querySelector(`.${state}`)) this.toggle.replaceChildren(icon(state));
    nameControl(this.toggle, strings[state][language]);
    showPhrase(this.speedButton, `${this.speed === 0.5 ? "½" : this.speed}×`, language);
    nameControl(this.speedButton, `${strings.speed[language]} ${this.speed}×`);

    // A run is not measured under a drag, so the timeline keeps the length that it had.
    const max = String(Math.max(dragging ? Number(this.timeline.max) : scene.last, step));
    if (!this.scrubbing) patch(this.timeline, { max, value: String(step) });
    patchAttribute(this.timeline, "aria-label", strings.timeline[language]);
    showPhrase(this.counter, fill(strings.step, { step }), language);
  }

  private byHand(act: () => unknown): void {
    this.pause();
    // A failure is already on show in the card.
    Promise.resolve(act()).catch(() => {});
  }

  private changeSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.refresh();
  }

  private refresh(): void {
    if (this.latest) this.update(this.latest.showing, this.latest.look);
  }
}
