import type { Language } from "../text/phrase.ts";
import { button, h, nameControl } from "./dom.ts";
import { icon } from "./icons.ts";
import type { Problem } from "./problem.ts";
import { showPhrase } from "./rich.ts";
import { strings } from "./strings.ts";

const WORTH_A_RETRY = ["load-failed", "worker-failed", "cancelled"];

/** Progress with its cancel button, and the message when something is wrong. */
export class Status {
  private activity = h("span", { role: "status" });
  private bar = h("progress");
  private cancelButton: HTMLElement;
  readonly progress: HTMLElement;

  private text = h("span", { role: "alert" });
  private retryButton: HTMLElement;
  private closeButton = button("plain", () => this.setProblem(undefined), icon("close"));
  readonly message: HTMLElement;

  private language: Language = "en";
  private problem: Problem | undefined;
  private work: "loading" | "computing" | undefined;

  constructor(cancel: () => void, retry: () => void) {
    this.cancelButton = button("", cancel);
    this.retryButton = button("", retry);
    this.progress = h("div", { class: "progress" }, this.activity, this.bar, this.cancelButton);
    this.message = h("div", { class: "problem" }, this.text, this.retryButton, this.closeButton);
  }

  setLanguage(language: Language): void {
    this.language = language;
    this.render();
  }

  setWork(work: typeof this.work, share: number | null = null): void {
    if (!work && !this.work) return;
    this.work = work;
    if (share === null) this.bar.removeAttribute("value");
    else this.bar.value = share;
    this.render();
  }

  setProblem(problem: Problem | undefined): void {
    if (problem === this.problem) return;
    this.problem = problem;
    this.render();
  }

  private render(): void {
    const { language, problem, work } = this;
    this.progress.hidden = !work;
    showPhrase(this.activity, work ? strings[work] : "", language);
    this.bar.setAttribute("aria-label", strings[work ?? "loading"][language]);
    showPhrase(this.cancelButton, strings.cancel, language);
    this.cancelButton.hidden = work !== "computing";

    this.message.hidden = !problem;
    showPhrase(this.text, problem?.phrase ?? "", language);
    showPhrase(this.retryButton, strings.retry, language);
    this.retryButton.hidden = !WORTH_A_RETRY.includes(problem?.code ?? "");
    nameControl(this.closeButton, strings.close[language]);
  }
}
