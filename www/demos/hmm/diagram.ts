// The chain: a node for each state, and an arrow as thick as the chance of each move.
import { fixed } from "../../plot/format.ts";
import { drawCenter } from "../../plot/marks.ts";
import { clamp, type Pen, type Point } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import { onScreen, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

const NODE = 17;
const LOOP = 19;
const POINTS = 24;

const toward = ([x, y]: Point, angle: number, length: number): Point => [
  x + length * Math.cos(angle),
  y + length * Math.sin(angle),
];

/** A bow from one node to another, or a loop away from the middle. */
function route(from: Point, to: Point, outward: number, bow: number): Point[] {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const point = (u: number): Point => {
    if (from === to)
      return toward(
        toward(from, outward, NODE + 0.7 * LOOP),
        outward + Math.PI * (1 + 2 * u),
        LOOP,
      );
    const straight: Point = [from[0] + u * (to[0] - from[0]), from[1] + u * (to[1] - from[1])];
    return toward(straight, heading - Math.PI / 2, 4 * bow * u * (1 - u));
  };
  const isClear = (p: Point) =>
    [from, to].every(([x, y]) => Math.hypot(p[0] - x, p[1] - y) > NODE + 1);
  return Array.from({ length: 2 * POINTS + 1 }, (_, i) => point(i / (2 * POINTS))).filter(isClear);
}

export function drawChain(pen: Pen, { scene, say, mix, set }: View<Options, Scene>): void {
  const { k, state } = scene;
  const { width, height } = pen.box;
  const { ink, card, muted } = pen.theme;
  const turn = (c: number) =>
    Math.PI + (2 * Math.PI * c) / k + (k === 4 ? Math.PI / 4 : k === 3 ? -Math.PI / 6 : 0);
  const tallest = Math.max(...Array.from({ length: k }, (_, c) => Math.abs(Math.sin(turn(c)))));
  const widest = Math.max(...Array.from({ length: k }, (_, c) => Math.abs(Math.cos(turn(c)))));
  const [across, up] = [
    Math.min(120, width / 2 - 68) / widest,
    (height / 2 - 24) / Math.max(0.5, tallest),
  ];
  const lift = k === 3 ? up / 4 : 0;
  const nodes = Array.from(
    { length: k },
    (_, c): Point =>
      k === 1
        ? [width / 2, height / 2]
        : [
            width / 2 + across * Math.cos(turn(c)),
            height / 2 + lift + (k === 3 ? 1.3 : 1) * up * Math.sin(turn(c)),
          ],
  );

  const chances = mix(({ state }) => state.transitions);
  const labels = Array.from(chances, (chance, move): Point => {
    const [from, to] = [Math.floor(move / k), move % k];
    const outward = nodes[from][0] < width / 2 - 1 ? Math.PI : 0;
    const points = route(nodes[from], nodes[to], outward, k === 2 ? Math.min(38, height / 4) : 11);
    if (points.length < 4) return nodes[from];
    const [stroke, thickness] = [clusterColor(pen.theme, from), 1 + 5 * chance];
    const tip = points[points.length - 1];
    const neck = points.findLastIndex(
      ([x, y]) => Math.hypot(x - tip[0], y - tip[1]) >= 5 + 2.2 * thickness,
    );
    const isRare = chance < 0.005;
    pen.line(isRare ? points : points.slice(0, neck + 2), {
      stroke,
      width: thickness,
      dash: isRare ? [2, 4] : [],
    });
    if (!isRare && neck >= 0) pen.arrow(points[neck], tip, stroke, thickness);
    return points[Math.floor(points.length * (from === to || k === 2 ? 0.5 : 0.3))];
  });
  nodes.forEach((node, c) => {
    pen.circle(node, NODE, { fill: card, stroke: clusterColor(pen.theme, c), width: 2 });
    drawCenter(pen, c, node);
  });
  labels.forEach(([x, y], move) => {
    const chance = state.transitions[move];
    if (k > 2 && chance < 0.005) return;
    pen.rect({ x: x - 17, y: y - 9, width: 34, height: 18 }, { fill: card, stroke: muted }, 9);
    pen.text(fixed(chance), [x, y + 0.5], { align: "center", bold: true, size: 11.5, color: ink });
  });

  if (k === 1) return;
  pen.handles({
    id: "transitions",
    count: k * k,
    at: (move) => labels[move],
    label: (move) => say(strings.move, { from: Math.floor(move / k) + 1, to: (move % k) + 1 }),
    cursor: "ns-resize",
    drag({ index, at, from, first }) {
      set(
        (latest) => {
          const start = first || !latest.transitions.length ? onScreen(scene) : latest;
          const transitions = withChance(start.transitions, k, index, (from[1] - at[1]) / 100);
          return { states: start.states, transitions };
        },
        Math.min(1, state.step),
      );
    },
  });
}

/** Raises one move's chance, at the expense of the others from its state. */
function withChance(chances: readonly number[], k: number, move: number, rise: number): number[] {
  const [old, now] = [chances[move], clamp(chances[move] + rise, 0, 1)];
  return chances.map((chance, other) => {
    if (Math.floor(other / k) !== Math.floor(move / k)) return chance;
    const share = old < 1 ? chance / (1 - old) : 1 / (k - 1);
    return Number((other === move ? now : share * (1 - now)).toFixed(3));
  });
}
