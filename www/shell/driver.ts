import { nextTask } from "../common/slices.ts";
import { STILL } from "../common/turns.ts";
import { type Backend, type Engine, Session } from "../engine/client.ts";
import type { OwnData } from "../table/own.ts";
import type { Demo, SceneBasics } from "./demo.ts";
import { OWN } from "./options.ts";
import { asProblem, type Problem, problem } from "./problem.ts";
import type { Settings } from "./settings.ts";
import { strings } from "./strings.ts";

/** Settings together with the scene that they give. */
export interface Showing extends Settings {
  scene: SceneBasics;
  /** The reader's own data, while that is the source. */
  own?: OwnData;
}

export type Use = <Result>(compute: (engine: Engine) => Promise<Result>) => Promise<Result>;

export interface DriverListener {
  /** `began` is when the work on this scene did. */
  show(showing: Showing, began: number): Promise<void>;
  fail(problem: Problem): void;
  /** The share done, null if unknown, or "done". */
  progress(share: number | null | "done"): void;
}

/** Turns settings into scenes, one at a time. Settings that are overtaken are never computed. */
export class Driver {
  showing: Showing | undefined;
  /** The latest settings asked for, which the scene may not have caught up with. */
  wanted: Settings;
  dragging = false;
  private hurried = false;
  private session: Session;
  private asides = new Set<Session>();
  private working: Promise<void> | undefined;
  /** Shows that work is going on, if the engine has not said so itself. */
  private silence: ReturnType<typeof setTimeout> | undefined;
  /** Brings a scene's extras up to date, once a drag rests. */
  private stillness: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly demo: Demo,
    private backend: Backend,
    first: Settings,
    private listener: DriverListener,
  ) {
    this.wanted = first;
    this.session = new Session(backend, (share) => {
      clearTimeout(this.silence);
      listener.progress(share);
    });
  }

  /** Resolves once the latest settings are showing. On failure, the last good ones stay. */
  go(settings: Settings, hurried = this.dragging): Promise<void> {
    clearTimeout(this.stillness);
    [this.wanted, this.hurried] = [{ ...settings }, hurried];
    this.working ??= this.work();
    this.working.catch(() => {});
    return this.working;
  }

  /** Resolves when nothing is being computed, whatever came of it. */
  async idle(): Promise<void> {
    await this.working?.catch(() => {});
  }

  /** Stops the work in hand, and frees the runs and the worker. */
  cancel(): void {
    clearTimeout(this.stillness);
    for (const session of [this.session, ...this.asides]) session.close();
  }

  /** Other work on what is showing, with progress and cancel, which leaves the demo's runs alone. */
  async aside<Result>({ own }: Showing, work: (use: Use) => Promise<Result>): Promise<Result> {
    const session = new Session(this.backend, this.listener.progress);
    this.asides.add(session);
    this.listener.progress(null);
    try {
      return await work((compute) => session.use(compute, { own, lookAhead: false }));
    } finally {
      this.asides.delete(session);
      session.close();
      this.listener.progress("done");
    }
  }

  private async work(): Promise<void> {
    // Lets `go` store this promise first, and gathers the changes made in the same turn.
    await null;
    this.silence = setTimeout(() => this.listener.progress(null), 50);
    let settings: Settings;
    let failure: Problem | undefined;
    do {
      settings = this.wanted;
      failure = await this.show(settings).then(() => undefined, asProblem);
    } while (this.wanted !== settings && failure?.code !== "cancelled");

    this.working = undefined;
    clearTimeout(this.silence);
    this.listener.progress("done");
    const { options, step, preset, data } = this.showing ?? settings;
    this.wanted = { options, step, preset, data };
    if (failure) {
      this.listener.fail(failure);
      throw failure;
    }
    if (this.session.extras.areBehind)
      this.stillness = setTimeout(() => this.go(this.wanted, false), STILL);
  }

  private async show(settings: Settings): Promise<void> {
    const [{ options, step, data }, began] = [settings, performance.now()];
    if (options.source === OWN && !data) throw problem("no-data", strings.noData);
    const own =
      data && options.source === OWN ? await this.session.unlessCancelled(data.load()) : undefined;
    const compute = async (engine: Engine) => {
      // The first scene gets a task of its own, since making the card has used up this one.
      if (!this.showing) await nextTask();
      return this.demo.compute({ options, step, engine });
    };
    const terms = { lookAhead: !this.dragging, hurried: this.hurried, own };
    const scene = await this.session.use(compute, terms);
    this.showing = { ...settings, step: scene.state.step, scene, own };
    await this.listener.show(this.showing, began);
  }
}
