import { toRows } from "../../common/rows.ts";
import { fill, walkThrough } from "../../shell/kit.ts";
import type { Solution, Task } from "../shared/worksheet/define.ts";
import { shapesOf } from "../shared/worksheet/gaussian.ts";
import {
  MOST_CLUSTERS,
  mistakeIn,
  readDdof,
  reading,
  readRows,
} from "../shared/worksheet/given.ts";
import { parseList } from "../shared/worksheet/parse.ts";
import type { Options } from "./index.ts";
import { stages } from "./stages.ts";
import { moves, narration, strings } from "./strings.ts";

function readEpsilon(typed: string): number {
  const numbers = reading(strings.epsilon, () => parseList(typed));
  if (numbers.length === 1 && numbers[0] > 0) return numbers[0];
  throw mistakeIn(strings.epsilon, strings.onePositive);
}

export async function work(task: Task<Options>): Promise<Solution> {
  const { engine, options, points, w } = task;
  const [n, d] = [points.length, points[0].length];
  const ddof = readDdof(options.ddof, points);
  const probes = readRows(strings.probes, options.probes, { cols: d, most: MOST_CLUSTERS });
  const epsilon = readEpsilon(options.epsilon);
  const probe = Math.min(options.point, probes.length) - 1;

  const moments = await engine.call(
    "workedMoments",
    points,
    points.map(() => 1),
    ddof,
  );
  const run = await engine.open("GaussianDetector", points, {
    covariance: options.covariance,
    ddof,
  });
  const fit = await run.end();
  const [mean, covariance] = [[...(fit.mean ?? [])], toRows(fit.covariance ?? [], d)];
  const model = { weights: [1], means: [mean], covariances: [covariance] };
  const densities = await engine.call("workedDensities", probes, model);
  const factors = [];
  for (const [j, center] of mean.entries()) {
    const marginal = { weights: [1], means: [[center]], covariances: [[[covariance[j][j]]]] };
    const column = probes.map((row) => [row[j]]);
    factors.push((await engine.call("workedDensities", column, marginal)).totals);
  }
  const flagged = Array.from(densities.totals, (p) => p < epsilon);

  const { state, last } = walkThrough(task.step, [
    "start",
    "mean",
    "covariance",
    "density",
    "verdict",
  ]);
  const from = <Value>(step: number, value: Value) => (state.step >= step ? value : null);
  const notices = from(2, fit.notices) ?? [];
  const isFloored = notices.length > 0;
  const shared = {
    ...state,
    notices,
    mean: from(1, fit.mean),
    covariance: from(2, fit.covariance),
    densities: from(3, densities.totals),
    flagged: from(4, flagged),
  };
  const told = fill(narration[state.phase], {
    n,
    mean: w.point(mean),
    divisor: n - ddof,
    i: probe + 1,
    p: w.fine(densities.totals[probe]),
    epsilon: w.fine(epsilon),
    flagged: flagged.filter(Boolean).length,
    count: probes.length,
  });
  const perFeature = options.covariance === "diagonal" || d === 1;
  const given = { probes, probe, epsilon, ddof, d, perFeature };
  const found = { moments, covariance, densities, factors, flagged, isFloored };
  return {
    state: shared,
    last,
    page: {
      ...stages[state.phase]({ ...task, ...given, ...found }),
      narration: isFloored ? [told, strings.singular] : told,
      next: moves[state.phase],
      picture: {
        ...(state.step >= 2 && (await shapesOf(engine, model, [...points, ...probes]))),
        probes: { rows: probes, option: "probes" },
        links:
          state.step === 1 ? points.map((point) => ({ from: point, to: mean, dashed: true })) : [],
      },
    },
  };
}
