// Data with many features, seen on a plane.
import { drawBars } from "../../plot/bars.ts";
import { percent, subscript } from "../../plot/format.ts";
import { drawFrame, extent } from "../../plot/frame.ts";
import { drawHeatMap } from "../../plot/heatmap.ts";
import { drawLegend, drawScatter } from "../../plot/marks.ts";
import { clamp, inset, type Pen } from "../../plot/pen.ts";
import type { Text, View } from "../../shell/kit.ts";
import { classKeys, withoutUnit } from "../shared/columns.ts";
import { columnOf } from "../shared/flat.ts";
import { drawLoadingArrows } from "./arrows.ts";
import { keptShare } from "./narrate.ts";
import type { Options } from "./options.ts";
import { hasOneComponent, leadingFeature, type MapScene } from "./scene.ts";
import { strings } from "./strings.ts";

type MapView = View<Options, MapScene>;

/** A longer name loses its middle, since names that differ often do so only at the end. */
const LONGEST_NAME = 20;
/** With more classes than this, a legend would crowd out the map. */
const MOST_KEYS = 12;

function featureName({ scene, say }: MapView, feature: number): string {
  const letters = [...withoutUnit(say(scene.points.columns[feature]))];
  return letters.length > LONGEST_NAME
    ? [...letters.slice(0, LONGEST_NAME - 7), "…", ...letters.slice(-6)].join("")
    : letters.join("");
}

export function drawMap(pen: Pen, view: MapView): void {
  const { state, points, views, listed } = view.scene;
  const keys = classKeys(pen, view, points);
  const legend = drawLegend(
    pen,
    keys.length > MOST_KEYS ? [] : keys,
    [view.narrow ? 0 : 48, 0],
    pen.box.width,
  );
  const values = view.mix(({ state }) => state.scores.values);
  const [x, y] = [0, 1].map((j) => {
    const feature = featureName(view, leadingFeature(state, j));
    const name =
      state.phase === "select"
        ? view.say(strings.centered, { feature })
        : view.say(strings.score, { j: subscript(j + 1) });
    return {
      range: extent(columnOf(values, j), 0.08),
      label: `${name} · ${percent(state.ratios[j])}`,
    };
  });
  const frame = drawFrame(pen, { x, y, equal: true, box: inset(pen.box, legend, 0, 0, 0) });
  const [growth] = Array.from(view.mix(({ state }) => [state.phase === "loadings" ? 1 : 0]));
  drawScatter(
    frame,
    { values, cols: 2 },
    {
      labels: points.labels,
      color: points.labels ? undefined : pen.theme.negative,
      alpha: 0.85 - 0.4 * growth,
    },
  );
  if (growth === 0 || views.extracted.ratios[0] === 0) return;
  const { cols: d } = views.extracted.directions;
  const mixed = view.mix(({ views }) => views.extracted.directions.values);
  const arrows = listed.map((f, row) => ({
    name: featureName(view, f),
    dx: mixed[f],
    dy: hasOneComponent(views) ? 0 : -mixed[d + f],
    chosen: view.highlight === row,
  }));
  drawLoadingArrows(frame, arrows, growth);
}

export function drawLoadings(pen: Pen, view: MapView): void {
  const { listed, state } = view.scene;
  const d = listed.length;
  const w = view.mix(({ state }) => state.directions.values);
  const values = listed.flatMap((f) => [w[f], w[state.directions.cols + f]]);
  const rowLabels = listed.map((f) => featureName(view, f));
  const box = { ...pen.box, height: Math.min(pen.box.height, 17 + 40 * d) };
  const cell = drawHeatMap(
    pen,
    { values, cols: 2 },
    { box, limit: 1, rowLabels, columnLabels: ["w₁", "w₂"] },
  );
  const { x, y, width, height } = cell(0, 0);
  if (view.highlight !== null && view.highlight < d) {
    const row = { ...cell(view.highlight, 0), width: 2 * width - 1 };
    pen.rect(row, { stroke: pen.theme.accent, width: 2 }, 2);
  }
  pen.area({
    id: "loadings",
    box: { x: 0, y, width: x + 2 * width, height: d * height },
    label: view.say(strings.loadingsLabel),
    nudge: height,
    hover: (move) =>
      view.setHighlight(move && clamp(Math.floor((move.at[1] - y) / height), 0, d - 1)),
  });
}

export function drawShares(pen: Pen, { scene: { views, state }, say }: MapView): void {
  const bar = (name: Text, { ratios }: typeof views.selected, current: boolean) => ({
    label: say(name),
    value: ratios[0] + ratios[1],
    text: keptShare({ ratios }),
    color: pen.theme.negative,
    faint: !current,
  });
  const selects = state.phase === "select";
  const bars = [
    bar(strings.features, views.selected, selects),
    bar(strings.components, views.extracted, !selects),
  ];
  drawBars(pen, bars, { range: [0, 1] });
}
