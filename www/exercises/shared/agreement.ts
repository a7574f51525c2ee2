import { max, rollup, sum } from "d3-array";

/** Of the points in the first `groups` true groups, the share that are the majority in their cluster. */
export function agreement(truth: ArrayLike<number>, clusters: ArrayLike<number>, groups: number) {
  const rows = Array.from(truth, (_, i) => i).filter((i) => truth[i] < groups);
  const counts = rollup(
    rows,
    ({ length }) => length,
    (i) => clusters[i],
    (i) => truth[i],
  );
  return sum(counts.values(), (byGroup) => max(byGroup.values())) / rows.length;
}
