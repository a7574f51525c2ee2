import { fire } from "./dom.ts";
import { Housing } from "./housing.ts";
import type { Paper } from "./parts/exercise/paper.ts";
import { loadPart } from "./parts.ts";
import { asProblem, type Problem } from "./problem.ts";

/** `<unlabeled-exercise>`; docs/exercises.md lists its members. The rest of it loads on demand. */
export class UnlabeledExercise extends HTMLElement {
  static observedAttributes = ["name", "seed", "lang", "theme"];

  #housing = new Housing(this, {
    wake: () => this.ready,
    redraw: () => this.#paper?.redraw(this.#housing.appearance().look),
    cancel() {},
    retry: () => this.#restart(),
  });
  #paper: Paper | undefined;
  #latest: Promise<void> | undefined;
  #starts = 0;

  connectedCallback(): void {
    this.#housing.root.classList.add("exercise");
    this.#housing.connect();
  }

  disconnectedCallback(): void {
    this.#housing.disconnect();
  }

  attributeChangedCallback(name: string): void {
    if (name === "lang" || name === "theme") this.#housing.refresh();
    else if (this.#latest) this.#restart();
    if (name === "theme" && this.#paper) this.#warn(this.#paper);
  }

  /** Settles when the attributes as they now stand are on screen, or have been refused. */
  get ready(): Promise<void> {
    return this.#latest ?? this.#restart();
  }

  #restart(): Promise<void> {
    this.#latest = this.#start(++this.#starts);
    // Failures show in place, so nobody is obliged to catch `ready`.
    this.#latest.catch(() => {});
    return this.#latest;
  }

  async #start(start: number): Promise<void> {
    if (!this.#paper) this.#housing.beginLoading();
    let paper: Paper;
    try {
      paper = await (await loadPart("exercise")).open(this);
    } catch (thrown) {
      if (start !== this.#starts) return this.#latest;
      this.#paper = undefined;
      this.#housing.attach([]);
      throw this.#fail(asProblem(thrown));
    }
    if (start !== this.#starts) return this.#latest;
    this.#paper = paper;
    paper.moveInto(this.#housing);
    this.#warn(paper);
    await paper.arrived();
  }

  #warn(paper: Paper): void {
    const warning = paper.warning();
    if (warning) this.#fail(warning);
    else this.#housing.attach(paper.parts);
  }

  #fail(problem: Problem): Problem {
    this.#housing.showProblem(problem);
    const detail = { code: problem.code, message: problem.message };
    fire(this, "unlabeled-error", detail);
    return problem;
  }
}
