// A widget for each kind of option.
import { type Language, type Phrase, plainText, verbatim } from "../text/phrase.ts";
import type { ControlTweak } from "./demo.ts";
import { button, h, nameControl, patch, patchAttribute, setHidden } from "./dom.ts";
import { icon } from "./icons.ts";
import type { Control, Option } from "./options.ts";
import { showPhrase } from "./rich.ts";
import { strings } from "./strings.ts";

export interface Widget {
  element: HTMLElement;
  update(value: unknown, tweak: ControlTweak, language: Language, dragging?: boolean): void;
}

export interface WidgetListener {
  set(value: unknown): void;
  /** Typed text goes through the option's own checks. */
  setText(text: string): void;
  dragging(active: boolean): void;
}

export function createWidget(option: Option<unknown>, listener: WidgetListener): Widget | null {
  const { control, label } = option;
  switch (control.kind) {
    case "slider":
      return slider(label, control, listener);
    case "menu":
      return menu(label, control.choices, listener.set);
    case "buttons":
      return buttons(label, control.choices, listener.set);
    case "switch":
      return checkbox(label, listener.set);
    case "seed":
      return seedField(label, listener);
    case "text":
      return textField(label, listener);
    case "lines":
      return textBox(label, listener);
    case "none":
      return null;
  }
}

/** Reports a pointer's hold on a range input, during which nothing should animate. */
export function watchHold(input: HTMLElement, dragging: (active: boolean) => void): void {
  input.addEventListener("pointerdown", () => {
    const held = new AbortController();
    const release = () => {
      held.abort();
      dragging(false);
    };
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, release, { signal: held.signal, capture: true });
    }
    dragging(true);
  });
}

function slider(
  label: Phrase,
  spec: Control & { kind: "slider" },
  listener: WidgetListener,
): Widget {
  const { min, step, log, show } = spec;
  const whole = step === 1;
  // Whole numbers crowd together at the low end of a log scale, so arrow keys need help there.
  const input = h("input", { type: "range", step: log ? "any" : step });
  const offset = log && min <= 0 ? 1 - min : 0;
  const position = (value: number) => (log ? Math.log(value + offset) : value);
  let [current, max] = [min, spec.max];
  input.addEventListener("input", () => {
    const exact = log ? Math.exp(input.valueAsNumber) - offset : input.valueAsNumber;
    let value = whole ? Math.round(exact) : log ? Number(exact.toPrecision(2)) : exact;
    if (whole && value === current && !input.matches(":active"))
      value += Math.sign(exact - current);
    value = Math.min(max, Math.max(min, value));
    read(value);
    listener.set(value);
  });
  watchHold(input, listener.dragging);
  const [name, reading] = [h("span", { class: "name" }), h("span", { class: "reading" })];
  const read = (value: number) => {
    patch(reading, { textContent: show(value) });
    patchAttribute(input, "aria-valuetext", show(value));
  };
  return {
    element: h("label", { class: "control slider" }, name, input, reading),
    update(value, tweak, language, dragging) {
      [current, max] = [value as number, tweak.max ?? spec.max];
      showPhrase(name, label, language);
      const [low, high, at] = [min, max, current].map((value) => String(position(value)));
      patch(input, { min: low, max: high });
      // Under a drag the slider is ahead of the scene.
      if (dragging && input.matches(":active")) return;
      patch(input, { value: at });
      read(Math.min(current, max));
      patch(reading.style, { minWidth: `${Math.max(show(min).length, show(max).length)}ch` });
    },
  };
}

export function menu(
  label: Phrase,
  choices: Readonly<Record<string, Phrase>>,
  choose: (name: string) => void,
): Widget {
  const placeholder = h("option", { value: "", hidden: "", disabled: "" });
  let items: HTMLOptionElement[] = [];
  const select = h("select", {}, placeholder);
  select.addEventListener("change", () => choose(select.value));
  // The menu lies unseen over its own caption, which is only as wide as the current choice.
  const [name, caption] = [h("span", { class: "name" }), h("span", { "aria-hidden": "true" })];
  const face = h("span", { class: "face" }, caption, icon("down"), select);
  return {
    element: h("label", { class: "control menu" }, name, face),
    update(value, { overridden, choices: renamed }, language) {
      const say = (phrase: Phrase) => plainText([phrase], language);
      const nameOf = (choice: string) => renamed?.[choice] ?? choices[choice] ?? "";
      showPhrase(name, label, language);
      patchAttribute(select, "aria-label", say(label));
      const names = Object.keys({ ...choices, ...renamed });
      if (names.join() !== items.map((item) => item.value).join()) {
        items = names.map((value) => h("option", { value }));
        select.replaceChildren(placeholder, ...items);
      }
      for (const item of items) {
        showPhrase(item, verbatim(say(nameOf(item.value))), language);
        // Safari shows hidden options, but at least refuses disabled ones.
        const hidden = renamed?.[item.value] === null;
        patch(item, { hidden, disabled: hidden });
      }
      patch(placeholder, { textContent: overridden?.[language] ?? "" });
      patch(select, { value: overridden ? "" : String(value) });
      showPhrase(caption, overridden ?? nameOf(String(value)), language);
    },
  };
}

