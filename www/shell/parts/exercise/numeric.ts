import type { Field, Variant } from "../../../exercises/kit/index.ts";
import { gridOf, type Mark, mark } from "../../../exercises/kit/marking.ts";
import { fill, type Phrase } from "../../../text/phrase.ts";
import { showBlocks } from "../../blocks.ts";
import type { Block } from "../../demo.ts";
import { h } from "../../dom.ts";
import type { Paper } from "./paper.ts";
import { strings, verdicts } from "./strings.ts";

export function setNumeric(paper: Paper, { question, fields, solution }: Variant): void {
  const written = (content: readonly Block[]) => {
    const blocks = h("div", { class: "blocks" });
    paper.paint(blocks, ({ language }) => showBlocks(blocks, content, language));
    return blocks;
  };
  const entries = fields.map((field, i) => entryFor(paper, field, `field-${i}`));
  const worked = h("div", { class: "worked", hidden: "" }, written(solution));
  let revealed = false;

  const check = () => {
    const marks = entries.map((entry) => entry.check());
    if (marks.every(({ verdict }) => verdict === "blank" || verdict === "unreadable")) return;
    const slips = marks.flatMap((mark) => (mark.verdict === "slip" ? [mark.slip.name] : []));
    paper.report(
      marks.every(({ verdict }) => verdict === "right"),
      { slips, revealed },
    );
  };
  const reveal = paper.button(strings.worked, () => {
    revealed = true;
    worked.hidden = !worked.hidden;
    reveal.setAttribute("aria-expanded", String(!worked.hidden));
    worked.scrollIntoView({ block: "nearest" });
  });
  reveal.setAttribute("aria-expanded", "false");

  // No form: a sandboxed frame refuses to submit one.
  paper.answer.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) check();
  });
  paper.question.append(written(question));
  paper.answer.append(
    ...entries.map(({ element }) => element),
    paper.text(h("p", { class: "quiet" }), strings.howToType),
    h(
      "div",
      { class: "actions" },
      paper.button(strings.check, check, "primary"),
      reveal,
      paper.offerVariants(strings.newNumbers),
    ),
  );
  paper.body.classList.add("numeric");
  paper.body.append(worked);
}

function entryFor(paper: Paper, field: Field, id: string) {
  const shape = gridOf(field.answer);
  const label = paper.text(h("span", { id }), field.label);
  const headings = (field.columns ?? []).map((name) => paper.text(h("span"), name));
  const boxes = shape.map((row) =>
    row.map(() => h("input", { type: "text", autocomplete: "off", spellcheck: "false" })),
  );
  paper.paint(boxes, () => {
    for (const [i, row] of boxes.entries()) {
      for (const [j, box] of row.entries()) {
        const column = headings[j]?.textContent ?? (row.length > 1 && j + 1);
        const parts = [label.textContent, shape.length > 1 && i + 1, column];
        box.setAttribute("aria-label", parts.filter(Boolean).join(", "));
      }
    }
  });
  const grid = h("div", { class: "boxes" }, ...headings, ...boxes.flat());
  grid.style.setProperty("--columns", String(shape[0].length));
  const reply = paper.reply();
  grid.addEventListener("input", () => reply.say());

  const check = () => {
    const result = mark(
      field,
      boxes.map((row) => row.map(({ value }) => value)),
    );
    const { verdict } = result;
    const isUnjudged = verdict === "blank" || verdict === "unreadable" || verdict === "rough";
    reply.say(wordsFor(result), isUnjudged ? "neutral" : verdict === "right" ? verdict : "wrong");
    return result;
  };
  const group = { class: "entry", role: "group", "aria-labelledby": id };
  return { element: h("div", group, label, grid, reply.element), check };
}

function wordsFor(mark: Mark): Phrase {
  if (mark.verdict === "slip") return [strings.notYet, mark.slip.says];
  if (mark.verdict === "unreadable") return fill(verdicts.unreadable, { text: mark.text });
  return verdicts[mark.verdict];
}
