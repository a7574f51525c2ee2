// A dendrogram. With n leaves, nodes 0 to n − 1 are the leaves, and merge t makes node n + t.
import type { Frame } from "./frame.ts";
import type { Paint, Point } from "./pen.ts";

export interface Merge {
  children: readonly [number, number];
  height: number;
  size: number;
}

/** From SciPy's four columns. */
export function readMerges(rows: ArrayLike<number>): Merge[] {
  return Array.from({ length: rows.length / 4 }, (_, t) => ({
    children: [rows[4 * t], rows[4 * t + 1]],
    height: rows[4 * t + 2],
    size: rows[4 * t + 3],
  }));
}

/** Each node's x and height, one row a node. The leaves stand at 0, 1, 2, … in the order given. */
export function placeNodes(merges: readonly Merge[], leaves: ArrayLike<number>): Float64Array {
  const n = leaves.length;
  const places = new Float64Array(2 * (n + merges.length));
  for (let x = 0; x < n; x++) places[2 * leaves[x]] = x;
  merges.forEach(({ children: [a, b], height }, t) => {
    places.set([(places[2 * a] + places[2 * b]) / 2, height], 2 * (n + t));
  });
  return places;
}

/** Draws each merge as a bracket over its two children, the highest first. */
export function drawTree(
  frame: Frame,
  merges: readonly Merge[],
  places: ArrayLike<number>,
  paint: (t: number) => Paint,
): void {
  const n = places.length / 2 - merges.length;
  for (let t = merges.length - 1; t >= 0; t--) {
    const [a, b] = merges[t].children.map((child) => frame.row(places, child));
    const top = frame.row(places, n + t)[1];
    const corners: Point[] = [a, [a[0], top], [b[0], top], b];
    frame.pen.line(corners, paint(t));
  }
}

export function sizeOf(merges: readonly Merge[], cluster: number): number {
  return merges[cluster - merges.length - 1]?.size ?? 1;
}

/** The larger side of a merge keeps its colour, so that K clusters have the first K colours. */
export function inheritColors(merges: readonly Merge[]): Int32Array {
  const n = merges.length + 1;
  const colors = new Int32Array(2 * n - 1);
  for (let t = n - 2; t >= 0; t--) {
    const [large, small] = merges[t].children.toSorted(
      (a, b) => sizeOf(merges, b) - sizeOf(merges, a),
    );
    colors[large] = colors[n + t];
    colors[small] = n - 1 - t;
  }
  return colors;
}