export function buttons(
  label: Phrase,
  choices: Readonly<Record<string, Phrase>>,
  choose: (name: string) => void,
): Widget {
  const names = Object.keys(choices);
  const items = names.map((name) => button("", () => choose(name)));
  const group = h("span", { class: "segments", role: "group" }, ...items);
  const name = h("span", { class: "name" });
  return {
    element: h("span", { class: "control choices" }, name, group),
    update(value, { choices: renamed }, language) {
      showPhrase(name, label, language);
      patchAttribute(group, "aria-label", plainText([label], language));
      items.forEach((item, i) => {
        showPhrase(item, renamed?.[names[i]] ?? choices[names[i]], language);
        setHidden(item, renamed?.[names[i]] === null);
        patchAttribute(item, "aria-pressed", names[i] === value);
      });
    },
  };
}

export function checkbox(label: Phrase, set: (on: boolean) => void): Widget {
  const [input, name] = [h("input", { type: "checkbox" }), h("span")];
  input.addEventListener("change", () => set(input.checked));
  return {
    element: h("label", { class: "control switch" }, input, name),
    update(value, _, language) {
      input.checked = value === true;
      showPhrase(name, label, language);
    },
  };
}

let nextList = 0;

function textField(label: Phrase, listener: WidgetListener): Widget {
  const list = h("datalist", { id: `suggestions-${++nextList}` });
  const input = h("input", {
    type: "text",
    list: list.id,
    autocomplete: "off",
    spellcheck: "false",
  });
  input.addEventListener("change", () => listener.setText(input.value));
  const name = h("span", { class: "name" });
  let listed = "";
  let shown: unknown;
  return {
    element: h("label", { class: "control field" }, name, input, list),
    update(value, { suggestions = [], placeholder }, language) {
      showPhrase(name, label, language);
      patch(input, { placeholder: placeholder?.[language] ?? "" });
      // A playing demo must not wipe what is being typed.
      if (value !== shown || !input.matches(":focus")) patch(input, { value: String(value) });
      shown = value;
      if (suggestions.join() === listed) return;
      listed = suggestions.join();
      list.replaceChildren(...suggestions.map((text) => h("option", { value: text })));
    },
  };
}

function textBox(label: Phrase, listener: WidgetListener): Widget {
  const box = h("textarea", { rows: 2, autocapitalize: "off", spellcheck: "false" });
  const name = h("span", { class: "name" });
  let pause: ReturnType<typeof setTimeout> | undefined;
  let [shown, sent]: unknown[] = [];
  const send = () => {
    clearTimeout(pause);
    if (box.value === sent) return;
    sent = box.value;
    listener.setText(box.value);
  };
  box.addEventListener("change", send);
  box.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(send, 500);
  });
  return {
    element: h("label", { class: "control lines" }, name, box),
    update(value, _, language, dragging) {
      showPhrase(name, label, language);
      // Growing under a drag would push the picture away from the pointer.
      box.style.cssText = dragging ? `width:${box.offsetWidth}px;height:${box.offsetHeight}px` : "";
      // Only a change from elsewhere may replace what was typed.
      if (value !== shown && value !== sent) sent = box.value = String(value);
      shown = value;
    },
  };
}

function seedField(label: Phrase, listener: WidgetListener): Widget {
  const field = textField(label, listener);
  const roll = button(
    "plain",
    () => listener.set(Math.floor(Math.random() * 10_000)),
    icon("dice"),
  );
  return {
    element: h("span", { class: "control seed" }, field.element, roll),
    update(value, tweak, language) {
      field.update(value, tweak, language);
      nameControl(roll, strings.newSeed[language]);
    },
  };
}
