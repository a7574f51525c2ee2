import { maxIndex, minIndex } from "d3-array";
import { toRows } from "../../common/rows.ts";
import { fixed, percent, subscript } from "../../plot/format.ts";
import { drawFrame, extent } from "../../plot/frame.ts";
import { drawHeatMap } from "../../plot/heatmap.ts";
import { drawLegend, drawMark, drawScatter } from "../../plot/marks.ts";
import { clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import { blend, type Theme } from "../../plot/theme.ts";
import { fill, type Panel, type View } from "../../shell/kit.ts";
import { drawScoreSliders, editScores, restoreScores } from "../shared/scores.ts";
import { drawLink } from "../shared/tiles.ts";
import type { Options } from "./options.ts";
import { type Scene, STATS } from "./scene.ts";
import { strings } from "./strings.ts";

type PokemonView = View<Options, Scene>;

const HIGHEST_STAT = 255;

/** The low end, middle and high end of the colour scale for the sum of the six stats. */
const TOTALS = [250, 450, 650];

function totalColor({ negative, neutral, positive }: Theme, total: number): string {
  const share = clamp((total - TOTALS[1]) / (TOTALS[2] - TOTALS[1]), -1, 1);
  return blend([neutral, share < 0 ? negative : positive], [1 - Math.abs(share), Math.abs(share)]);
}

const KEY_HEIGHT = 14;

function drawTotalsKey(pen: Pen, title: string): void {
  const keys = TOTALS.map((total) => ({
    label: String(total),
    color: totalColor(pen.theme, total),
    shape: 0,
  }));
  pen.text(title, [0, 8]);
  drawLegend(pen, keys, [pen.measure(title) + 8, 0], Infinity);
}

function drawCloud(pen: Pen, view: PokemonView): void {
  const { scene, options, say, set, highlight } = view;
  const { points, table, matches } = scene;
  const { theme } = pen;
  const shown = [options.across, options.up].map((name) => Number(name) - 1);
  const rows = [...table.names.keys()];
  const scores = shown.map((j) => rows.map((row) => points.values[STATS * row + j]));
  const [x, y] = shown.map((j, axis) => ({
    range: extent(scores[axis], 0.06),
    label: say(strings.axis, { j: subscript(j + 1), share: percent(scene.ratios[j], 0) }),
  }));
  const frame = drawFrame(pen, { x, y, equal: true, box: inset(pen.box, KEY_HEIGHT, 0, 0) });
  const pair = (scores: ArrayLike<number>, row = 0) => shown.map((j) => scores[STATS * row + j]);
  const place = (row: number) => frame.row(pair(points.values, row), 0);
  const name = (row: number, [left, top]: Point, bold = false) => {
    const text = say(table.names[row]);
    const half = pen.measure(text, { bold }) / 2 + 2;
    const at: Point = [
      clamp(left, frame.box.x + half, pen.box.width - half),
      top < 30 + KEY_HEIGHT ? top + 17 : top - 16,
    ];
    pen.text(text, at, {
      align: "center",
      halo: true,
      bold,
      color: bold ? theme.ink : theme.muted,
    });
  };

  pen.layer([frame.key, points, matches.length > 1], () => {
    const totals = toRows(table.data.values, STATS).map((stats) =>
      stats.reduce((sum, x) => sum + x),
    );
    drawScatter(
      frame,
      { values: rows.flatMap((row) => pair(points.values, row)), cols: 2 },
      matches.length > 1
        ? { alpha: 0.45 }
        : { color: (row) => totalColor(theme, totals[row]), radius: 2.4, alpha: 0.8 },
    );
  });
  for (const row of matches) drawMark(pen, 1, place(row), 3, { fill: theme.clusters[2] });
  if (matches.length > 1) {
    const count = say(strings.found, { count: matches.length });
    pen.text(count, [frame.box.x, 8], { color: theme.clusters[2], bold: true });
  } else drawTotalsKey(pen, say(strings.total));
  // The four outermost give the axes a meaning.
  const outermost = scores.flatMap((column) => [minIndex(column), maxIndex(column)]);
  for (const row of new Set(outermost)) {
    pen.circle(place(row), 3.5, { stroke: theme.ink });
    if (row !== scene.row) name(row, place(row));
  }

  const chosen = frame.row(pair(view.mix(({ scores }) => scores)), 0);
  frame.clipped(() => {
    pen.line([place(scene.row), chosen], { stroke: theme.ink, dash: [3, 3] });
    pen.circle(chosen, 7, { fill: theme.accent, stroke: theme.ink, width: 1.5 });
  });
  name(scene.row, chosen, true);
  if (highlight !== null && highlight !== scene.row) {
    pen.circle(place(highlight), 4.5, { stroke: theme.ink, width: 1.5 });
    name(highlight, place(highlight), true);
  }

  pen.handles({
    id: "pokemon",
    count: rows.length,
    radius: 10,
    at: place,
    label: (row) => say(table.names[row]),
    hover: (move) => view.setHighlight(move?.index ?? null),
    click: ({ index }) => set({ search: say(table.names[index]) }),
  });
  pen.handles({
    id: "chosen",
    count: 1,
    radius: 9,
    at: () => chosen,
    label: () => say(strings.point, { name: table.names[scene.row] }),
    drag: ({ at }) =>
      editScores(view, new Map(frame.invert(at).map((score, axis) => [shown[axis], score]))),
  });
}

function drawLoadings(pen: Pen, view: PokemonView): void {
  const { scene, options, say, set } = view;
  const { box, theme } = pen;
  const kept = Array.from({ length: options.components }, (_, j) => j);
  const room = box.width < 350 ? 66 : 92;
  const values = Array.from(scene.loadings).slice(0, STATS * kept.length);
  const cell = drawHeatMap(
    pen,
    { values, cols: STATS },
    {
      box: { ...box, width: box.width - room, height: box.height - 22 },
      limit: 0.7,
      // Without the leading zero, the numbers fit a small card.
      format: (loading) => fixed(loading).replace("0.", box.width < 350 ? "." : "0."),
      rowLabels: kept.map((j) => `w${subscript(j + 1)}`),
      columnLabels: scene.table.columns.map((column) => say(column)),
    },
  );
  const sliders = kept.map((j) => {
    const row = { ...cell(j, 0), width: STATS * cell(j, 0).width };
    if (j >= scene.state.step) pen.rect(row, { fill: theme.card, alpha: 0.4 });
    if (j === scene.state.step - 1) pen.rect(row, { stroke: theme.accent, width: 2 }, 2);
    const track = { ...row, x: box.width - room + 11, y: row.y + 5, width: room - 18 };
    const label = `z${subscript(j + 1)} = ${fixed(scene.scores[j])}`;
    pen.text(label, [track.x + track.width / 2, row.y + row.height / 2 - 8], {
      align: "center",
      size: 11,
    });
    return { component: j, track };
  });
  drawScoreSliders(pen, view, sliders);
  if (options.scores.length === 0) return;
  drawLink(pen, "restore", say(restoreScores), [box.width - 54, box.height - 10], () =>
    set({ scores: [] }),
  );
}

function drawStats(pen: Pen, { scene, say, mix }: PokemonView): void {
  const { box, theme } = pen;
  const [left, width, height] = [56, box.width - 56 - 88, box.height / STATS];
  const x = (stat: number) => left + (width * clamp(stat, 0, HIGHEST_STAT)) / HIGHEST_STAT;
  const rebuilt = mix(({ state }) => state.reconstruction);
  scene.table.columns.forEach((column, f) => {
    const [y, truth] = [height * (f + 0.5), scene.state.stats[f]];
    pen.text(say(column), [0, y]);
    pen.rect({ x: left, y: y - 6, width, height: 12 }, { fill: theme.wash }, 3);
    pen.rect(
      { x: left, y: y - 6, width: x(rebuilt[f]) - left, height: 12 },
      { fill: theme.accent },
      3,
    );
    pen.line(
      [
        [x(truth), y - 9],
        [x(truth), y + 9],
      ],
      { stroke: theme.ink, width: 2 },
    );
    const value = fixed(scene.state.reconstruction[f], 0);
    pen.text(value, [left + width + 30, y], { align: "right", bold: true, color: theme.ink });
    pen.text(say(strings.truth, { value: truth }), [left + width + 38, y], { maxWidth: 50 });
  });
}

export const panels: Record<string, Panel<Options, Scene>> = {
  cloud: { label: strings.scatter, draw: drawCloud, controls: ["across", "up"] },
  loadings: { title: strings.loadings, draw: drawLoadings },
  stats: {
    title: ({ scene }) =>
      fill(strings.stats, { name: scene.table.names[scene.row], k: scene.state.step }),
    draw: drawStats,
  },
};
