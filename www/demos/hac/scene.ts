import { inheritColors, type Merge, placeNodes, readMerges } from "../../plot/tree.ts";
import type { Input } from "../../shell/kit.ts";
import { engineFor } from "../shared/any-points.ts";
import { loadPoints } from "../shared/points.ts";
import { type Options, sources } from "./options.ts";

/** More than this, and the table's numbers would not fit: with letters, and without. */
const [MOST_ROWS, FEW_ROWS] = [10, 6];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export async function compute({ options, step, engine }: Input<Options>) {
  const { source, linkage } = options;
  const points = await loadPoints(engine, sources[source], options);
  const n = points.data.values.length / 2;
  const host = engineFor(engine, n);
  const run = await host.open("Hac", points.data, { linkage });
  const { state } = await run.at(step);
  const isLettered = n <= LETTERS.length;
  const backwards = isLettered ? outOfOrder(readMerges((await run.end()).merges)) : [];
  const flipped = [...backwards, ...options.flipped].filter(
    (t) => backwards.includes(t) !== options.flipped.includes(t),
  );
  const mostRows = isLettered ? MOST_ROWS : FEW_ROWS;
  const after = (step: number) =>
    host.call("inspectTree", points.data, { linkage, step, flipped, mostRows });
  const tree = await after(state.step);
  // One cluster has no table, so the last one stays. Leaves are compared in the first.
  const tableStep =
    options.neighbors && n <= MOST_ROWS ? 0 : Math.max(0, Math.min(state.step, n - 2));
  const { clusters, table } = await after(tableStep);

  const merges = readMerges(tree.merges);
  const latest: Merge | undefined = merges[state.step - 1];
  const next: Merge | undefined = merges[state.step];
  const ceiling = 1.14 * (merges.at(-1)?.height || 1);
  const [low, high] = [latest?.height ?? 0, next?.height ?? ceiling];
  const isCutByHand = options.cut !== null && options.cut >= low && options.cut <= high;
  const widest = tree.gaps.indexOf(Math.max(...tree.gaps));
  return {
    state,
    last: n - 1,
    points,
    n,
    tree,
    table: { step: tableStep, clusters, values: table },
    merges,
    latest,
    next,
    places: placeNodes(merges, tree.leaves),
    colors: inheritColors(merges),
    letters: isLettered ? spell(merges) : null,
    ceiling,
    cut: isCutByHand ? (options.cut ?? low) : (low + high) / 2,
    isCutByHand,
    neighbors: { leaves: [tree.leaves[widest], tree.leaves[widest + 1]], gap: tree.gaps[widest] },
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;

/** The joints to turn so that the leaves come as near to alphabetical order as the tree allows. */
function outOfOrder(merges: readonly Merge[]): number[] {
  const names = spell(merges);
  return merges.flatMap(({ children: [a, b] }, t) => (names[a] > names[b] ? [t] : []));
}

/** Names each cluster by the letters of its points. */
function spell(merges: readonly Merge[]): string[] {
  const names = [...LETTERS.slice(0, merges.length + 1)];
  for (const {
    children: [a, b],
  } of merges)
    names.push([...names[a], ...names[b]].sort().join(""));
  return names;
}

/** A cluster's colour and shape. A lone point has none, until it is one of only a few clusters. */
export function labelOf({ n, colors, state, letters }: Scene, cluster: number): number {
  return cluster < n && n - state.step > (letters ? 3 : MOST_ROWS) ? -1 : colors[cluster];
}
