import { cssVariables } from "../plot/theme.ts";
import { LANGUAGE_TAGS } from "../text/phrase.ts";
import type { Look } from "./context.ts";
import { h } from "./dom.ts";
import { keepKeys, listenForFiles } from "./input.ts";
import { readLook, watchHost } from "./look.ts";
import type { Problem } from "./problem.ts";
import { adoptStyles } from "./sheets.ts";
import { Status } from "./status.ts";
import css from "./styles/card.css";

/** Below this width, in pixels, a demo stacks its panels. */
const NARROW = 560;

interface Listener {
  /** The element has come near the viewport. */
  wake(): void;
  redraw(): void;
  cancel(): void;
  retry(): void;
  bring?(files: File[]): void;
}

/** The element's shadow root, and its ties to the page: size, visibility, language and theme. */
export class Housing {
  readonly root = h("div", { class: "card empty" });
  private status: Status;
  private connection: AbortController | undefined;
  private look: Look | undefined;
  private narrow = false;
  private scale = 1;
  private parts: HTMLElement[] = [];
  private visible = true;
  private waiting: (() => void)[] = [];

  constructor(
    private element: HTMLElement,
    private listener: Listener,
  ) {
    this.status = new Status(listener.cancel, listener.retry);
    this.root.append(this.status.progress, this.status.message);
    const shadow = element.attachShadow({ mode: "open" });
    shadow.append(this.root);
    adoptStyles(shadow, css);
    keepKeys(shadow);
    if (listener.bring) listenForFiles(this.root, listener.bring);
  }

  connect(): void {
    this.connection = new AbortController();
    const watch = (rootMargin: string, seen: (visible: boolean) => void) =>
      new IntersectionObserver((entries) => seen(entries[entries.length - 1].isIntersecting), {
        rootMargin,
      });
    const observers = [
      watch("300px", (near) => near && this.listener.wake()),
      watch("0px", (visible) => {
        this.visible = visible;
        if (visible) for (const resume of this.waiting.splice(0)) resume();
      }),
      // Any sooner, and a phone's sticking player would cover the toolbar or the main picture.
      watch("0px 0px -450px", (entered) => this.root.classList.toggle("entered", entered)),
      // A frame later, because a change of layout changes the very size that is being observed.
      new ResizeObserver(
        () => this.isNarrow() !== this.narrow && requestAnimationFrame(() => this.refresh()),
      ),
    ];
    for (const observer of observers) observer.observe(this.root);
    this.connection.signal.addEventListener("abort", () => {
      for (const observer of observers) observer.disconnect();
    });
    watchHost(this.element, () => this.followHost(), this.connection.signal);
    this.refresh();
  }

  disconnect(): void {
    this.connection?.abort();
  }

  appearance(): { look: Look; narrow: boolean } {
    return { look: this.look ?? readLook(this.element), narrow: this.narrow };
  }

  whenVisible(): Promise<void> {
    return new Promise((resume) => (this.visible ? resume() : this.waiting.push(resume)));
  }

  refresh(): void {
    this.look = readLook(this.element);
    this.narrow = this.isNarrow();
    this.scale = this.measureScale();
    this.root.style.cssText = cssVariables(this.look.theme);
    this.root.lang = LANGUAGE_TAGS[this.look.language];
    this.root.classList.toggle("narrow", this.narrow);
    this.status.setLanguage(this.look.language);
    this.listener.redraw();
  }

  beginLoading(): void {
    this.attach([]);
    this.status.setWork("loading");
  }

  /** Puts a demo's parts on show, and takes down any message about an earlier attempt. */
  attach(parts: HTMLElement[]): void {
    this.status.setProblem(undefined);
    if (parts === this.parts) return;
    for (const part of this.parts) part.remove();
    this.parts = parts;
    this.root.append(...parts);
    this.root.classList.toggle("empty", parts.length === 0);
  }

  progress(share: number | null | "done"): void {
    if (share === "done") this.status.setWork(undefined);
    else this.status.setWork("computing", share);
  }

  showProblem(problem: Problem): void {
    this.status.setWork(undefined);
    this.status.setProblem(problem);
  }

  /** Hosts change their attributes all the time, and mostly to no effect on a demo. */
  private followHost(): void {
    const [now, before] = [readLook(this.element), this.look].map((look) => JSON.stringify(look));
    if (now !== before || this.measureScale() !== this.scale) this.refresh();
  }

  /** In eighths of a device pixel to each of the card's. Slides enlarge it without changing its layout. */
  private measureScale(): number {
    const zoom = this.root.getBoundingClientRect().width / this.root.offsetWidth || 1;
    return devicePixelRatio * Math.round(8 * zoom);
  }

  private isNarrow(): boolean {
    return this.root.offsetWidth > 0 && this.root.offsetWidth < NARROW;
  }
}
