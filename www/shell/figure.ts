import { atOnce, type Pieces } from "../common/slices.ts";
import { Backlog } from "./backlog.ts";
import type { Actions } from "./context.ts";
import type { Widget } from "./controls.ts";
import type { Demo, SceneBasics } from "./demo.ts";
import { h, setHidden } from "./dom.ts";
import { Place } from "./place.ts";
import { type AnyView, type Moment, viewOf } from "./view.ts";

/** From this width, in pixels, a layout's `roomy` template applies. */
const ROOMY = 1000;
/** Panels that take more milliseconds than this to paint would only stutter, and are not animated. */
const SLOWEST_FRAME = 40;

/** Lays out a demo's panels, and decides when each is drawn. Idle, it costs nothing. */
export class Figure {
  readonly element = h("div", { class: "figure" });
  private places: Place[];
  private moment: Moment | undefined;
  private backlog = new Backlog();
  private animation: { from: SceneBasics; start: number; duration: number } | undefined;
  private highlight: number | null = null;
  private frame = 0;
  private template = "";

  constructor(
    private demo: Demo,
    private actions: Actions,
    widgets: ReadonlyMap<string, Widget>,
    private fail: (thrown: unknown) => void,
  ) {
    const rearrange = () => this.chooseTemplate() !== this.template && this.redraw();
    // A frame later, because a change of layout changes the sizes that are being observed.
    new ResizeObserver(() => requestAnimationFrame(rearrange)).observe(this.element);
    this.places = Object.entries(demo.panels).map(([name, panel]) => {
      const resized = () => this.guarded(() => this.paint(place));
      const place: Place = new Place(name, panel, actions, widgets, resized);
      return place;
    });
    this.element.append(...this.places.map(({ element }) => element));
  }

  /** `duration` is how long the change may take to show, in milliseconds. */
  *update(moment: Moment, duration: number): Pieces {
    const from = this.moment?.showing.scene;
    if (from && from !== moment.showing.scene) {
      const cost = this.inSight().reduce((sum, { cost = 0 }) => sum + cost, 0);
      const isAnimated = duration > 0 && cost < SLOWEST_FRAME;
      this.animation = isAnimated ? { from, start: performance.now(), duration } : undefined;
    }
    this.moment = moment;
    this.backlog.clear();
    yield* this.draw();
  }

  /** Under a drag: the main canvas at once, and the others and all text as time allows. */
  follow(moment: Moment, writeAround: () => void): void {
    const began = performance.now();
    cancelAnimationFrame(this.frame);
    [this.moment, this.animation] = [moment, undefined];
    const [main, ...others] = this.inSight()
      .filter(({ surface }) => surface)
      .sort((a, b) => Number(b.held) - Number(a.held) || b.area - a.area);
    // Moving the keyboard's buttons costs a layout, so they move with the text.
    if (main) this.paintCanvas(main);
    const later = (key: unknown, job: () => void) => this.backlog.add(key, () => this.guarded(job));
    later("text", () => {
      writeAround();
      if (main) this.offerKeys(main);
      const before = this.template;
      this.write(() => this.inSight());
      // A panel that has just appeared is not yet known to be in sight.
      if (this.template !== before) this.redraw();
    });
    for (const place of others) later(place, () => this.paintCanvas(place));
    this.backlog.work(began);
  }

  /** Does at once whatever a drag has left for later. */
  catchUp(): void {
    this.backlog.finish();
  }

  /** Draws one of the canvases again on another. */
  drawOnto(ctx: CanvasRenderingContext2D, canvas: HTMLCanvasElement): void {
    const place = this.places.find(({ surface }) => surface?.canvas === canvas);
    if (this.moment) place?.drawOnto(ctx, this.view(this.moment, 1), this.moment.look);
  }

  private *draw(): Pieces {
    cancelAnimationFrame(this.frame);
    this.write(() => this.shown());
    for (const place of this.shown().filter(({ surface }) => surface)) {
      // A first drawing has its code compiled on the way, and so gets a task to itself.
      yield place.cost ?? Infinity;
      this.paintCanvas(place);
      yield;
      this.offerKeys(place);
    }
    this.animate();
  }

  private redraw(): void {
    this.guarded(() => atOnce(this.draw()));
  }

  private animate(): void {
    cancelAnimationFrame(this.frame);
    if (!this.places.some(({ moves }) => moves)) this.animation = undefined;
    if (!this.animation) return;
    const paintFrame = () => {
      if (this.progress() === 1) this.animation = undefined;
      for (const place of this.animation ? this.inSight() : this.shown())
        if (place.moves) this.paint(place);
      this.animate();
    };
    this.frame = requestAnimationFrame(() => this.guarded(paintFrame));
  }

  /** Of the animation, eased, from 0 to 1. */
  private progress(): number {
    if (!this.animation) return 1;
    const share = Math.min(1, (performance.now() - this.animation.start) / this.animation.duration);
    return share * share * (3 - 2 * share);
  }

  private chooseTemplate(): string {
    if (!this.moment) return "";
    const [{ layout }, { showing, narrow }] = [this.demo, this.moment];
    const all = typeof layout === "function" ? layout(showing.scene, showing.options) : layout;
    if (narrow) return all.narrow;
    return all.roomy && this.element.clientWidth >= ROOMY ? all.roomy : all.wide;
  }

  /** Chooses the layout first, which decides what `places` there are. */
  private write(places: () => Place[]): void {
    if (!this.moment) return;
    const template = this.chooseTemplate();
    if (template !== this.template) this.element.style.gridTemplate = template;
    this.template = template;
    const areas = (template.match(/"[^"]*"/g) ?? []).join("").split(/[\s"]+/);
    for (const { name, element } of this.places) setHidden(element, !areas.includes(name));
    const view = this.view(this.moment, 1);
    for (const place of places()) place.write(view, this.moment.look, this.demo.title);
    // Laid out now, so that the cost counts as the text's and not as the next canvas's.
    void this.element.offsetHeight;
  }

  private paint(place: Place): void {
    this.paintCanvas(place);
    this.offerKeys(place);
  }

  private offerKeys(place: Place): void {
    if (this.moment) place.offerKeys(this.moment.look.language);
  }

  private paintCanvas(place: Place): void {
    if (!this.moment) return;
    const t = this.progress();
    const animated = place.moves && t < 1;
    place.moves = false;
    const moved = () => {
      place.moves = t < 1;
    };
    place.paint(this.view(this.moment, t, moved), this.moment, animated);
  }

  private shown(): Place[] {
    return this.places.filter(({ element }) => !element.hidden);
  }

  private inSight(): Place[] {
    return this.shown().filter(({ seen, held }) => seen || held);
  }

  private guarded(draw: () => void): void {
    try {
      draw();
    } catch (thrown) {
      cancelAnimationFrame(this.frame);
      this.fail(thrown);
    }
  }

  private view(moment: Moment, t: number, moved?: () => void): AnyView {
    return viewOf(
      moment,
      {
        previous: (t < 1 && this.animation?.from) || moment.showing.scene,
        t,
        highlight: this.highlight,
        setHighlight: (index) => {
          if (index === this.highlight) return;
          this.highlight = index;
          this.redraw();
        },
        set: this.actions.set,
      },
      moved,
    );
  }
}
