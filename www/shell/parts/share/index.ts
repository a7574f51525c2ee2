// The link and the two snippets, which follow the demo for as long as the pane is open.
import type { Phrase } from "../../../text/phrase.ts";
import { addressOf } from "../../chunks.ts";
import type { Bench, Keys, Pane } from "../../context.ts";
import { buttons, checkbox } from "../../controls.ts";
import { button, h } from "../../dom.ts";
import { addressFor, dataKeysOf } from "../../link.ts";
import { asProblem } from "../../problem.ts";
import { showPhrase } from "../../rich.ts";
import { attributeOf } from "../../settings.ts";
import { adoptStyles } from "../../sheets.ts";
import { elementSnippet, iframeSnippet } from "../../snippets.ts";
import css from "../../styles/pane.css";
import { abouts, forms, parts, strings } from "./strings.ts";

/** Characters beyond which some programs cut an address. */
const LONG = 8000;

export function createPane(parent: HTMLElement, bench: Bench): Pane {
  const { demo } = bench;
  let form: keyof typeof forms = "link";
  const hidden = new Set(bench.look().hidden);

  const chooser = buttons(strings.form, forms, (name) => {
    form = name as typeof form;
    update();
  });
  const inToolbar = Object.entries(demo.options).filter(([, { place }]) => place === "toolbar");
  const words: [string, Phrase][] = [
    ...inToolbar.map(([key, { label }]): [string, Phrase] => [attributeOf(key), label]),
    ...Object.entries(parts).filter(([word]) => word !== "own-data" || demo.options.source?.needs),
  ];
  const ticks = words.map(([word, label]) => ({
    word,
    widget: checkbox(label, (shown) => {
      hidden[shown ? "delete" : "add"](word);
      update();
    }),
  }));
  const text = h("textarea", { readonly: "", spellcheck: "false" });
  text.addEventListener("focus", () => text.select());
  const copyButton = button("primary", copy);
  const [about, warning] = [h("p", { class: "note" }), h("p", { class: "warning" })];
  const legend = h("legend");
  parent.append(
    h(
      "div",
      { class: "pane share" },
      h("div", { class: "line" }, chooser.element, copyButton),
      text,
      about,
      warning,
      h("fieldset", {}, legend, ...ticks.map(({ widget }) => widget.element)),
    ),
  );
  adoptStyles(parent, css);

  function written(keys: Keys): string {
    if (form === "link") return addressFor(keys);
    if (form === "element") return elementSnippet(keys);
    return iframeSnippet(keys, demo.title[bench.look().language]);
  }

  async function update(): Promise<void> {
    const { language } = bench.look();
    chooser.update(form, {}, language);
    for (const { word, widget } of ticks) widget.update(!hidden.has(word), {}, language);
    showPhrase(legend, strings.show, language);
    copyButton.textContent = strings.copy[language];
    text.setAttribute("aria-label", forms[form][language]);

    const { showing, keys } = await bench.current();
    const data = await dataKeysOf(showing).catch(asProblem);
    const hide: Keys = hidden.size ? [["hide", [...hidden].join(" ")]] : [];
    const isRefused = data instanceof Error;
    const shown = keys.filter(([key]) => key !== "hide");
    text.value = isRefused ? "" : written([...shown, ...hide, ...data]);
    text.hidden = copyButton.hidden = about.hidden = isRefused;
    const isLong = form === "link" && text.value.length > LONG;
    const notes = [abouts[form], showing.own && strings.holdsData, isLong && strings.long];
    showPhrase(
      about,
      notes.filter((note) => !!note),
      language,
    );
    const isLocal = /^(file:|https?:\/\/(localhost|127\.0\.0\.1)[:/])/.test(addressOf(""));
    showPhrase(warning, isRefused ? data.phrase : isLocal ? strings.local : "", language);
  }

  async function copy(): Promise<void> {
    const { language } = bench.look();
    try {
      await navigator.clipboard.writeText(text.value);
      copyButton.textContent = strings.copied[language];
    } catch {
      // Sandboxes and insecure pages have no clipboard.
      text.focus();
      copyButton.textContent = strings.copyByHand[language];
    }
  }

  return { update };
}
