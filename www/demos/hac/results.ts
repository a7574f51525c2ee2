import type { Sheet } from "../../shell/kit.ts";
import { counting, pointColumns } from "../shared/sheets.ts";
import type { Scene } from "./scene.ts";

/** Point i is node i, and merge t makes node n + t, all counted from 1. */
export function results({ points, tree, merges, n, state }: Scene): Sheet[] {
  const numbers = new Map([...new Set(tree.holders)].map((cluster, k) => [cluster, k]));
  const labels = tree.holders.map((cluster) => numbers.get(cluster) ?? 0);
  return [
    { name: "points", samples: true, columns: pointColumns(points, labels) },
    {
      name: "merges",
      columns: [
        counting("merge", merges.length),
        ["first node", merges.map(({ children }) => children[0] + 1)],
        ["second node", merges.map(({ children }) => children[1] + 1)],
        ["new node", merges.map((_, t) => n + t + 1)],
        ["height", merges.map(({ height }) => height)],
        ["size", merges.map(({ size }) => size)],
        ["below the cut", merges.map((_, t) => Number(t < state.step))],
      ],
    },
  ];
}
