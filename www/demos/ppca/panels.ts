import { drawColumn } from "../../plot/bars.ts";
import { drawCurve, drawNow } from "../../plot/curve.ts";
import { fixed, short, subscript } from "../../plot/format.ts";
import { drawFrame, extent } from "../../plot/frame.ts";
import { drawGrip } from "../../plot/grip.ts";
import { drawHeatMap } from "../../plot/heatmap.ts";
import { drawLegend } from "../../plot/marks.ts";
import { clamp, inset, type Pen } from "../../plot/pen.ts";
import { fill, type Panel, type View } from "../../shell/kit.ts";
import { withoutUnit } from "../shared/columns.ts";
import { climbPanel } from "../shared/em.ts";
import { drawGuesses, drawTable } from "./blanks.ts";
import { NOISE, type Options } from "./options.ts";
import { drawPulls } from "./plane.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type PpcaView = View<Options, Scene>;

export const panels: Record<string, Panel<Options, Scene>> = {
  plane: { label: strings.plane, draw: drawPulls },
  loadings: {
    title: ({ scene: { state, k } }) => fill(strings.loadings, { active: state.active, k }),
    draw: drawLoadings,
    controls: ["prior"],
  },
  spectrum: {
    title: strings.spectrum,
    draw: drawSpectrum,
    controls: ["holdNoise"],
  },
  scores: { title: strings.scores, draw: drawScores },
  table: { title: strings.table, draw: drawTable },
  guesses: { title: strings.guesses, draw: drawGuesses },
  climb: climbPanel(),
};

function drawLoadings(pen: Pen, { scene, say, mix }: PpcaView): void {
  const { k, d, points } = scene;
  const w = mix(({ state }) => state.loadings);
  const values = Array.from({ length: d * k }, (_, at) => w[(at % k) * d + Math.floor(at / k)]);
  drawHeatMap(
    pen,
    { values, cols: k },
    {
      limit: 1.1 * Math.sqrt(scene.unit),
      rowLabels: points.columns.map((name) => withoutUnit(say(name)).slice(0, 17)),
      columnLabels: Array.from({ length: k }, (_, a) => `w${subscript(a + 1)}`),
      format: (value) => (Math.abs(value) < 1e-3 * Math.sqrt(scene.unit) ? "" : fixed(value, 1)),
    },
  );
}

/** The data's eigenvalues as outlines, and the model's as noise with signal on top. */
function drawSpectrum(pen: Pen, { scene, say, mix, set }: PpcaView): void {
  const { d, eigenvalues, unit } = scene;
  const { neutral, negative, ink } = pen.theme;
  const keys = [
    { label: say(strings.data), color: ink },
    { label: say(strings.signal), color: negative, shape: 1 },
    { label: say(strings.noise), color: neutral, shape: 1 },
  ];
  const top = drawLegend(pen, keys, [0, 0], pen.box.width);
  const high = 1.12 * Math.max(eigenvalues[0], unit);
  const frame = drawFrame(pen, {
    x: { range: [0.5, d + 0.5], ticks: "whole" },
    y: { range: [0, high] },
    box: inset(pen.box, top, 56, 0, 0),
  });
  const [spectrum, [noise]] = [
    mix(({ model }) => model.spectrum),
    Array.from(mix(({ state }) => [state.noise])),
  ];
  frame.clipped(() => {
    for (let j = 0; j < d; j++) {
      const span = [j + 0.6, j + 1.4] as const;
      const bar = drawColumn(frame, span, Math.min(spectrum[j], high), { fill: negative });
      const level = frame.y(Math.min(noise, high));
      const floor = { ...bar, y: level, height: frame.y(0) - level };
      pen.rect(floor, { fill: pen.theme.card });
      pen.rect(floor, { fill: neutral, alpha: 0.55 });
      drawColumn(frame, span, eigenvalues[j], { stroke: ink, width: 1.3 });
    }
  });
  const y = frame.y(Math.min(noise, high));
  drawGrip(pen, {
    id: "noise",
    at: [pen.box.width - 30, y],
    to: [frame.box.x, y],
    text: `σ² ${short(scene.state.noise, 2)}`,
    label: say(strings.level),
    drag(to) {
      const share = Number((frame.invert(to)[1] / unit).toPrecision(2));
      set({ holdNoise: true, noise: clamp(share, NOISE.min, NOISE.max), init: "pca" }, "end");
    },
  });
}

function drawScores(pen: Pen, { scene: { scores, k }, say, set }: PpcaView): void {
  if (!scores) return;
  const { training, heldOut } = scores;
  const { neutral, ink } = pen.theme;
  const keys = [
    { label: say(strings.training), color: neutral, dash: [4, 3] },
    { label: say(strings.heldOut), color: ink },
  ];
  const top = drawLegend(pen, keys, [0, 0], pen.box.width);
  const ks = Array.from(heldOut, (_, i) => i + 1);
  const frame = drawFrame(pen, {
    x: { range: [0.5, ks.length + 0.5], ticks: ks },
    y: { range: extent([...training, ...heldOut], 0.14) },
    box: inset(pen.box, top, 0, 0, 0),
  });
  drawCurve(frame, ks, training, { stroke: neutral, dash: [4, 3] });
  drawCurve(frame, ks, heldOut, { dots: 2.5 });
  const best = heldOut.indexOf(Math.max(...heldOut));
  pen.circle(frame.at(best + 1, heldOut[best]), 8, { stroke: ink });
  drawNow(frame, k, heldOut[k - 1]);
  pen.handles({
    id: "scores",
    count: ks.length,
    at: (i) => frame.at(i + 1, heldOut[i]),
    label: (i) => say(strings.score, { k: i + 1, value: fixed(heldOut[i]) }),
    click: ({ index }) => set({ k: index + 1 }),
  });
}
