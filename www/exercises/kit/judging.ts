// From a declaration and a seed to a variant, and from a demo's scenes to a verdict. No DOM.
import type { Engine } from "../../engine/client.ts";
import type { Demo, SceneBasics } from "../../shell/demo.ts";
import { applyText, presetSettings, type Settings } from "../../shell/settings.ts";
import { fill } from "../../text/phrase.ts";
import type { Challenge, Numeric, Prediction, Variant } from "./index.ts";
import { slipsStandApart } from "./marking.ts";
import { randomFrom } from "./random.ts";

const ATTEMPTS = 499;

const tampered = {
  en: "You have changed something that this challenge holds fixed ({{name}}). Start again.",
  zh: "你改动了本题规定不变的内容（{{name}}），请重新开始。",
};

export async function variantOf(exercise: Numeric, seed: number, engine: Engine): Promise<Variant> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const random = await randomFrom(engine, (seed * ATTEMPTS + attempt) % 2 ** 32);
    const variant = await exercise.draw(random, engine);
    if (variant?.fields.every(slipsStandApart)) return variant;
  }
  throw new Error(`“${exercise.title.en}” found no usable numbers for the seed ${seed}`);
}

export function hasVariants({ start, change }: Prediction): boolean {
  return typeof start === "function" || typeof change === "function";
}

/** Where the demo waits, and what changes when it runs. */
export async function caseOf(exercise: Prediction, seed: number, engine: Engine) {
  const random = await randomFrom(engine, seed);
  const [start, change] = [exercise.start, exercise.change ?? ""].map((phrase) =>
    typeof phrase === "string" ? phrase : phrase(random),
  );
  return { start, change };
}

export function questionOf({ question }: Prediction, options: Settings["options"]) {
  return typeof question === "function" ? question(options) : question;
}

export function lastStepOf({ until }: Prediction, changed: SceneBasics): number {
  return typeof until === "function" ? until(changed) : until === "end" ? Infinity : until;
}

/** The names of the choices that the run bears out. */
export function rightChoices({ choices }: Prediction, after: SceneBasics, before: SceneBasics) {
  return Object.keys(choices).filter((name) => choices[name].holds(after, before));
}

/** Where phrases such as `preset=rings&step=end`, one after another, lead from the defaults. */
export function settingsAfter(demo: Demo, ...phrases: string[]): Settings {
  const textsOf = (phrase: string) =>
    new Map([...new URLSearchParams(phrase)].map(([k, v]) => [k === "step" ? "start-step" : k, v]));
  return phrases.reduce(
    (from, phrase) => applyText(demo, from, textsOf(phrase)),
    presetSettings(demo),
  );
}

export function fixedOptions({ free }: Challenge, demo: Demo): string[] {
  // The tool in hand changes nothing until it is used.
  return Object.keys(demo.options).filter((key) => !free.includes(key) && key !== "tool");
}

export function judgeChallenge(
  exercise: Challenge,
  demo: Demo,
  scene: SceneBasics,
  options: Settings["options"],
) {
  const start = settingsAfter(demo, exercise.start).options;
  const changed = fixedOptions(exercise, demo).find(
    (key) => demo.options[key].format(options[key]) !== demo.options[key].format(start[key]),
  );
  if (!changed) return exercise.judge(scene, options);
  const name = [demo.options[changed].label];
  return { met: false, says: fill(tampered, { name }) };
}
