/** A flat matrix as rows, which is how options and the engine's starts take it. */
export function toRows(values: ArrayLike<number>, cols = 2): number[][] {
  const flat = Array.from(values);
  return Array.from({ length: flat.length / cols }, (_, i) => flat.slice(i * cols, (i + 1) * cols));
}
