import { codedError } from "../../../engine/error.ts";
import type { Prediction } from "../../../exercises/kit/index.ts";
import {
  hasVariants,
  lastStepOf,
  questionOf,
  rightChoices,
  settingsAfter,
} from "../../../exercises/kit/judging.ts";
import { fill } from "../../../text/phrase.ts";
import type { Demo } from "../../demo.ts";
import { h, setUsable } from "../../dom.ts";
import type { UnlabeledDemo } from "../../element.ts";
import type { Paper } from "./paper.ts";
import { Stage } from "./stage.ts";
import { strings } from "./strings.ts";

/** A run is shown in at most this many moves, this many milliseconds apart, before its end. */
const [STEPS_SHOWN, PAUSE] = [8, 550];

export function setPrediction(
  paper: Paper,
  exercise: Prediction,
  demo: Demo,
  { start, change }: { start: string; change: string },
): void {
  const stage = new Stage(paper, exercise.demo, demo);
  stage.open(start, ["controls", "player", "narration"]);
  stage.element.inert = true;
  const question = h("p", { id: "asked" });
  paper.text(question, questionOf(exercise, settingsAfter(demo, start, change).options));
  paper.arrived = () => stage.demo.ready;

  const choices = Object.entries(exercise.choices).map(([name, { label }]) => {
    const radio = h("input", { type: "radio", name: "choice", value: name });
    const row = h("label", { class: "choice" }, radio, paper.text(h("span"), label));
    return { name, label, radio, row };
  });
  const reply = paper.reply();
  const explanation = h("p");
  let committed = false;
  const lock = (locked: boolean) => {
    committed = locked;
    setUsable(commitButton, !locked);
    for (const { radio } of choices) radio.disabled = locked;
  };

  const run = async () => {
    const before = await stage.showing();
    stage.hide(["controls", "player"]);
    stage.element.scrollIntoView({ block: "nearest" });
    stage.set(change);
    await playUntil(stage.demo, lastStepOf(exercise, (await stage.showing()).scene));
    return [await stage.showing(), before.scene] as const;
  };
  const commit = async () => {
    const chosen = choices.find(({ radio }) => radio.checked);
    if (committed) return;
    if (!chosen) return reply.say(strings.chooseFirst);
    lock(true);
    reply.say(strings.running);
    const [{ scene: after, options }, before] = await run().catch((thrown) => {
      lock(false);
      reply.say();
      throw thrown;
    });
    const [name] = rightChoices(exercise, after, before);
    const correct = name === chosen.name;
    chosen.row.dataset.tone = "wrong";
    for (const choice of choices) if (choice.name === name) choice.row.dataset.tone = "right";
    const outcome = fill(strings.outcome, { choice: [exercise.choices[name].label] });
    reply.say(correct ? strings.predicted : outcome, correct ? "right" : "wrong");
    paper.text(explanation, exercise.explain(after, before, options));
    stage.hide([]);
    stage.element.inert = false;
    explanation.scrollIntoView({ block: "nearest" });
    paper.report(correct);
  };
  const commitButton = paper.button(strings.commit, commit, "primary");
  const another = hasVariants(exercise) && paper.offerVariants(strings.anotherCase);

  paper.question.append(question);
  paper.answer.append(
    h("div", { role: "radiogroup", "aria-labelledby": "asked" }, ...choices.map(({ row }) => row)),
    h("div", { class: "actions" }, commitButton, another),
    reply.element,
    explanation,
  );
}

async function playUntil(demo: UnlabeledDemo, until: number): Promise<void> {
  const from = demo.state?.step ?? 0;
  const stride = Number.isFinite(until) ? Math.ceil((until - from) / STEPS_SHOWN) : 1;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (let shown = 0; !isStill && shown < STEPS_SHOWN && demo.isConnected; shown++) {
    if (!demo.state || demo.state.stop || demo.state.step >= until) break;
    await demo.seek(Math.min(until, demo.state.step + stride));
    await new Promise((resume) => setTimeout(resume, PAUSE));
  }
  // A demo that has been taken off the page has freed its run, and must not start another.
  if (!demo.isConnected) throw codedError("cancelled", "the exercise was removed");
  await demo.seek(until);
}
