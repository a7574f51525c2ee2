import type { Exercise } from "../../../exercises/kit/index.ts";
import { fill, type Phrase, type Text } from "../../../text/phrase.ts";
import { ownAttributes } from "../../attributes.ts";
import type { Look } from "../../context.ts";
import { button, fire, h } from "../../dom.ts";
import type { UnlabeledExercise } from "../../exercise.ts";
import type { Housing } from "../../housing.ts";
import { THEMES } from "../../look.ts";
import { asProblem, type Problem, problem } from "../../problem.ts";
import { showPhrase } from "../../rich.ts";
import { badValue, oneOf } from "../../settings.ts";
import { adoptStyles } from "../../sheets.ts";
import css from "./exercise.css";
import { strings } from "./strings.ts";

const ATTRIBUTES = ["name", "seed", "theme"];

export type Tone = "right" | "wrong" | "neutral";

/** A sentence that answers the reader, and is read out when it changes. */
export interface Reply {
  element: HTMLElement;
  say(phrase?: Phrase, tone?: Tone): void;
}

/** What all three kinds are set out on: a question, a place to answer, and often a figure. */
export class Paper {
  readonly question = h("div", { class: "question" });
  readonly answer = h("div", { class: "answer" });
  readonly body = h("div", { class: "paper" }, this.question, this.answer);
  /** What is left to do once the paper is on the page. */
  arrived: () => Promise<unknown> = async () => {};
  private header: HTMLElement;
  readonly parts: HTMLElement[];
  private painters = new Map<object, (look: Look) => void>();
  private look: Look | undefined;
  private housing: Housing | undefined;

  constructor(
    private element: HTMLElement,
    private about: { name: string; kind: Exercise["kind"]; seed: number },
    title: Text,
  ) {
    const kind = this.text(h("span", { class: "kind" }), strings[about.kind]);
    this.header = h("div", { class: "heading" }, kind, this.text(h("b", { id: "title" }), title));
    this.parts = [this.header, this.body, this.text(h("p", { class: "quiet" }), strings.selfCheck)];
    this.body.setAttribute("role", "group");
    this.body.setAttribute("aria-labelledby", "title");
  }

  moveInto(housing: Housing): void {
    this.housing = housing;
    adoptStyles(housing.root, css);
    this.redraw(housing.appearance().look);
    housing.attach(this.parts);
    housing.progress("done");
  }

  /** A mistake that does not stop the exercise from working. */
  warning(): Problem | undefined {
    const name = ownAttributes(this.element).find((name) => !ATTRIBUTES.includes(name));
    if (name) return problem("unknown-option", fill(strings.unknownAttribute, { name }));
    const theme = this.element.getAttribute("theme")?.trim().toLowerCase();
    if (theme && !THEMES.includes(theme)) return badValue("theme", theme, oneOf(THEMES));
  }

  redraw(look: Look): void {
    this.look = look;
    for (const paint of this.painters.values()) paint(look);
  }

  /** Paints now and whenever the language or theme changes, until `key` is given another painter. */
  paint(key: object, painter: (look: Look) => void): void {
    this.painters.set(key, painter);
    if (this.look) painter(this.look);
  }

  text<Target extends HTMLElement>(target: Target, phrase: Phrase): Target {
    this.paint(target, ({ language }) => showPhrase(target, phrase, language));
    return target;
  }

  button(label: Phrase, press: () => unknown, className = ""): HTMLButtonElement {
    const attempt = async () => {
      try {
        await press();
      } catch (thrown) {
        // A run is cut short when its paper is replaced, which is no concern of the next.
        if (this.body.isConnected) this.housing?.showProblem(asProblem(thrown));
      }
    };
    return this.text(button(className, attempt), label);
  }

  reply(): Reply {
    const element = h("p", { class: "reply", role: "status" });
    const say: Reply["say"] = (phrase = "", tone = "neutral") => {
      this.text(element, phrase).dataset.tone = tone;
    };
    return { element, say };
  }

  /** Names the variant, and gives the button that goes on to the next. */
  offerVariants(label: Text): HTMLButtonElement {
    const { seed } = this.about;
    this.header.append(this.text(h("span", { class: "quiet" }), fill(strings.variant, { seed })));
    return this.button(label, async () => {
      const element = this.element as UnlabeledExercise;
      element.setAttribute("seed", String((seed + 1) % 2 ** 32));
      // The element shows its own failures.
      await element.ready.catch(() => {});
      element.shadowRoot?.querySelector("input")?.focus();
    });
  }

  report(correct: boolean, { slips = [] as string[], revealed = false } = {}): void {
    const detail = { ...this.about, correct, slips, revealed };
    fire(this.element, "unlabeled-answer", detail);
  }
}
