import { toRows } from "../../common/rows.ts";
import type { MixtureParameters } from "../../engine/generated/bindings.js";
import { fill, type Phrase, verbatim } from "../../shell/kit.ts";
import { nested } from "../shared/mixture.ts";
import { gmmRecipe } from "../shared/mixture-results.ts";
import { hasNotice } from "../shared/notices.ts";
import type { Solution, Task } from "../shared/worksheet/define.ts";
import { shapesOf } from "../shared/worksheet/gaussian.ts";
import { mistakeIn, readCenters, reading } from "../shared/worksheet/given.ts";
import { parseList } from "../shared/worksheet/parse.ts";
import type { Options } from "./index.ts";
import { steps } from "./steps.ts";
import { strings } from "./strings.ts";

function readStart({ options, points }: Task<Options>): MixtureParameters {
  const d = points[0].length;
  const means = readCenters(strings.means, options.means, points);
  const k = means.length;
  const weights = reading(strings.weights, () => parseList(options.weights));
  if (weights.length !== k) {
    throw mistakeIn(strings.weights, fill(strings.weightCount, { count: weights.length, k }));
  }
  const numbers = reading(strings.covariances, () => parseList(options.covariances));
  const count = numbers.length;
  if (count !== k && count !== k * d * d) {
    const cause = d === 1 ? strings.varianceCount : strings.matrixCount;
    throw mistakeIn(strings.covariances, fill(cause, { k, count }));
  }
  const flat = count === k * d * d ? numbers : numbers.flatMap((v) => [v, 0, 0, v]);
  return { weights, means, covariances: toRows(flat, d * d).map((matrix) => toRows(matrix, d)) };
}

/** Puts the engine's refusals in the words of the box that they are about. */
function blaming(causes: Record<string, [field: Phrase, cause: Phrase]>) {
  return (thrown: { code?: string }): never => {
    const known = causes[thrown.code ?? ""];
    throw known ? mistakeIn(...known) : thrown;
  };
}

export async function work(task: Task<Options>): Promise<Solution> {
  const { engine, options, points, w } = task;
  const init = readStart(task);
  const k = init.weights.length;
  const run = await engine.open("Gmm", points, { k, init }).catch(
    blaming({
      "bad-value": [strings.weights, strings.notShares],
      "bad-option": [strings.covariances, strings.notCovariance],
    }),
  );
  const { state, last } = await run.at(task.step);
  const mixture = nested(state);
  const densities = await engine
    .call("workedDensities", points, mixture)
    .catch(blaming({ "bad-option": [strings.covariances, strings.tooThin] }));

  const component = Math.min(options.cluster, k) - 1;
  const r = toRows(state.responsibilities ?? [], k);
  const isFloored = hasNotice(state, "covariance-floor");
  const known = { ...task, mixture, densities, component, r, logLikelihood: state.logLikelihood };
  const told = fill(state.phase === "start" ? strings.started : strings[state.phase], {
    n: points.length,
    k,
    round: Math.ceil(state.step / 2),
    l: w.number(state.logLikelihood),
  });
  const more =
    state.stop === "converged" ? [strings.converged] : isFloored ? [strings.floorActs] : [];
  return {
    state,
    last,
    page: {
      ...(await steps[state.phase](known)),
      narration: [told, ...more],
      next: state.phase === "e" ? strings.mStep : strings.eStep,
      picture: {
        ...(await shapesOf(engine, mixture, points)),
        labels: state.labels,
        centers: { rows: mixture.means, option: state.step < 2 ? "means" : undefined },
      },
    },
    recipe: ({ data, columns }, engine) =>
      gmmRecipe(engine, { data, columns: columns.map(verbatim) }, { k, init }),
  };
}
