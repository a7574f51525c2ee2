// Synthetic points on which a straight line of most variance is the wrong summary.
import type { Shape } from "../engine/generated/bindings.js";
import type { Text } from "../text/phrase.ts";
import { type DataSet, synthetic, typed } from "./data-set.ts";
import { arc, blob } from "./shapes.ts";

export const longClasses = synthetic(
  { en: "Two long classes", zh: "两个狭长的类" },
  {
    seed: 11,
    groups: [
      [80, blob(-0.9, 0.35, 1.6, 0.28, 32)],
      [80, blob(0.9, -0.35, 1.6, 0.28, 32)],
    ],
  },
);

const CLASS = [
  [2, 2],
  [-2, -2],
  [1, -1],
  [-1, 1],
];
const unlabelled = typed({ en: "Eight points", zh: "八个点" }, [
  ...CLASS,
  ...CLASS.map(([x, y]) => [x + 4, y]),
]);

export const eightPoints: DataSet = {
  ...unlabelled,
  load: async (engine) => ({
    ...(await unlabelled.load(engine)),
    labels: Int32Array.of(0, 0, 0, 0, 1, 1, 1, 1),
  }),
};

type Curve = [count: number, x: number, y: number, radius: number, from: number, to: number];

/** Arcs with one noisy point at each even step, so that chance leaves no gap for a kernel to find. */
function evenArcs(title: Text, curves: Curve[]): DataSet {
  const groups = curves.flatMap(([count, x, y, radius, from, to]) =>
    Array.from({ length: count }, (_, i): [number, Shape] => {
      const turn = from + ((to - from) * (i + 0.5)) / count;
      return [1, arc(x, y, radius, [turn, turn], 0.08)];
    }),
  );
  const labels = Int32Array.from(curves.flatMap(([count], k) => Array<number>(count).fill(k)));
  const set = synthetic(title, { seed: 15, groups });
  return { title, load: async (engine) => ({ ...(await set.load(engine)), labels }) };
}

export const evenRings = evenArcs({ en: "Rings", zh: "同心圆环" }, [
  [70, 0, 0, 0.9, 0, 1],
  [100, 0, 0, 2.8, 0, 1],
]);

export const evenMoons = evenArcs({ en: "Moons", zh: "双月" }, [
  [80, -1, -0.3, 2, 0, 0.5],
  [80, 1, 0.3, 2, 0.5, 1],
]);

export const arch = synthetic(
  { en: "Arch", zh: "拱形" },
  { seed: 12, groups: [[90, arc(0, -1.6, 3, [0.02, 0.48], 0.11)]] },
);

export const wave = synthetic(
  { en: "Wave", zh: "波浪" },
  {
    seed: 13,
    groups: [
      [45, arc(-1.5, 0, 1.5, [0, 0.5], 0.08)],
      [45, arc(1.5, 0, 1.5, [0.5, 1], 0.08)],
    ],
  },
);

export const loop = synthetic(
  { en: "Closed loop", zh: "闭合圆环" },
  { seed: 14, groups: [[90, arc(0, 0, 2, [0, 1], 0.07)]] },
);
