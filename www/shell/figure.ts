import { Pen } from "../plot/pen.ts";
import { Surface } from "../plot/surface.ts";
import { fill, plainText } from "../text/phrase.ts";
import { Blocks } from "./blocks.ts";
import type { Actions, Look } from "./context.ts";
import type { Widget } from "./controls.ts";
import type { Demo, Panel, SceneBasics, View } from "./demo.ts";
import { h } from "./dom.ts";
import type { Showing } from "./driver.ts";
import { showPhrase } from "./rich.ts";
import type { Options } from "./settings.ts";
import { strings } from "./strings.ts";

interface Place {
  name: string;
  panel: Panel<Options, SceneBasics>;
  element: HTMLElement;
  title: HTMLElement;
  blocks: Blocks;
  surface: Surface | undefined;
}

/** From this width, in pixels, a layout's `roomy` template applies. */
const ROOMY = 1000;

/** Lays out a demo's panels, and draws and animates them. Idle, it costs nothing. */
export class Figure {
  readonly element = h("div", { class: "figure" });
  private places: Place[];
  private latest: { showing: Showing; look: Look; narrow: boolean } | undefined;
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
    const resizing = new ResizeObserver(() => this.latest && this.guarded(() => this.paint()));
    // A frame later, because a change of layout changes the sizes that are being observed.
    const rearrange = () =>
      this.guarded(() => this.chooseTemplate() !== this.template && this.arrange());
    new ResizeObserver(() => requestAnimationFrame(rearrange)).observe(this.element);
    this.places = Object.entries(demo.panels).map(([name, panel]) => {
      const [title, blocks] = [h("div", { class: "title" }), new Blocks()];
      const surface = panel.draw && new Surface(actions);
      const controls = (panel.controls ?? []).map((key) => widgets.get(key)?.element);
      const row = controls.length > 0 && h("div", { class: "controls" }, ...controls);
      const element = h("div", { class: "panel", "data-panel": name });
      element.append(...[title, blocks.element, surface?.element, row].filter((part) => !!part));
      element.style.gridArea = name;
      element.classList.toggle("compact", !!panel.compact);
      if (surface) resizing.observe(surface.element);
      this.element.append(element);
      return { name, panel, element, title, blocks, surface };
    });
  }

  /** `duration` is how long the change may take to show, in milliseconds. */
  update(showing: Showing, look: Look, narrow: boolean, duration: number): void {
    const from = this.latest?.showing.scene;
    if (from && from !== showing.scene) {
      this.animation = duration > 0 ? { from, start: performance.now(), duration } : undefined;
    }
    this.latest = { showing, look, narrow };
    this.arrange();
  }

  private chooseTemplate(): string {
    if (!this.latest) return "";
    const [{ layout }, { showing, narrow }] = [this.demo, this.latest];
    const all = typeof layout === "function" ? layout(showing.scene, showing.options) : layout;
    if (narrow) return all.narrow;
    return all.roomy && this.element.clientWidth >= ROOMY ? all.roomy : all.wide;
  }

  private arrange(): void {
    const template = this.chooseTemplate();
    this.template = template;
    const areas =
      template
        .match(/"[^"]*"/g)
        ?.join("")
        .split(/[\s"]+/) ?? [];
    this.element.style.gridTemplate = template;
    for (const { name, element } of this.places) element.hidden = !areas.includes(name);
    this.write();
    this.paint();
  }

  /** Draws one of the canvases again on another, as sharply as that one's transform asks. */
  drawOnto(ctx: CanvasRenderingContext2D, canvas: HTMLCanvasElement): void {
    if (!this.latest) return;
    const box = { x: 0, y: 0, width: canvas.clientWidth, height: canvas.clientHeight };
    const pen = new Pen(ctx, box, this.latest.look.theme);
    const view = this.view(this.latest, 1);
    const place = this.places.find(({ surface }) => surface?.canvas === canvas);
    pen.clipped(box, () => place?.panel.draw?.(pen, view));
  }

  private shown(): Place[] {
    return this.places.filter(({ element }) => !element.hidden);
  }

  private write(): void {
    if (!this.latest) return;
    const { language } = this.latest.look;
    const view = this.view(this.latest, 1);
    for (const { panel, title, blocks, surface } of this.shown()) {
      const heading = typeof panel.title === "function" ? panel.title(view) : panel.title;
      showPhrase(title, heading ?? "", language);
      blocks.update(panel.content?.(view).filter((block) => !!block) ?? [], language);
      const label = panel.label?.[language] || title.textContent || this.demo.title[language];
      surface?.canvas.setAttribute("aria-label", label);
    }
  }

  private paint(): void {
    if (!this.latest) return;
    cancelAnimationFrame(this.frame);
    const { animation } = this;
    const share = animation ? (performance.now() - animation.start) / animation.duration : 1;
    if (share >= 1) this.animation = undefined;
    else this.frame = requestAnimationFrame(() => this.guarded(() => this.paint()));

    const view = this.view(this.latest, share >= 1 ? 1 : share * share * (3 - 2 * share));
    const { theme, language } = this.latest.look;
    const hints = {
      handle: strings.handleKeys[language],
      button: strings.buttonKeys[language],
      group: strings.groupKeys[language],
      area: strings.areaKeys[language],
    };
    for (const { panel, surface } of this.shown()) {
      surface?.paint(theme, hints, (pen) => panel.draw?.(pen, view));
    }
  }

  private guarded(draw: () => void): void {
    try {
      draw();
    } catch (thrown) {
      cancelAnimationFrame(this.frame);
      this.fail(thrown);
    }
  }

  private view(latest: NonNullable<typeof this.latest>, t: number): View<Options, SceneBasics> {
    const { scene, options } = latest.showing;
    const previous = (t < 1 && this.animation?.from) || scene;
    return {
      options,
      scene,
      previous,
      t,
      narrow: latest.narrow,
      highlight: this.highlight,
      setHighlight: (index) => {
        if (index === this.highlight) return;
        this.highlight = index;
        this.guarded(() => {
          this.write();
          this.paint();
        });
      },
      mix(select) {
        const [from, to] = [select(previous), select(scene)];
        if (previous === scene || from.length !== to.length) return to;
        return Float64Array.from(to, (value, i) => from[i] + t * (value - from[i]));
      },
      say: (text, values = {}) => plainText(fill(text, values), latest.look.language),
      set: this.actions.set,
    };
  }
}
