import { settingsAfter } from "../../../exercises/kit/judging.ts";
import { setKeys } from "../../../site/links.ts";
import type { Demo } from "../../demo.ts";
import { h } from "../../dom.ts";
import type { Showing } from "../../driver.ts";
import { UnlabeledDemo } from "../../element.ts";
import { linkKeys } from "../../settings.ts";
import type { Paper } from "./paper.ts";

const ALWAYS_HIDDEN = ["presets", "own-data", "export", "share", "present"];

/** The real demo, inside an exercise. */
export class Stage {
  readonly element = h("div", { class: "stage" });
  demo = new UnlabeledDemo();

  constructor(
    private paper: Paper,
    private name: string,
    private declaration: Demo,
  ) {
    paper.body.classList.add("staged");
    paper.question.after(this.element);
    // The host did not place this demo, so its steps are none of the host's business.
    this.element.addEventListener("unlabeled-step", (event) => event.stopPropagation());
  }

  /** Puts up a fresh demo, so that nothing is left of what the reader did to the last. */
  open(start: string, hidden: string[]): void {
    const demo = new UnlabeledDemo();
    this.demo = demo;
    demo.setAttribute("name", this.name);
    // Spelt out, since a preset would bring its own note on what to do.
    const settings = settingsAfter(this.declaration, start);
    const step = Math.min(settings.step, Number.MAX_SAFE_INTEGER);
    setKeys(demo, new URLSearchParams(linkKeys(this.declaration, { ...settings, step })));
    this.hide(hidden);
    this.paper.paint(this, ({ language, theme }) => {
      demo.lang = language;
      demo.setAttribute("theme", theme.scheme);
    });
    this.element.replaceChildren(demo);
  }

  set(phrase: string): void {
    setKeys(this.demo, new URLSearchParams(phrase));
  }

  hide(words: string[]): void {
    this.demo.setAttribute("hide", [...ALWAYS_HIDDEN, ...words].join(" "));
  }

  showing(): Promise<Showing> {
    return UnlabeledDemo.showingOf(this.demo);
  }
}
