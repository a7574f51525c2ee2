import { drawColumn } from "../../plot/bars.ts";
import { drawCurve, drawRule } from "../../plot/curve.ts";
import { fixed, percent } from "../../plot/format.ts";
import { drawFrame, Frame } from "../../plot/frame.ts";
import { drawLegend, drawMark, drawScatter } from "../../plot/marks.ts";
import { clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import type { Panel, View } from "../../shell/kit.ts";
import { DIRECTIONS, type Options } from "./options.ts";
import { MODELS, type Model, type Scene } from "./scene.ts";
import { names, strings } from "./strings.ts";

type OverfittingView = View<Options, Scene>;

const directions = Array.from({ length: DIRECTIONS }, (_, j) => j + 1);
const across = { range: [0.5, DIRECTIONS + 0.5], ticks: [1, 5, 10, 15, 20] } as const;
/** Errors beyond this are drawn at the top edge: least squares has no bound when n is near d. */
const HIGHEST_ERROR = 4;
const SPECTRUM_HEIGHT = 120;

function errorTick(error: number): string {
  return error < HIGHEST_ERROR ? fixed(error, 1) : `≥ ${HIGHEST_ERROR}`;
}

function isFaint({ state }: Scene, model: Model): boolean {
  return state.phase !== "start" && state.phase !== model;
}

function drawSweep(pen: Pen, view: OverfittingView): void {
  const { scene, options, say, set, mix } = view;
  const { experiment } = scene;
  const { theme } = pen;
  const keys = MODELS.map((model, m) => ({
    label: say(names[model]),
    color: theme.clusters[m],
    shape: m,
  }));
  const floor = { label: say(strings.floor), color: theme.muted, dash: [4, 3] };
  const legend = drawLegend(pen, [...keys, floor], [0, 0], pen.box.width);
  const errors = MODELS.map((model) =>
    Array.from(mix(({ experiment }) => experiment.trials.map((trial) => trial[model].test))),
  );
  const top = clamp(1.15 * Math.max(...errors.flat()), 2.5, HIGHEST_ERROR);
  const frame = drawFrame(pen, {
    x: { ...across, ticks: [] },
    y: { range: [0, top], label: say(strings.testError), format: errorTick },
    box: inset(pen.box, legend + 4, 0, SPECTRUM_HEIGHT),
    // For the spectrum's ticks, which share this margin.
    leastMargin: pen.measure("30%"),
  });
  const { box } = frame;
  const spectrum = new Frame(
    pen,
    { ...box, y: box.y + box.height + 34, height: SPECTRUM_HEIGHT - 68 },
    { ...across, label: say(strings.direction) },
    {
      range: [0, 0.32],
      ticks: [0, 0.3],
      label: say(strings.variance),
      format: (share) => percent(share, 0),
    },
  );
  const whole = { ...box, height: spectrum.box.y + spectrum.box.height - box.y };

  const cut = frame.x(experiment.k + 0.5);
  pen.rect(
    { ...whole, x: cut, width: box.x + box.width - cut },
    { fill: theme.neutral, alpha: 0.12 },
  );
  const keeps = say(strings.keeps, { k: experiment.k });
  if (cut - box.x > pen.measure(keeps) + 8)
    pen.text(keeps, [cut - 6, box.y + 13], { align: "right", halo: true });
  if (experiment.k < 0.7 * DIRECTIONS) pen.text(say(strings.drops), [cut + 6, box.y + 13]);
  spectrum.drawAxes(pen.box, "y");
  for (const j of directions) {
    const fill = j === options.signal ? theme.accent : theme.neutral;
    drawColumn(spectrum, [j - 0.45, j + 0.45], experiment.ratios[j - 1], { fill });
  }

  const x = frame.x(options.signal);
  pen.line(
    [
      [x, box.y + 22],
      [x, whole.y + whole.height],
    ],
    { stroke: theme.accent, width: 2 },
  );
  drawRule(frame, { y: experiment.floor });
  MODELS.forEach((model, m) => {
    const [color, alpha] = [theme.clusters[m], isFaint(scene, model) ? 0.45 : 1];
    const values = errors[m].map((error) => Math.min(error, top));
    drawCurve(frame, directions, values, {
      stroke: color,
      alpha,
      width: scene.state.phase === model ? 3 : 2,
    });
    drawMark(pen, m, [x, frame.y(values[options.signal - 1])], 5, {
      fill: color,
      stroke: theme.card,
    });
  });

  const grip: Point = [x, box.y + box.height + 17];
  pen.rect(
    { x: x - 30, y: grip[1] - 10, width: 60, height: 20 },
    { fill: theme.accentWash, stroke: theme.accent, width: 1.5 },
    10,
  );
  pen.text(`‹ ${say(strings.signal)} ›`, grip, { align: "center", color: theme.ink });
  const move = ({ at }: { at: Point }) =>
    set({ signal: clamp(Math.round(frame.invert(at)[0]), 1, DIRECTIONS) });
  pen.area({ id: "directions", box: whole, label: say(strings.direction), click: move });
  pen.handles({
    id: "signal",
    count: 1,
    radius: 28,
    nudge: frame.unit,
    cursor: "ew-resize",
    at: () => grip,
    label: () => say(strings.signal),
    drag: move,
  });
}

/** A perfect model would put every point on the diagonal. */
function drawFits(pen: Pen, { scene, say, mix, narrow }: OverfittingView): void {
  const { box, theme } = pen;
  const labels = mix(({ trial }) => trial.labels);
  const side = narrow ? box.width / 3 - 8 : Math.min(box.height / 3 - 10, box.width - 96);
  const axis = { range: [-4, 4] } as const;
  MODELS.forEach((model, m) => {
    const corner = narrow
      ? { x: 1 + (m * box.width) / 3, y: 2 }
      : { x: 1, y: 3 + (m * box.height) / 3 };
    const frame = new Frame(pen, { ...corner, width: side, height: side }, axis, axis);
    const predictions = mix(({ trial }) => trial[model].predictions);
    const values = Array.from(labels).flatMap((label, i) => [label, predictions[i]]);
    frame.clipped(() => {
      drawScatter(
        frame,
        { values, cols: 2 },
        { color: theme.clusters[m], radius: 1.1, alpha: 0.6 },
      );
    });
    pen.line([frame.at(-4, -4), frame.at(4, 4)], { stroke: theme.muted, dash: [3, 3] });
    const current = scene.state.phase === model;
    pen.rect(frame.box, current ? { stroke: theme.accent, width: 2 } : { stroke: theme.border }, 3);

    const [x, y] = narrow ? [corner.x, side + 16] : [side + 11, corner.y + side / 2 - 24];
    const { train, test } = scene.trial[model];
    const figure = { size: 21, bold: true, color: theme.ink, maxWidth: 56 };
    pen.text(say(names[model]), [x, y], { bold: true, color: theme.clusters[m], maxWidth: 88 });
    pen.text(fixed(test), [x, y + 23], figure);
    pen.text(say(strings.test), [x + Math.min(56, pen.measure(fixed(test), figure)) + 5, y + 25]);
    pen.text(say(strings.train, { error: fixed(train) }), [x, y + 45]);
  });
}

export const panels: Record<string, Panel<Options, Scene>> = {
  sweep: { label: strings.sweep, draw: drawSweep },
  fits: { title: strings.fits, draw: drawFits },
};
