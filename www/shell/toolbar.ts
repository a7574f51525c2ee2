import { type Phrase, verbatim } from "../text/phrase.ts";
import type { Actions, Bench, Look } from "./context.ts";
import { createWidget, menu, type Widget } from "./controls.ts";
import type { Demo } from "./demo.ts";
import { button, h, nameControl, patchAttribute, setHidden } from "./dom.ts";
import type { Showing } from "./driver.ts";
import { icon } from "./icons.ts";
import { type Option, OWN } from "./options.ts";
import { Popover } from "./popover.ts";
import { showPhrase } from "./rich.ts";
import { attributeOf } from "./settings.ts";
import { strings } from "./strings.ts";

const ASK = "?";

/** The controls above the figure, and what opens from them. */
export class Toolbar {
  readonly element: HTMLElement;
  /** Every option's widget. The figure takes those that its panels list. */
  readonly widgets = new Map<string, Widget>();
  private presets: Widget;
  private moreDrawer = h("div", { class: "drawer" });
  private moreButton = button("", () => this.unfold(!!this.moreDrawer.hidden), icon("more"));
  private dataButton: HTMLElement;
  private popovers: Record<"export" | "share", Popover>;
  private about = h("p", { class: "about" });
  /** What the menu of sources calls the reader's own data. */
  private ownName: Phrase | undefined;

  constructor(
    private demo: Demo,
    actions: Actions,
    bench: Bench,
  ) {
    const main = h("div", { class: "bar" });
    const ask = () => {
      // Puts the menu back on the source that is showing.
      actions.set({});
      bench.bring([]);
    };
    for (const [key, option] of Object.entries(demo.options)) {
      const widget = createWidget(option.needs ? withAsking(option) : option, {
        set: (value) => (option.needs && value === ASK ? ask() : actions.set({ [key]: value })),
        setText: (text) => actions.setText(attributeOf(key), text),
        dragging: actions.dragging,
      });
      if (!widget) continue;
      this.widgets.set(key, widget);
      if (option.place === "toolbar") main.append(widget.element);
      else if (option.place !== "none") this.moreDrawer.append(widget.element);
    }
    const titles = Object.entries(demo.presets).map(([name, { title }]) => [name, title]);
    this.presets = menu(strings.presets, Object.fromEntries(titles), (name) =>
      actions.setText("preset", name),
    );
    this.presets.element.classList.add("presets");
    this.dataButton = button("own-data", ask);
    this.dataButton.classList.toggle("primary", !!demo.invitesOwnData);
    if (demo.invitesOwnData) main.prepend(this.dataButton);
    else this.moreDrawer.append(this.dataButton);
    const popover = (name: "export" | "share") =>
      new Popover(name, name, bench, () => this.closePopovers());
    const [out, share] = [popover("export"), popover("share")];
    this.popovers = { export: out, share };
    const ends = [
      this.presets.element,
      this.moreButton,
      out.button,
      out.element,
      share.button,
      share.element,
    ];
    main.append(h("span", { class: "end" }, ...ends));
    this.element = h("div", { class: "toolbar" }, main, this.moreDrawer, this.about);
    this.unfold(false);
  }

  closePopovers(): void {
    for (const popover of Object.values(this.popovers)) popover.close();
  }

  update({ options, scene, preset, data, own }: Showing, look: Look, dragging: boolean): void {
    const { language, hidden } = look;
    const tweaks = this.demo.controls?.(scene, options) ?? {};
    const hides = (word: string) => hidden.has(word) || hidden.has("controls");
    if (own) this.ownName = own.name ? verbatim(own.name) : undefined;
    const asks = !!this.demo.options.source?.needs && !hides("own-data") && !hides("source");
    const choices = { [OWN]: data ? this.ownName : null, [ASK]: asks ? undefined : null };
    setHidden(this.dataButton, !asks);
    showPhrase(this.dataButton, strings.yourData, language);
    for (const [key, widget] of this.widgets) {
      const tweak = { ...(key === "source" && { choices }), ...tweaks[key] };
      setHidden(widget.element, hides(attributeOf(key)) || !!tweak.hidden);
      widget.update(options[key], tweak, language, dragging);
    }
    setHidden(
      this.presets.element,
      hides("presets") || Object.keys(this.demo.presets).length === 0,
    );
    this.presets.update("", { overridden: strings.presets }, language);
    setHidden(
      this.moreButton,
      hides("more") || !this.moreDrawer.querySelector(":scope > :not([hidden])"),
    );
    if (this.moreButton.hidden) this.unfold(false);
    nameControl(this.moreButton, strings.more[language]);
    for (const name of ["export", "share"] as const) {
      this.popovers[name].update(strings[name][language], hidden.has(name));
    }

    const note = preset ? this.demo.presets[preset] : undefined;
    setHidden(this.about, !note || hidden.has("narration"));
    if (!note) return;
    const title = { en: `**${note.title.en}.**`, zh: `**${note.title.zh}。**` };
    showPhrase(this.about, [title, note.about], language);
  }

  private unfold(open: boolean): void {
    this.closePopovers();
    setHidden(this.moreDrawer, !open);
    patchAttribute(this.moreButton, "aria-expanded", open);
  }
}

/** The menu of sources, ending in an entry that asks for the reader's own. */
function withAsking(option: Option<unknown>): Option<unknown> {
  const choices = { ...Object(option.control).choices, [ASK]: strings.yourData };
  return { ...option, control: { kind: "menu", choices } };
}
