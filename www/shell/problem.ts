import { describeError } from "../engine/error.ts";
import { fill } from "../text/phrase.ts";
import { type Problem, problem } from "../text/problem.ts";
import { engineProblems, otherProblem } from "./strings.ts";

export { type Problem, problem };

/** Anything that was thrown, worded for the reader. */
export function asProblem(thrown: unknown): Problem {
  if (thrown instanceof Error && "phrase" in thrown) return thrown as Problem;
  const { code, message } = describeError(thrown);
  if (code === "internal") console.error(thrown);
  return problem(code, fill(engineProblems[code] ?? otherProblem, { detail: message }));
}
