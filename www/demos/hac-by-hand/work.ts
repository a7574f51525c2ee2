import { toRows } from "../../common/rows.ts";
import { readMerges } from "../../plot/tree.ts";
import { fill, type Phrase, verbatim } from "../../shell/kit.ts";
import type { Solution, Task } from "../shared/worksheet/define.ts";
import type { Grid, Page } from "../shared/worksheet/page.ts";
import { strings as common } from "../shared/worksheet/strings.ts";
import { equation, math } from "../shared/worksheet/writer.ts";
import {
  type Cluster,
  distanceOf,
  LETTERS,
  newRow,
  pointDistances,
  type Stage,
} from "./formulas.ts";
import type { Options } from "./index.ts";
import { strings } from "./strings.ts";

/** The clusters after `step` merges, in alphabetical order, and the distances between them. */
async function stageAt({ engine, points, options }: Task<Options>, step: number) {
  const tree = await engine.call("inspectTree", points, { linkage: options.linkage, step });
  const clusters = Array.from(tree.clusters, (id): Cluster => {
    const rows = points.flatMap((_, i) => (tree.holders[i] === id ? [i] : []));
    return { id, rows, name: rows.map((i) => LETTERS[i]).join("") };
  }).sort((a, b) => a.rows[0] - b.rows[0]);
  const table = toRows(tree.table, clusters.length);
  const place = ({ id }: Cluster) => tree.clusters.indexOf(id);
  const stage: Stage = { clusters, between: (a, b) => table[place(a)][place(b)] };
  return { ...stage, tree };
}

/** The lower triangle, which is all that anyone writes. */
function matrixOf(
  name: string,
  title: Phrase,
  { clusters, between }: Stage,
  marked: (a: Cluster, b: Cluster) => boolean,
): Grid {
  const columns = clusters.map((b, j) => ({
    name: b.name,
    head: verbatim(b.name),
    cells: clusters.map((a, i) => (i < j ? null : between(a, b))),
    marked: (i: number) => i > j && marked(clusters[i], b),
  }));
  const names = { name: "cluster", head: "$D$", cells: clusters.map(({ name }) => name) };
  return { name, title, columns: [names, ...columns] };
}

export async function work(task: Task<Options>): Promise<Solution> {
  const { engine, options, points, point, w } = task;
  const { linkage } = options;
  const { state, last } = await (await engine.open("Hac", points, { linkage })).at(task.step);
  const t = state.step;
  const [before, now] = [await stageAt(task, Math.max(0, t - 1)), await stageAt(task, t)];
  const merges = readMerges(now.tree.merges);
  const merge = merges[Math.max(0, t - 1)];
  const pair = before.clusters.filter(({ id }) => merge?.children.includes(id));
  const isPair = (a: Cluster, b: Cluster) => pair.includes(a) && pair.includes(b);
  const names = [...LETTERS.slice(0, points.length)];

  const groups = now.clusters.filter(({ rows }) => rows.length > 1);
  const always: Pick<Page, "next" | "picture"> = {
    next: strings.merge,
    picture: {
      names,
      labels: points.map((_, i) => groups.findIndex(({ rows }) => rows.includes(i))),
      tree: { merges, leaves: now.tree.leaves, made: t },
    },
  };
  const heights = merges.map(({ height }) => height);
  const solved = (page: Omit<Page, "next" | "picture">): Solution => ({
    state,
    last,
    page: { ...always, ...page },
    recipe:
      merge && ((inputs) => ({ method: "hac", ...inputs, linkage, heights, k: points.length - t })),
  });

  if (t === 0) {
    const items = names.map((name, i) => ({ name, value: i + 1 }));
    const columns = [
      { name: "point", head: common.point, cells: names },
      { name: "x", head: "$x$", cells: points },
    ];
    return solved({
      narration: merge ? fill(strings.started, { n: points.length }) : strings.alone,
      choosers: [{ option: "point", label: common.point, items, current: point + 1 }],
      workings: [pointDistances(task, now)],
      grids: [
        matrixOf("distances", strings.between, before, isPair),
        { name: "points", title: common.asRead, columns, ofPoints: true },
      ],
    });
  }

  const [a, b] = pair;
  const least = before.between(a, b);
  const isTied = before.clusters.some((x, i) =>
    before.clusters
      .slice(0, i)
      .some((y) => !isPair(x, y) && w.number(before.between(x, y)) === w.number(least)),
  );
  const height = equation(fill("$h_{{t}}$", { t }), [[distanceOf(a, b)]], math(w.number(least)));
  const nearest = {
    title: strings.height,
    formulas: ["$\\displaystyle h = \\min_{A \\ne B} D(A, B)$"],
    lines: [{ ...height, note: isTied && strings.tie }],
  };
  const isNew = ({ id }: Cluster) => id === points.length + t - 1;
  const others = now.clusters.filter((cluster) => !isNew(cluster));
  const other = others.find(({ rows }) => rows.includes(point)) ?? others.at(0);
  const items = others.map(({ name, rows }) => ({ name, value: rows[0] + 1 }));
  const [joined] = now.clusters.filter(isNew);
  const history: Grid = {
    name: "merges",
    title: strings.merges,
    columns: [
      { name: "merge", head: "$t$", cells: heights.slice(0, t).map((_, i) => i + 1) },
      { name: "clusters", head: strings.merged, cells: mergedNames(names, merges).slice(0, t) },
      { name: "height", head: "$h_t$", cells: heights.slice(0, t) },
    ],
  };
  return solved({
    narration: fill(strings.joined, {
      t,
      a: a.name,
      b: b.name,
      h: w.number(least),
      left: now.clusters.length,
    }),
    choosers: other && [
      { option: "point", label: strings.other, items, current: other.rows[0] + 1 },
    ],
    workings: other
      ? [nearest, await newRow(task, before, now, { a, b, joined, other })]
      : [nearest],
    grids: [
      matrixOf("before", strings.before, before, isPair),
      ...(other ? [matrixOf("after", strings.after, now, (x, y) => isNew(x) || isNew(y))] : []),
      history,
    ],
  });
}

/** "a + b", "ab + c", … */
function mergedNames(leaves: string[], merges: ReturnType<typeof readMerges>): string[] {
  const names = [...leaves];
  return merges.map(({ children }) => {
    const sides = children.map((child) => names[child]).sort();
    names.push([...sides.join("")].sort().join(""));
    return sides.join(" + ");
  });
}
