// The dialog's frame: the way in, progress, refusals and the main button.
import type { Needs, OwnData } from "../../../table/own.ts";
import { checkBytes } from "../../../table/refusals.ts";
import type { Watching } from "../../../table/settings.ts";
import { fill, type Language, type Phrase, verbatim } from "../../../text/phrase.ts";
import { button, h, nameControl, setUsable } from "../../dom.ts";
import { icon } from "../../icons.ts";
import { isSaved } from "../../own.ts";
import { asProblem, problem } from "../../problem.ts";
import { showPhrase } from "../../rich.ts";
import { adoptStyles } from "../../sheets.ts";
import { createDoor, listenOn } from "./door.ts";
import type { Frame, Offer } from "./frame.ts";
import css from "./import.css";
import { picturePreview } from "./picture-preview.ts";
import { strings } from "./strings.ts";
import { TablePreview } from "./table-preview.ts";

const NEVER_TABLES = /^(image|audio|video)\/|^application\/pdf$/;

export class DataDialog implements Frame {
  private dialog = h("dialog", { class: "import" });
  private door: ReturnType<typeof createDoor>;
  private fileName = h("b");
  private fileLine: HTMLElement;
  private another: HTMLElement;
  private preview = h("div");
  private bar = h("progress");
  private busy: HTMLElement;
  private refusal = h("p", { class: "refusal", role: "alert" });
  private summary = h("span", { class: "summary", role: "status" });
  private use = button("primary", () => this.accept());
  private offered: Offer | undefined;
  private working: AbortController | undefined;

  constructor(
    parent: HTMLElement,
    readonly language: Language,
    private needs: Needs,
    private answer: (brought?: OwnData | File) => void,
  ) {
    const { dialog } = this;
    const bring = (files: File[]) => this.bring(files);
    const close = button("plain", () => this.finish(), icon("close"));
    nameControl(close, strings.close[language]);
    this.door = createDoor(needs, language, bring);
    this.another = button("", () => this.showDoor(), strings.another[language]);
    this.fileLine = h("div", { class: "file" }, this.fileName, this.another);
    this.bar.setAttribute("aria-label", strings.reading[language]);
    const cancel = button("", () => this.showDoor(), strings.cancel[language]);
    this.busy = h("div", { class: "busy" }, strings.reading[language], this.bar, cancel);
    const promise = h("p", { class: "private" }, strings.private[language]);
    dialog.setAttribute("aria-label", strings.title[language]);
    dialog.append(
      h("header", {}, h("div", {}, h("h2", {}, strings.title[language]), promise), close),
      h("div", { class: "body" }, this.door.element, this.fileLine, this.preview, this.busy),
      h("footer", {}, this.refusal, this.summary, this.use),
    );

    listenOn(dialog, bring);
    dialog.addEventListener("close", () => this.finish());
    // Present mode and the host page have their own uses for keys.
    for (const type of ["keydown", "keypress", "keyup"]) {
      dialog.addEventListener(type, (event) => event.stopPropagation());
    }
    adoptStyles(parent, css);
    parent.querySelector<HTMLDialogElement>("dialog.import")?.close();
    parent.append(dialog);
    dialog.showModal();
    this.showDoor();
  }

  bring(files: File[]): void {
    const [file] = files;
    if (!file) return;
    if (isSaved(file)) {
      this.finish(file);
      return;
    }
    try {
      this.checkFiles(files);
    } catch (thrown) {
      // Whatever was being previewed stays, and can still be used.
      this.showRefusal(asProblem(thrown).phrase);
      return;
    }
    const { needs, language } = this;
    const several = fill(strings.pictures, { count: files.length });
    const name = files.length > 1 ? several : file.name ? verbatim(file.name) : strings.pasted;
    showPhrase(this.fileName, name, language);
    this.door.element.hidden = true;
    this.fileLine.hidden = this.preview.hidden = this.use.hidden = false;
    this.another.focus();
    this.preview.replaceChildren(
      needs.kind === "table"
        ? new TablePreview(file, needs, this).element
        : picturePreview(files, needs, this),
    );
  }

  async work<Result>(job: (watching: Watching) => Promise<Result>): Promise<Result | undefined> {
    this.reset();
    this.working = new AbortController();
    const { signal } = this.working;
    this.bar.removeAttribute("value");
    this.busy.hidden = false;
    const onProgress = (share: number) => {
      if (share > 0 && !signal.aborted) this.bar.value = share;
    };
    try {
      const result = await job({ signal, onProgress });
      return signal.aborted ? undefined : result;
    } catch (thrown) {
      if (!signal.aborted) this.showRefusal(asProblem(thrown).phrase);
    } finally {
      if (!signal.aborted) this.busy.hidden = true;
    }
  }

  offer(make: () => Offer): void {
    this.reset();
    try {
      this.setOffer(make());
      if (this.another.matches(":focus")) this.use.focus();
    } catch (thrown) {
      this.showRefusal(asProblem(thrown).phrase);
    }
  }

  private async accept(): Promise<void> {
    const data = this.offered && (await this.work(this.offered.take));
    if (data) this.finish(data);
  }

  private checkFiles(files: File[]): void {
    const [{ name, type, size }] = files;
    checkBytes(size);
    if (this.needs.kind === "pictures") {
      if (!name && !type) throw problem("bad-data", strings.notPictures);
    } else if (NEVER_TABLES.test(type)) {
      throw problem("bad-format", fill(strings.notTable, { name }));
    } else if (files.length > 1) throw problem("bad-data", strings.oneFile);
  }

  private setOffer(offer?: Offer): void {
    this.offered = offer;
    setUsable(this.use, !!offer);
    showPhrase(this.use, offer?.action ?? strings.use, this.language);
    showPhrase(this.summary, offer?.summary ?? "", this.language);
  }

  private showRefusal(phrase: Phrase): void {
    showPhrase(this.refusal, phrase, this.language);
  }

  private reset(): void {
    this.working?.abort();
    this.busy.hidden = true;
    this.setOffer();
    this.showRefusal("");
  }

  private showDoor(): void {
    this.reset();
    this.preview.replaceChildren();
    this.fileLine.hidden = this.preview.hidden = this.use.hidden = true;
    this.door.element.hidden = false;
    this.door.pick.focus();
  }

  private finish(brought?: OwnData | File): void {
    this.working?.abort();
    this.answer(brought);
    // Closing gives the focus back to what had it.
    this.dialog.close();
    this.dialog.remove();
  }
}
