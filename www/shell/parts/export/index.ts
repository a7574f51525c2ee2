// The export pane: one line for each kind of file.
import type { Phrase } from "../../../text/phrase.ts";
import { addressOf } from "../../chunks.ts";
import type { Bench, Pane } from "../../context.ts";
import { button, h } from "../../dom.ts";
import type { Use } from "../../driver.ts";
import { SAVED_EXTENSION } from "../../own.ts";
import { asProblem } from "../../problem.ts";
import { rich } from "../../rich.ts";
import { adoptStyles } from "../../sheets.ts";
import css from "../../styles/pane.css";
import { resultsCsv, resultsJson, traceCsv, traceJson } from "./numbers.ts";
import type { Job, Output } from "./output.ts";
import { picture } from "./picture.ts";
import { scripts } from "./scripts.ts";
import { strings } from "./strings.ts";
import tablesCss from "./tables.css";
import { Tables } from "./tables.ts";
import { offlinePage, savedFile } from "./whole.ts";

type Maker = (job: Job) => Promise<Output[]>;
type Line = "figure" | "results" | "trace" | "python" | "saved" | "offline";

export function createPane(parent: HTMLElement, bench: Bench): Pane {
  const pane = h("div", { class: "pane export" });
  const others = h("div", { class: "line others", role: "status", hidden: "" });
  const picker = h("input", { type: "file", accept: SAVED_EXTENSION, hidden: "" });
  picker.addEventListener("change", () => {
    bench.bring([...(picker.files ?? [])]);
    picker.value = "";
  });
  const tables = new Tables(bench, () => showTables(false));
  const tableButton = button("", () => showTables(true));
  parent.append(pane, tables.element);
  adoptStyles(parent, css);
  adoptStyles(parent, tablesCss);
  const say = (phrase: Phrase) => rich(phrase, bench.look().language);

  async function attempt(work: (job: Job) => Promise<void>): Promise<void> {
    try {
      const { showing, keys } = await bench.current();
      const [[, name]] = keys;
      await bench.aside(showing, (use) => work({ bench, name, showing, keys, use }));
    } catch (thrown) {
      if (asProblem(thrown).code !== "cancelled") bench.fail(thrown);
    }
  }

  /** Browsers ask before a second download, so further files wait for a click of their own. */
  async function offer(make: Maker, job: Job, line: Element): Promise<void> {
    const [first, ...rest] = await make(job);
    const buttons = rest.map((output) =>
      button("", () => attempt(({ use }) => download(output, use)), output.name),
    );
    others.replaceChildren(
      h("span", {}, ...say(first ? strings.others : strings.nothing)),
      ...buttons,
    );
    others.hidden = !!first && rest.length === 0;
    line.after(others);
    if (first) await download(first, job.use);
  }

  function line(kind: Line, ...makers: [Phrase, Maker][]): HTMLElement {
    const about = h("p", { class: "note" }, ...say(strings[`${kind}About`]));
    const [title] = say(strings[kind]);
    const element = h("div", { class: "line" }, h("div", {}, title, about));
    for (const [label, make] of makers) {
      const press = button("", () => attempt((job) => offer(make, job, element)), ...say(label));
      press.setAttribute("aria-label", `${title.textContent}: ${press.textContent}`);
      element.append(press);
    }
    return element;
  }

  /** The tables take the pane's place, and leave the player and the narration free. */
  function showTables(shown: boolean): void {
    [pane.hidden, tables.element.hidden] = [shown, !shown];
    parent.classList.toggle("wide", shown);
    update();
    (shown ? tables : tableButton).focus();
  }

  function update(): void {
    if (pane.hidden) tables.update();
    const { language } = bench.look();
    if (pane.dataset.language === language) return;
    pane.dataset.language = language;
    const saved = line("saved", [strings.save, savedFile]);
    saved.append(
      button("", () => picker.click(), ...say(strings.open)),
      picker,
    );
    const results = line("results", ["CSV", resultsCsv], ["JSON", resultsJson]);
    tableButton.textContent = strings.table[language];
    tableButton.setAttribute(
      "aria-label",
      `${strings.results[language]}: ${strings.table[language]}`,
    );
    results.children[0].after(tableButton);
    const credits = { href: addressOf(`${language}/credits.html`), target: "_blank" };
    pane.replaceChildren(
      line("figure", ["PNG", picture]),
      results,
      line("trace", ["CSV", traceCsv], ["JSON", traceJson]),
      ...(bench.demo.recipes ? [line("python", [".py", scripts])] : []),
      saved,
      line("offline", ["HTML", offlinePage]),
      h(
        "p",
        { class: "note" },
        ...say(strings.private),
        " ",
        h("a", credits, ...say(strings.credits)),
      ),
    );
  }

  return { update };
}

async function download({ name, write }: Output, use: Use): Promise<void> {
  const address = URL.createObjectURL(await write(use));
  h("a", { href: address, download: name }).click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
