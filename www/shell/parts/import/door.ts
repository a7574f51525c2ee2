// The ways in: drop, pick, paste and type.
import { spanText } from "../../../table/fit.ts";
import { MOST_FILE_BYTES } from "../../../table/limits.ts";
import type { Needs } from "../../../table/own.ts";
import { fill, type Language, type Phrase } from "../../../text/phrase.ts";
import { button, h, setUsable } from "../../dom.ts";
import { icon } from "../../icons.ts";
import { isField } from "../../input.ts";
import { rich } from "../../rich.ts";
import { doorStrings as strings } from "./strings.ts";

type Bring = (files: File[]) => void;

export function createDoor(needs: Needs, language: Language, bring: Bring) {
  const say = (phrase: Phrase) => rich(phrase, language);
  const isSet = needs.kind === "pictures" && needs.count[1] > 1;
  // No filter on tables: they come with any extension, and phones hide what they do not know.
  const picker = h("input", { type: "file", hidden: "" });
  if (needs.kind === "pictures") picker.accept = "image/*,.unlabeled";
  picker.multiple = isSet;
  picker.addEventListener("change", () => {
    bring([...(picker.files ?? [])]);
    picker.value = "";
  });
  const pick = button(
    "primary",
    () => picker.click(),
    ...say(isSet ? strings.pickSeveral : strings.pick),
  );
  const [heading, ...hints] = wordsFor(needs);
  const zone = h(
    "div",
    { class: "zone" },
    icon("export"),
    h("p", {}, h("b", {}, ...say(heading))),
    pick,
    h("p", { class: "note" }, ...hints.map((hint) => h("span", {}, ...say(hint)))),
  );
  const typing = needs.kind === "table" && typingBox(language, bring);
  return { element: h("div", { class: "door" }, zone, typing, picker), pick };
}

function wordsFor(needs: Needs): Phrase[] {
  if (needs.kind === "table") {
    const size = { columns: spanText(needs.columns), rows: needs.rows[1].toLocaleString("en") };
    const formats = fill(strings.tableFormats, { most: MOST_FILE_BYTES / 1e6 });
    return [strings.dropTable, formats, fill(strings.tableNeeds, size)];
  }
  const { width, height, count } = needs;
  const [least, most] = count;
  return most > 1
    ? [strings.dropPictures, strings.pictureFormats, fill(strings.setNeeds, { least, most })]
    : [strings.dropPicture, strings.pictureFormats, fill(strings.pictureNeeds, { width, height })];
}

function typingBox(language: Language, bring: Bring): HTMLElement {
  const text = h("textarea", { rows: 4, spellcheck: "false", wrap: "off" });
  text.placeholder = "x, y\n1.5, 2\n3, 4.2";
  const send = () => text.value.trim() && bring([new File([text.value], "")]);
  const read = button("", send, strings.read[language]);
  const update = () => setUsable(read, !!text.value.trim());
  text.addEventListener("input", update);
  update();
  return h("div", { class: "typing" }, h("label", {}, strings.paste[language], text), read);
}

/** Anywhere in the dialog. None of it reaches the card, which would open a second dialog. */
export function listenOn(dialog: HTMLElement, bring: Bring): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    dialog.addEventListener(type, (event) => {
      event.stopPropagation();
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      dialog.classList.toggle("dropping", type === "dragover");
      if (type === "drop") bring([...event.dataTransfer.files]);
    });
  }
  dialog.addEventListener("paste", (event) => {
    event.stopPropagation();
    const target = event.target as HTMLTextAreaElement;
    // Spreadsheets also put a picture of the cells on the clipboard.
    const cells = event.clipboardData?.getData("text/plain") ?? "";
    const isTable = /[\r\n]/.test(cells.trim()) || (!isField(target) && /^\s*[[{]/.test(cells));
    const files = isTable ? [new File([cells], "")] : [...(event.clipboardData?.files ?? [])];
    if (files.length === 0 || (target.matches("textarea") && target.value.trim())) return;
    event.preventDefault();
    bring(files);
  });
}
