import { toRows } from "../../common/rows.ts";
import { subscript } from "../../plot/format.ts";
import { fill, walkThrough } from "../../shell/kit.ts";
import type { Solution, Task } from "../shared/worksheet/define.ts";
import { readDdof } from "../shared/worksheet/given.ts";
import type { Options } from "./index.ts";
import { stages } from "./stages.ts";
import { moves, narration } from "./strings.ts";

const LATER = [
  "mean",
  "covariance",
  "eigenvalues",
  "eigenvectors",
  "scores",
  "reconstruction",
] as const;

export async function work(task: Task<Options>): Promise<Solution> {
  const { engine, options, points, w } = task;
  const [n, d] = [points.length, points[0].length];
  const ddof = readDdof(options.ddof, points);
  const moments = await engine.call(
    "workedMoments",
    points,
    points.map(() => 1),
    ddof,
  );
  const pca = await engine.call("workedPca", points, ddof);
  const { state, last } = walkThrough(task.step, ["start", ...LATER]);
  const { eigenvalues, ratios, components, scores, meanError } = pca;
  const [mean, directions] = [[...moments.mean], toRows(components, d)];
  const from = <Value>(phase: (typeof LATER)[number], value: Value) =>
    state.step > LATER.indexOf(phase) ? value : null;

  const shared = {
    ...state,
    mean: from("mean", moments.mean),
    covariance: from("covariance", moments.covariance),
    eigenvalues: from("eigenvalues", eigenvalues),
    components: from("eigenvectors", components),
    scores: from("scores", scores),
    error: from("reconstruction", meanError),
  };
  const arrows = directions.map((along, j) => ({
    from: mean,
    along,
    name: `w${subscript(j + 1)}`,
  }));
  const drops = toRows(pca.rebuilt, d).map((to, i) => ({ from: points[i], to, cluster: 1 }));
  const spokes = points.map((point) => ({ from: point, to: mean, dashed: true }));
  const kept = Math.min(n, d);
  return {
    state: shared,
    last,
    page: {
      ...stages[state.phase]({ ...task, moments, pca, directions, ddof, d }),
      narration: fill(narration[state.phase], {
        n,
        d,
        mean: w.point(mean),
        divisor: n - ddof,
        first: w.number(eigenvalues[0]),
        trace: w.number(pca.trace),
        w: w.point(directions[0]),
        lost: w.number(meanError),
      }),
      next: moves[LATER[Math.min(state.step, LATER.length - 1)]],
      picture: {
        arrows: from("eigenvectors", arrows) ?? [],
        links: from("scores", drops) ?? from("mean", spokes) ?? [],
      },
    },
    recipe: (inputs) => ({
      method: "pca",
      ...inputs,
      standardize: false,
      ddof,
      eigenvalues: eigenvalues.slice(0, kept),
      ratios: ratios.slice(0, kept),
      components: components.slice(0, kept * d),
    }),
  };
}
