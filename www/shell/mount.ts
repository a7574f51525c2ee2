import { atOnce, inSlices, type Pieces } from "../common/slices.ts";
import type { Backend } from "../engine/client.ts";
import { Card } from "./card.ts";
import type { Actions, Bench, Keys, Look } from "./context.ts";
import type { Demo } from "./demo.ts";
import { Driver, type Showing } from "./driver.ts";
import type { DataHandle } from "./own.ts";
import type { Problem } from "./problem.ts";
import { applyText, change, type Settings } from "./settings.ts";

/** What a running demo needs from its element. */
export interface Home {
  appearance(): { look: Look; narrow: boolean };
  whenVisible(): Promise<void>;
  keys(showing: Showing): Keys;
  bring(files: File[]): void;
  present(): void;
  /** Called before a scene is drawn. */
  attach(parts: HTMLElement[]): void;
  shown(showing: Showing): void;
  fail(thrown: unknown): void;
  progress(share: number | null | "done"): void;
}

/** One demo, running: joins its driver to its card. */
export class Mount {
  readonly driver: Driver;
  readonly card: Card;
  /** The settings to go back to when the reader asks for another try. */
  private attempted: Settings;
  private drawings = 0;
  private moves: Promise<unknown> = Promise.resolve();

  constructor(
    readonly demo: Demo,
    backend: Backend,
    first: Settings,
    private home: Home,
  ) {
    this.attempted = first;
    this.card = new Card(demo, this.actions(), this.bench(), home.whenVisible);
    this.driver = new Driver(demo, backend, first, {
      progress: home.progress,
      show: async (showing, began) => {
        home.attach(this.card.parts);
        await inSlices(this.drawing(), began);
        home.shown(showing);
      },
      fail: (problem: Problem) => {
        home.fail(problem);
        // The controls go back to the settings that are still on screen.
        if (problem.code !== "internal") this.redraw();
      },
    });
  }

  go(settings: Settings = this.attempted): Promise<void> {
    this.attempted = settings;
    return this.driver.go(settings);
  }

  applyText(texts: Map<string, string | null>, data?: DataHandle): Promise<void> {
    const settings = applyText(this.demo, this.driver.wanted, texts, data);
    this.card.player.pause();
    return this.go(settings);
  }

  /** Moves are taken in turn, so that three quick presses go three steps. */
  moveTo(target: (step: number) => number): Promise<void> {
    const move = async () => {
      await this.driver.idle();
      const { wanted, showing } = this.driver;
      const limit = showing?.scene.state.stop ? wanted.step : Infinity;
      const step = Math.max(0, Math.min(limit, target(wanted.step)));
      if (step !== showing?.step) await this.go({ ...wanted, step });
    };
    const moved = this.moves.then(move);
    this.moves = moved.catch(() => {});
    return moved;
  }

  /** Only for a demo that has been shown. */
  async current(): Promise<{ showing: Showing; keys: Keys }> {
    await this.moves;
    await this.driver.idle();
    this.card.figure.catchUp();
    const showing = this.driver.showing as Showing;
    return { showing, keys: this.home.keys(showing) };
  }

  redraw(): void {
    atOnce(this.drawing());
  }

  stop(): void {
    this.card.player.pause();
    this.driver.cancel();
  }

  /** Stops short if a later drawing has begun, which may have another look. */
  private *drawing(): Pieces {
    const { showing, dragging } = this.driver;
    const turn = ++this.drawings;
    if (!showing) return;
    for (const cost of this.card.update({ showing, ...this.home.appearance(), dragging })) {
      yield cost;
      if (turn !== this.drawings) return;
    }
  }

  private actions(): Actions {
    return {
      set: (patch, step) => {
        const { wanted } = this.driver;
        const options = typeof patch === "function" ? patch(wanted.options) : patch;
        this.go(change(this.demo, wanted, options, step));
      },
      setText: (attribute, text) => {
        try {
          this.applyText(new Map([[attribute, text]]));
        } catch (thrown) {
          this.home.fail(thrown);
        }
      },
      move: (by) => this.moveTo((step) => step + by),
      dragging: (active) => {
        if (active) this.card.player.pause();
        this.driver.dragging = active;
        // The run was not measured during the drag, so the timeline needs its length again.
        if (!active) this.go(this.driver.wanted);
      },
      present: this.home.present,
    };
  }

  private bench(): Bench {
    return {
      demo: this.demo,
      look: () => this.home.appearance().look,
      current: () => this.current(),
      aside: (showing, work) => this.driver.aside(showing, work),
      figure: () => this.card.figure,
      bring: this.home.bring,
      fail: this.home.fail,
    };
  }
}
