import type { Challenge } from "../../../exercises/kit/index.ts";
import { fixedOptions, judgeChallenge } from "../../../exercises/kit/judging.ts";
import type { Demo } from "../../demo.ts";
import { h } from "../../dom.ts";
import { attributeOf } from "../../settings.ts";
import type { Paper } from "./paper.ts";
import { Stage } from "./stage.ts";
import { strings } from "./strings.ts";

export function setChallenge(paper: Paper, exercise: Challenge, demo: Demo): void {
  const stage = new Stage(paper, exercise.demo, demo);
  const reply = paper.reply();
  const hints = h("ol", { class: "hints", "aria-live": "polite" });
  let revealed = false;

  const restart = () => {
    stage.open(exercise.start, fixedOptions(exercise, demo).map(attributeOf));
    reply.say();
  };
  const judge = async () => {
    const { scene, options } = await stage.showing();
    return judgeChallenge(exercise, demo, scene, options);
  };
  const check = async () => {
    const { met, says } = await judge();
    reply.say([met ? strings.done : strings.notYet, says], met ? "right" : "wrong");
    paper.report(met, { revealed });
  };
  const solve = async () => {
    revealed = true;
    restart();
    await stage.demo.ready;
    stage.set(exercise.solution);
    reply.say([strings.oneWay, (await judge()).says]);
  };
  const help = paper.button(strings.hint, () => {
    const hint = exercise.hints[hints.children.length];
    if (!hint) return solve();
    hints.append(paper.text(h("li"), hint));
    if (hints.children.length === exercise.hints.length) paper.text(help, strings.showOneWay);
  });

  restart();
  paper.arrived = () => stage.demo.ready;
  paper.question.append(paper.text(h("p"), exercise.question));
  paper.answer.append(
    h(
      "div",
      { class: "actions" },
      paper.button(strings.check, check, "primary"),
      help,
      paper.button(strings.startAgain, restart),
    ),
    reply.element,
    hints,
  );
}
