import { codedError } from "../engine/error.ts";
import { ownAttributes, textsOf } from "./attributes.ts";
import type { Demo, SceneBasics } from "./demo.ts";
import { fire } from "./dom.ts";
import type { Showing } from "./driver.ts";
import { Housing } from "./housing.ts";
import { type Opening, takeIn } from "./intake.ts";
import { addressFor, dataKeysOf, keysOf, nameOf } from "./link.ts";
import { loadDemo } from "./loader.ts";
import { checkLook } from "./look.ts";
import { Mount } from "./mount.ts";
import { givenData } from "./own.ts";
import { loadPart } from "./parts.ts";
import { asProblem, type Problem } from "./problem.ts";
import {
  applyText,
  attributeOf,
  checkVersion,
  DATA_ATTRIBUTES,
  presetSettings,
  unknownOption,
} from "./settings.ts";

type State = SceneBasics["state"];

/** `<unlabeled-demo>`. Its members are a promise to host pages; docs/embedding.md lists them. */
export class UnlabeledDemo extends HTMLElement {
  #housing = new Housing(this, {
    wake: () => this.#wake(),
    redraw: () => this.#mount?.redraw(),
    cancel: () => this.#mount?.driver.cancel(),
    retry: () => this.#track(this.#mount?.go() ?? this.#start()),
    bring: (files) => this.#bring(files),
  });
  // An observer, since the names of the options are not known until the demo has loaded.
  #observer = new MutationObserver((records) => this.#attributesChanged(records));
  #mount: Mount | undefined;
  #latest: Promise<void> | undefined;
  #starts = 0;

  constructor() {
    super();
    this.#observer.observe(this, { attributes: true });
  }

  /** For the exercise around a demo, which judges more than the public `state`. */
  static async showingOf(demo: UnlabeledDemo): Promise<Showing> {
    return (await (await demo.#running()).current()).showing;
  }

  connectedCallback(): void {
    this.#housing.connect();
  }

  disconnectedCallback(): void {
    this.#housing.disconnect();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      if (!this.#mount?.driver.showing) {
        this.#starts++;
        this.#latest = undefined;
      }
      this.#mount?.stop();
    });
  }

  /** Settles when the attributes as they now stand are on screen, or have been refused. */
  get ready(): Promise<void> {
    this.#attributesChanged(this.#observer.takeRecords());
    return this.#wake();
  }

  get state(): State | null {
    return structuredClone(this.#mount?.driver.showing?.scene.state ?? null);
  }

  /** The names of the formulas being executed, for a page that highlights them. */
  get formulas(): string[] {
    const showing = this.#mount?.driver.showing;
    const names = showing && this.#mount?.demo.formula?.(showing.scene, showing.options);
    return [(names === undefined ? showing?.scene.state.phase : names) ?? []].flat();
  }

  step(): Promise<State | null> {
    return this.#moveTo((step) => step + 1);
  }

  back(): Promise<State | null> {
    return this.#moveTo((step) => step - 1);
  }

  reset(): Promise<State | null> {
    return this.#moveTo(() => 0);
  }

  async seek(step: number): Promise<State | null> {
    if (!(step >= 0 && Math.floor(step) === step)) {
      throw codedError(
        "bad-argument",
        `the step must be a whole number, 0 or more, but is ${step}`,
      );
    }
    return this.#moveTo(() => step);
  }

  async play(): Promise<void> {
    (await this.#running()).card.player.play();
  }

  async pause(): Promise<void> {
    (await this.#running()).card.player.pause();
  }

  async link(): Promise<string> {
    const { showing, keys } = await (await this.#running()).current();
    return addressFor([...keys, ...(await dataKeysOf(showing))]);
  }

  #wake(): Promise<void> {
    if (this.#latest) return this.#latest;
    this.#observer.takeRecords();
    return this.#track(this.#start());
  }

  /** Failures show in place, so nobody is obliged to catch `ready`. */
  #track(work: Promise<void>): Promise<void> {
    this.#latest = work;
    work.catch(() => {});
    return work;
  }

  /** A refused change leaves a demo that was running still running. */
  async #running(): Promise<Mount> {
    const failure = await this.ready.then(() => undefined, asProblem);
    if (this.#mount?.driver.showing) return this.#mount;
    throw failure ?? codedError("cancelled", "the demo was removed before it started");
  }

  async #moveTo(target: (step: number) => number): Promise<State | null> {
    const mount = await this.#running();
    mount.card.player.pause();
    await mount.moveTo(target);
    return this.state;
  }

  async #start(saved?: Opening): Promise<void> {
    const start = ++this.#starts;
    this.#mount?.stop();
    this.#mount = undefined;
    this.#housing.beginLoading();
    let mount: Mount;
    try {
      checkVersion(this.getAttribute("v"));
      const { demo, backend } = await loadDemo(nameOf(this));
      if (start !== this.#starts) return this.#latest;
      this.#observer.takeRecords();
      const texts = textsOf(this, this.getAttributeNames());
      const settings =
        saved?.settings ?? applyText(demo, presetSettings(demo), texts, givenData(this, demo));
      mount = this.#mount = new Mount(demo, backend, settings, this.#homeFor(start, demo));
    } catch (thrown) {
      if (start !== this.#starts) return this.#latest;
      throw this.#fail(thrown);
    }
    await mount.go();
    this.#warn(mount);
  }

  #homeFor(start: number, demo: Demo) {
    const housing = this.#housing;
    const isCurrent = () => start === this.#starts && this.isConnected;
    return {
      appearance: () => housing.appearance(),
      whenVisible: () => housing.whenVisible(),
      keys: (showing: Showing) => keysOf(this, demo, showing, housing.appearance().look),
      bring: (files: File[]) => this.#bring(files),
      present: () => this.#present().catch((thrown) => this.#fail(thrown)),
      attach: (parts: HTMLElement[]) => housing.attach(parts),
      shown: () => {
        // A move that was waiting when the element was removed has opened its runs again.
        if (!this.isConnected) this.#mount?.stop();
        fire(this, "unlabeled-step", this.state);
      },
      fail: (thrown: unknown) => (isCurrent() ? this.#fail(thrown) : undefined),
      progress: (share: number | null | "done") =>
        start === this.#starts && housing.progress(share),
    };
  }

  async #present(): Promise<void> {
    const [{ present }, mount] = await Promise.all([loadPart("present"), this.#running()]);
    present(this, this.#housing.root, mount.card.player, () => this.#housing.refresh());
  }

  /** Nothing on screen changes until the files have been read and accepted. */
  async #bring(files: File[]): Promise<void> {
    try {
      const mount = await this.#running();
      const { root } = this.#housing;
      const opening = await takeIn(
        files,
        nameOf(this),
        mount,
        root,
        this.#housing.appearance().look,
      );
      if (!opening) return;
      mount.card.player.pause();
      if (opening.name === nameOf(this)) return void this.#track(mount.go(opening.settings));
      const stale = ownAttributes(this).filter((name) => !["theme", "hide"].includes(name));
      for (const name of stale) this.removeAttribute(name);
      this.setAttribute("name", opening.name);
      this.#observer.takeRecords();
      this.#track(this.#start(opening));
    } catch (thrown) {
      this.#fail(thrown);
    }
  }

  #attributesChanged(records: MutationRecord[]): void {
    const names = records.map((record) => record.attributeName ?? "");
    const mount = this.#mount;
    if (names.some((name) => ["lang", "theme", "hide"].includes(name))) this.#housing.refresh();
    const own = names.filter((name) => !["lang", "class", "style", "id"].includes(name));
    if (own.length === 0 || !this.#latest) return;
    if (own.includes("name") || !mount?.driver.showing) {
      this.#track(this.#start());
      return;
    }
    const settings = [
      "preset",
      "start-step",
      "v",
      ...DATA_ATTRIBUTES,
      ...Object.keys(mount.demo.options).map(attributeOf),
    ];
    const changed = own.filter((name) => settings.includes(name));
    if (changed.length > 0) this.#track(this.#apply(mount, changed));
    else this.#warn(mount);
  }

  async #apply(mount: Mount, names: string[]): Promise<void> {
    let applied: Promise<void>;
    try {
      const texts = textsOf(this, names);
      const isNewData = names.some((name) => DATA_ATTRIBUTES.includes(name));
      const data = isNewData ? givenData(this, mount.demo) : undefined;
      if (isNewData && !data && !texts.has("source"))
        texts.set("source", this.getAttribute("source"));
      applied = mount.applyText(texts, data);
    } catch (thrown) {
      throw this.#fail(thrown);
    }
    await applied;
    this.#warn(mount);
  }

  /** Mistakes that do not stop the demo from running. */
  #warn({ demo }: Mount): void {
    const warning = unknownOption(demo, ownAttributes(this)) ?? checkLook(this, demo);
    if (warning) this.#fail(warning);
  }

  #fail(thrown: unknown): Problem {
    const problem = asProblem(thrown);
    this.#housing.showProblem(problem);
    fire(this, "unlabeled-error", { code: problem.code, message: problem.message });
    return problem;
  }
}
