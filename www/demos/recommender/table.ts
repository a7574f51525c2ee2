// The small table filled in two ways, and its people and films in the plane of the factors.
import { fixed, short } from "../../plot/format.ts";
import { drawFrame, extent } from "../../plot/frame.ts";
import { signedColor } from "../../plot/heatmap.ts";
import { largestMagnitude } from "../../plot/image.ts";
import { clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { cellHandles, clip, drawGrid } from "../shared/grid.ts";
import type { Options } from "./options.ts";
import type { TableScene } from "./scene.ts";
import { strings } from "./strings.ts";

type TableView = View<Options, TableScene>;

/** The table for working by hand gets a second decimal. */
export function guess({ count }: TableScene, value: number | null): string {
  return value !== null && Math.abs(value) >= 100
    ? short(value, 2)
    : fixed(value, count <= 4 ? 2 : 1);
}

/** Known cells show their ratings, and blanks show one method's guesses. */
export function drawRatings(pen: Pen, view: TableView, method: "factors" | "zeroFilled"): void {
  const { scene, options, say, set, mix, highlight, setHighlight } = view;
  const { theme } = pen;
  const { people } = scene;
  const films = scene.films.map((film) => say(film));
  const cells = scene.cells.flat();
  const guesses = mix((scene) => scene[method].table.values);
  const isOwn = options.source === "own";
  const [low, high] = isOwn ? extent(cells) : [1, 5];
  const cellAt = drawGrid(pen, pen.box, people, films);

  cells.forEach((stars, at) => {
    const isBlank = Number.isNaN(stars);
    const value = isBlank ? guesses[at] : stars;
    const share = clamp((2 * (value - low)) / (high - low) - 1, -1.3, 1.3);
    const box = inset(cellAt(at), 1.5);
    const fill = signedColor(theme, 0.5 * share);
    pen.rect(
      box,
      isBlank ? { fill, stroke: theme.ink, dash: [3, 2] } : { fill, stroke: theme.grid },
      4,
    );
    if (at === highlight) pen.rect(box, { stroke: theme.accent, width: 2.5 }, 4);
    pen.text(
      isBlank ? guess(scene, value) : short(value, 3),
      [box.x + box.width / 2, box.y + box.height / 2 + 0.5],
      {
        align: "center",
        color: theme.ink,
        size: Math.min(13, box.height),
        bold: isBlank,
        maxWidth: box.width - 2,
      },
    );
  });

  const place = (at: number) => [Math.floor(at / films.length), at % films.length];
  pen.handles({
    id: "cells",
    count: cells.length,
    ...cellHandles(cellAt),
    label(at) {
      const [u, j] = place(at);
      const stars = Number.isNaN(cells[at]) ? strings.blank : short(cells[at]);
      return say(strings.cell, { person: people[u], film: films[j], stars });
    },
    hover: (move) => setHighlight(move?.index ?? null),
    click({ index }) {
      const [row, column] = place(index).map((i) => i + 1);
      set(({ edits }) => {
        const edit = edits.findLast(([u, j]) => u === row && j === column);
        const others = edits.filter(([u, j]) => u !== row || j !== column);
        // The reader's own values have no stars to go through, so they are hidden and shown again.
        if (isOwn) return { edits: edit ? others : [...others, [row, column, 0]] };
        const stars = edit?.[2] ?? (cells[index] || 0);
        return { edits: [...others, [row, column, (Math.round(stars) + 1) % 6]] };
      });
    },
  });
}

export function drawTastes(pen: Pen, { scene, say, mix, highlight }: TableView): void {
  const { theme } = pen;
  const { k, people, films } = scene;
  const p = mix(({ state }) => state.model.userFactors);
  const q = mix(({ state }) => state.model.itemFactors);
  // The axes follow the factors, which start so small that they would lie in one heap.
  const reach = 1.25 * Math.max(0.05, largestMagnitude(p), largestMagnitude(q));
  const frame = drawFrame(pen, {
    x: { range: [-reach, reach], label: say(strings.factor, { j: 1 }) },
    y: {
      range: [-reach, reach],
      ...(k > 1 ? { label: say(strings.factor, { j: 2 }) } : { ticks: [] }),
    },
    equal: true,
  });
  // With one factor there is no second axis, so each film and each person gets a line of its own.
  const level = (line: number) => reach * (1 - (2 * line + 1) / (films.length + people.length));
  const span = (factors: ArrayLike<number>, i: number, line: number): [Point, Point] => [
    frame.at(0, k > 1 ? 0 : level(line)),
    frame.at(factors[i * k], k > 1 ? factors[i * k + 1] : level(line)),
  ];
  const [person, film] =
    highlight === null
      ? [-1, -1]
      : [Math.floor(highlight / films.length), highlight % films.length];

  // Labels that would collide are pushed apart.
  const dots = people.map((_, u) => span(p, u, films.length + u)[1]);
  const taken: Point[] = [];
  films.forEach((name, j) => {
    const [origin, tip] = span(q, j, j);
    const color = j === film ? theme.accent : theme.positive;
    pen.arrow(origin, tip, color, j === film ? 3 : 1.5);
    const side = tip[0] < origin[0] ? -1 : 1;
    const down = tip[1] < origin[1] ? -1 : 1;
    let at: Point = [tip[0] + 12 * side, tip[1] + (k > 1 ? 6 * down : 0)];
    const collides = ([x, y]: Point) => Math.abs(x - at[0]) < 40 && Math.abs(y - at[1]) < 13;
    const text = clip(pen, say(name), 70);
    const half = pen.measure(text, { bold: true }) / 2;
    const covers = ([x, y]: Point) =>
      Math.abs(x - at[0] - side * half) < half + 8 && Math.abs(y - at[1]) < 14;
    while (k > 1 && (taken.some(collides) || dots.some(covers))) at = [at[0], at[1] + 2 * down];
    taken.push(at);
    const type = { color, halo: true, bold: true, align: side < 0 ? "right" : "left" } as const;
    pen.text(text, at, type);
  });
  people.forEach((name, u) => {
    const [origin, at] = span(p, u, films.length + u);
    if (u === person) pen.line([origin, at], { stroke: theme.accent, width: 2 });
    else if (k === 1) pen.line([origin, at], { stroke: theme.negative });
    pen.circle(at, 8, { fill: u === person ? theme.accent : theme.negative, stroke: theme.card });
    pen.text([...name].slice(0, 2).join(""), [at[0], at[1] + 0.5], {
      align: "center",
      color: theme.card,
      size: 11,
      bold: true,
      maxWidth: 13,
    });
  });
}
