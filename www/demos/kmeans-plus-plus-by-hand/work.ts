import type { WorkedSeeding } from "../../engine/generated/bindings.js";
import { fill, walkThrough } from "../../shell/kit.ts";
import type { Solution, Task } from "../shared/worksheet/define.ts";
import { mistakeIn, reading, readRows } from "../shared/worksheet/given.ts";
import {
  type GridColumn,
  numberedChooser,
  pointGrid,
  type Working,
} from "../shared/worksheet/page.ts";
import { parseList } from "../shared/worksheet/parse.ts";
import { strings as common } from "../shared/worksheet/strings.ts";
import { bracketed, COMMA, equation, fraction, joined, math } from "../shared/worksheet/writer.ts";
import type { Options } from "./index.ts";
import { strings } from "./strings.ts";

const NEAREST = "$\\displaystyle D(x_i)^2 = \\min_k \\|x_i - \\mu_k\\|^2$";
const CHANCE = "$P(x_i) = \\dfrac{D(x_i)^2}{\\sum_j D(x_j)^2}$";

function readPicks({ options: { picks, k }, points }: Task<Options>): number[] {
  const keys = points.map(String);
  const count = new Set(keys).size;
  if (k > count) throw mistakeIn(common.points, fill(strings.tooFewPoints, { k, count }));
  const refuse = (cause: Parameters<typeof mistakeIn>[1]) => {
    throw mistakeIn(strings.picks, cause);
  };
  const rows = /[(（]/.test(picks)
    ? readRows(strings.picks, picks, { cols: points[0].length }).map((row, t) =>
        keys.includes(String(row))
          ? keys.indexOf(String(row))
          : refuse(fill(strings.notAmong, { t: t + 1 })),
      )
    : reading(strings.picks, () => parseList(picks)).map((pick) =>
        points[pick - 1] ? pick - 1 : refuse(fill(strings.noSuchPoint, { pick, n: keys.length })),
      );
  const repeat = rows.find((row, t) => rows.slice(0, t).some((old) => keys[old] === keys[row]));
  if (repeat !== undefined) refuse(fill(strings.repeated, { i: repeat + 1 }));
  if (rows.length > k) refuse(fill(strings.tooManyPicks, { count: rows.length, k }));
  return rows;
}

export async function work(task: Task<Options>): Promise<Solution> {
  const { engine, options, points, point, w } = task;
  const { k, seed } = options;
  const all = await engine.call("workedSeeding", points, { k, seed, picks: readPicks(task) });
  const { state, last } = walkThrough(task.step, ["start", ...all.picks.map(() => "pick")]);
  const t = state.step;
  const picks = all.picks.slice(0, t);
  const { weights, total, probabilities, cumulative } = all.chances[t];
  const labels = points.map((_, i) =>
    picks.findIndex(({ distances }) => distances[i] === weights[i]),
  );

  const columns: GridColumn[] = picks.map(({ distances }, j) => ({
    name: `squared distance to centre ${j + 1}`,
    head: fill("$\\|x_i - \\mu_{{k}}\\|^2$", { k: j + 1 }),
    cells: [...distances],
    marked: (row) => labels[row] === j,
  }));
  const nearest = { name: "D^2", head: "$D(x_i)^2$", cells: [...weights], total };
  const chances: GridColumn[] = [
    { name: "probability", head: "$P(x_i)$", cells: [...probabilities], fine: true },
    { name: "cumulative", head: strings.running, cells: [...cumulative], fine: true },
  ];
  const shown = [...(t > 1 ? columns : []), ...(t > 0 ? [nearest] : []), ...(t < k ? chances : [])];

  const latest = picks.at(-1);
  const narration = latest
    ? [
        fill(latest.draw === null ? strings.given : strings.drawn, {
          t,
          i: latest.row + 1,
          p: w.fine(all.chances[t - 1].probabilities[latest.row]),
        }),
        fill(strings.total, { total: w.number(total) }),
      ]
    : fill(strings.started, { n: points.length });
  const centers = picks.map(({ row }) => points[row]);
  const chosen = Int32Array.from(picks, ({ row }) => row);
  const shared = { ...state, chosen, probabilities, squaredDistances: t ? weights : null };
  return {
    state: shared,
    last,
    page: {
      narration,
      next: fill(strings.pick, { t: t + 1 }),
      choosers: [numberedChooser("point", common.point, points.length, point)],
      workings: t ? [...drawOf(task, all, t), ...afterPick(task, all, t)] : [firstOf(task, all)],
      grids: [pointGrid(t < k ? strings.chances : strings.nearest, points, ...shown)],
      picture: {
        labels,
        centers: { rows: centers },
        links: t ? labels.map((j, i) => ({ from: points[i], to: centers[j], cluster: j })) : [],
      },
    },
  };
}

function firstOf({ point: i, points, w }: Task<Options>, { chances }: WorkedSeeding): Working {
  const left = fill("$P(x_{{i}})$", { i: i + 1 });
  const stage = [fraction("1", String(points.length))];
  const line = equation(left, [stage], math(w.fine(chances[0].probabilities[i])));
  return { title: strings.first, formulas: ["$P(x_i) = \\dfrac1n$"], lines: [line] };
}

/** Where the random number fell among the running sums of the step before. */
function drawOf(
  { points, w }: Task<Options>,
  { picks, chances }: WorkedSeeding,
  t: number,
): Working[] {
  const { row, draw } = picks[t - 1];
  if (draw === null) return [];
  const { cumulative } = chances[t - 1];
  const [low, u, high] = [cumulative[row - 1] ?? 0, draw, cumulative[row]].map((x) => w.fine(x));
  const pieces = [
    fill("$ {{low}} \\le {{u}} < {{high}}$", { low, u, high }),
    fill("$\\;\\Rightarrow\\; \\mu_{{t}} = x_{{i}}$", { t, i: row + 1 }),
  ];
  const rule = "$\\sum_{j < i} P(x_j) \\le u < \\sum_{j \\le i} P(x_j)$";
  return [
    {
      title: strings.draw,
      formulas: [rule],
      lines: [{ pieces, result: math(w.point(points[row])) }],
    },
  ];
}

function afterPick(task: Task<Options>, { picks, chances }: WorkedSeeding, t: number): Working[] {
  const { point: i, points, options, w } = task;
  const { weights, total, probabilities } = chances[t];
  const made = picks.slice(0, t);
  const lines = made.map(({ row, distances }, k) =>
    equation(
      fill("$\\|x_{{i}} - \\mu_{{k}}\\|^2$", { i: i + 1, k: k + 1 }),
      [w.squaredDistance(points[i], points[row])],
      math(w.number(distances[i])),
    ),
  );
  const rivals = joined(
    made.map(({ distances }) => math(w.number(distances[i]))),
    COMMA,
  );
  const stages = t > 1 ? [bracketed("$\\min($", rivals)] : [];
  lines.push(equation(fill("$D(x_{{i}})^2$", { i: i + 1 }), stages, math(w.number(weights[i]))));
  const nearest = { title: strings.nearest, formulas: [NEAREST], lines };

  const sum = (left: string) => equation(left, [w.sum(weights)], math(w.number(total)));
  if (t === options.k) {
    const formulas = ["$J = \\sum_j D(x_j)^2$"];
    return [nearest, { title: strings.distortion, formulas, lines: [sum("$J$")] }];
  }
  const share = [fraction(w.number(weights[i]), w.number(total))];
  const chance = equation(
    fill("$P(x_{{i}})$", { i: i + 1 }),
    [share],
    math(w.fine(probabilities[i])),
  );
  return [
    nearest,
    { title: strings.chance, formulas: [CHANCE], lines: [sum("$\\sum_j D(x_j)^2$"), chance] },
  ];
}
