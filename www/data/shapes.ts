// Synthetic points in the plane.
import type { Shape } from "../engine/generated/bindings.js";
import { synthetic, typed } from "./data-set.ts";

/** A Gaussian cloud with deviations `long` and `wide`, its long axis turned by `degrees`. */
export function blob(x: number, y: number, long: number, wide = long, degrees = 0): Shape {
  // Rounded, because browsers differ in the last digit of a sine.
  const [cos, sin] = [Math.cos, Math.sin].map((f) =>
    Number(f((degrees * Math.PI) / 180).toFixed(4)),
  );
  return {
    blob: {
      center: [x, y],
      spread: [
        [long * cos, -wide * sin],
        [long * sin, wide * cos],
      ],
    },
  };
}

export function arc(
  x: number,
  y: number,
  radius: number,
  turns: [number, number],
  noise: number,
): Shape {
  return { arc: { center: [x, y], radius, turns, noise } };
}

export const blobs = synthetic(
  { en: "Five blobs", zh: "五个点团" },
  {
    seed: 1,
    groups: [
      [50, blob(-3.4, 1.9, 0.5)],
      [50, blob(-3, -1.9, 0.5)],
      [50, blob(0.3, 0.1, 0.5)],
      [50, blob(3.3, 2.4, 0.5)],
      [50, blob(3.5, -1.9, 0.5)],
    ],
  },
);

export const threeBlobs = synthetic(
  { en: "Three blobs", zh: "三个点团" },
  {
    seed: 2,
    groups: [
      [60, blob(-2, -1, 0.65)],
      [60, blob(2, -1, 0.65)],
      [60, blob(0, 1.9, 0.65)],
    ],
  },
);

export const unequal = synthetic(
  { en: "Unequal sizes", zh: "大小悬殊" },
  {
    seed: 3,
    groups: [
      [260, blob(0, -0.6, 1.15)],
      [30, blob(-2.7, 2.5, 0.28)],
      [30, blob(2.7, 2.5, 0.28)],
    ],
  },
);

export const stripes = synthetic(
  { en: "Long stripes", zh: "细长条带" },
  {
    seed: 4,
    groups: [
      [90, blob(-0.8, 1.4, 1.7, 0.22, 30)],
      [90, blob(0, 0, 1.7, 0.22, 30)],
      [90, blob(0.8, -1.4, 1.7, 0.22, 30)],
    ],
  },
);

export const rings = synthetic(
  { en: "Rings", zh: "同心圆环" },
  {
    seed: 5,
    groups: [
      [100, arc(0, 0, 1, [0, 1], 0.11)],
      [220, arc(0, 0, 2.8, [0, 1], 0.11)],
    ],
  },
);

export const moons = synthetic(
  { en: "Moons", zh: "双月" },
  {
    seed: 6,
    groups: [
      [120, arc(-1, -0.4, 2, [0, 0.5], 0.13)],
      [120, arc(1, 0.4, 2, [0.5, 1], 0.13)],
    ],
  },
);

export const uniform = synthetic(
  { en: "No clusters", zh: "均匀散布" },
  { seed: 7, groups: [[300, { box: { low: [-3, -2.4], high: [3, 2.4] } }]] },
);

export const rectangle = typed({ en: "Rectangle", zh: "矩形四角" }, [
  [0, 0],
  [0, 1],
  [4, 0],
  [4, 1],
]);

export const fivePoints = typed(
  { en: "Five points", zh: "五个点" },
  [0, 2, 4, 10, 12].map((x) => [x, 0]),
);

export const blank = typed({ en: "Blank: paint your own", zh: "空白：自己画" }, [], 2);
