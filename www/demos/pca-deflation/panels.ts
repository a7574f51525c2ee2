import { drawColumn } from "../../plot/bars.ts";
import { drawNow } from "../../plot/curve.ts";
import { fixed, percent, short, subscript } from "../../plot/format.ts";
import { drawFrame, extent } from "../../plot/frame.ts";
import { drawHeatMap } from "../../plot/heatmap.ts";
import { drawScatter } from "../../plot/marks.ts";
import type { Pen } from "../../plot/pen.ts";
import type { Panel } from "../../shell/kit.ts";
import { commonPower, powerText } from "../shared/powers.ts";
import { sameData, steady } from "../shared/steady.ts";
import { type CloudView, componentColor, drawCloud, edgeOn, pointColor } from "./cloud.ts";
import type { Options } from "./options.ts";
import { type Scene, tidy, varianceLeft } from "./scene.ts";
import { strings } from "./strings.ts";

export function shareLeft(scene: Scene): string {
  return percent(varianceLeft(scene) / (scene.state.totalVariance || 1));
}

const inUnits = (value: number, power: number) => fixed(value / 10 ** power);

/** The eigenvalues that are left keep their places, and the zeros go where the found ones stood. */
function inPlace({ left, found }: Scene): number[] {
  return [0, 1, 2].map((j) => left.spectrum[(j + 3 - found.length) % 3]);
}

function drawSpectrum(pen: Pen, view: CloudView): void {
  const { scene, previous } = view;
  const { mix } = steady(view, sameData);
  const { whole, state, found } = scene;
  const power = commonPower(whole.spectrum);
  const frame = drawFrame(pen, {
    x: { range: [0.5, 3.5], ticks: [1, 2, 3], format: (j) => `λ${subscript(j)}` },
    y: {
      range: [0, 1.2 * whole.spectrum[0] || 1],
      format: (tick) => short(tick / 10 ** power),
      label: powerText(power),
    },
  });
  Array.from(mix(inPlace)).forEach((value, j) => {
    const [span, color] = [[j + 0.65, j + 1.35] as const, componentColor(pen.theme, j)];
    const outline = drawColumn(frame, span, whole.spectrum[j], { stroke: color, dash: [3, 3] });
    if (j >= found.length || tidy(scene, value) > 0)
      drawColumn(frame, span, value, { fill: color, alpha: 0.7 });
    const type = { align: "center", color: pen.theme.ink, halo: true } as const;
    pen.text(inUnits(value, power), [frame.x(j + 1), outline.y - 13], type);
  });
  const { search } = state;
  if (search && previous.found.length === found.length)
    drawNow(frame, found.length + 1, mix(({ state }) => [(state.search ?? search).variance])[0]);
}

export const panels: Record<string, Panel<Options, Scene>> = {
  cloud: { label: strings.cloud, draw: drawCloud },

  spectrum: {
    label: strings.spectrum,
    content: ({ scene }) => [{ stat: strings.left, value: shareLeft(scene) }],
    draw: drawSpectrum,
  },

  covariance: {
    title: ({ scene }) => [strings.covariance, powerText(commonPower(scene.whole.spectrum))],
    draw(pen, view) {
      const { scene } = view;
      const values = steady(view, sameData).mix(({ state }) => state.covariance);
      const format = (value: number) => inUnits(value, commonPower(scene.whole.spectrum));
      drawHeatMap(
        pen,
        { values, cols: 3 },
        { limit: 0.7 * scene.whole.spectrum[0], largestCell: 64, format },
      );
    },
  },

  map: {
    title: strings.map,
    draw(pen, { scene }) {
      if (!scene.sheet) return;
      const { scores } = scene.sheet.map;
      const range = extent(scores.values, 0.04);
      const [x, y] = ["z₁", "z₂"].map((label) => ({ range, label, ticks: [] }));
      const frame = drawFrame(pen, { x, y, equal: true });
      drawScatter(frame, scores, { color: pointColor(pen.theme, scene) });
    },
  },

  tools: {
    content: ({ scene, set }) => [
      { buttons: [{ label: strings.edgeOn, press: () => set(edgeOn(scene)) }] },
    ],
  },
};
