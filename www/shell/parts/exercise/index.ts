// Reads an exercise element's attributes, loads what they name, and sets it out.
import { Session } from "../../../engine/client.ts";
import type { Exercises } from "../../../exercises/kit/index.ts";
import { caseOf, variantOf } from "../../../exercises/kit/judging.ts";
import { fill } from "../../../text/phrase.ts";
import { type EngineChunks, loadChunk, manifest } from "../../chunks.ts";
import { nameOf } from "../../link.ts";
import { loadDemo, loadEngine } from "../../loader.ts";
import { seed as seedOption } from "../../options.ts";
import { problem } from "../../problem.ts";
import { badValue } from "../../settings.ts";
import { setChallenge } from "./challenge.ts";
import { setNumeric } from "./numeric.ts";
import { Paper } from "./paper.ts";
import { setPrediction } from "./prediction.ts";
import { strings } from "./strings.ts";

/** Written by the build: where each exercise's chapter is, and its engine. */
export type ExerciseIndex = Record<string, EngineChunks & { chunk: string }>;

export async function open(element: HTMLElement): Promise<Paper> {
  const name = nameOf(element);
  const index = await loadChunk<ExerciseIndex>(manifest.exercises);
  if (!Object.hasOwn(index, name)) {
    const known = Object.keys(index).join(", ");
    throw problem(
      "unknown-exercise",
      fill(name ? strings.unknown : strings.noName, { name, known }),
    );
  }
  const seed = seedOf(element);
  const [chapter, backend] = await Promise.all([
    loadChunk<{ default: Exercises }>(index[name].chunk),
    loadEngine(index[name]),
  ]);
  const exercise = chapter.default[name];
  const paper = new Paper(element, { name, kind: exercise.kind, seed }, exercise.title);
  const session = new Session(backend);
  try {
    if (exercise.kind === "numeric") {
      setNumeric(paper, await session.use((engine) => variantOf(exercise, seed, engine)));
    } else if (exercise.kind === "prediction") {
      const drawn = await session.use((engine) => caseOf(exercise, seed, engine));
      setPrediction(paper, exercise, (await loadDemo(exercise.demo)).demo, drawn);
    } else {
      setChallenge(paper, exercise, (await loadDemo(exercise.demo)).demo);
    }
  } finally {
    session.close();
  }
  return paper;
}

function seedOf(element: HTMLElement): number {
  const [option, text] = [seedOption({}), element.getAttribute("seed") ?? "1"];
  const seed = option.parse(text);
  if (seed === undefined) throw badValue("seed", text, option.expected);
  return seed;
}
