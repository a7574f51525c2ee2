// The validation set, its scores and the test set, one above another, crossed by one threshold.
import type { Confusion, ScoredRows } from "../../engine/generated/bindings.js";
import { drawCurve, drawNow } from "../../plot/curve.ts";
import { short } from "../../plot/format.ts";
import { type Axis, drawFrame, extent, Frame, type Range } from "../../plot/frame.ts";
import { drawGrip } from "../../plot/grip.ts";
import { drawLegend, drawMark } from "../../plot/marks.ts";
import { type Box, clamp, inset, type Pen } from "../../plot/pen.ts";
import type { Text, View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type SweepView = View<Options, Scene>;

const [CIRCLE, TRIANGLE] = [0, 2];

/**
 * Anomalies lie hundreds of times farther below the peak than normal points do, so the scale is
 * logarithmic in that depth. These two convert between log p and a place on it.
 */
const placeOf = ({ screening }: Scene, logP: number) =>
  -Math.log(Math.max(1e-3, screening.logPeak - logP));
const logPAt = ({ screening }: Scene, place: number) => screening.logPeak - Math.exp(-place);

export function drawChart(pen: Pen, view: SweepView): void {
  const { scene, say } = view;
  const { validation, test } = scene.screening;
  const strip = 0.235 * pen.box.height;
  const axis = depthAxis(scene, pen.box.width, say(strings.axis));
  const whole = drawFrame(pen, {
    x: axis,
    y: { range: [0, 1], ticks: [] },
    box: inset(pen.box, 15, 0, 0, 22),
  });
  const band = (box: Box) => new Frame(pen, box, axis, { range: [0, 1] });
  const { box } = whole;
  const threshold = view.mix((past) => [placeOf(past, past.state.validation.logEpsilon)])[0];
  // At the start ε equals the lowest score, and the line stands just clear of that point.
  const x = clamp(
    whole.x(threshold) - (scene.state.step === 0 && !scene.isByHand ? 9 : 0),
    box.x,
    box.x + box.width,
  );

  const [top, bottom] = [{ ...box, height: strip }, inset(box, box.height - strip, 0, 0, 0)];
  drawSet(band(top), view, strings.validation, validation, scene.state.validation, x);
  drawScores(band(inset(box, strip + 30, 0, strip + 12, 0)), view, x);
  drawSet(band(bottom), view, strings.test, test, scene.state.test, x);
  drawGrip(pen, {
    id: "epsilon",
    at: [x, box.y - 11],
    to: [x, scene.state.test ? box.y + box.height : bottom.y - 4],
    text: `log ε = ${short(scene.state.validation.logEpsilon, 3)}`,
    label: say(strings.threshold),
    drag(to) {
      const logEpsilon = Number(logPAt(scene, whole.invert(to)[0]).toPrecision(4));
      view.set({ logEpsilon }, scene.stepAt(logEpsilon));
    },
  });
  // Last, so that the threshold passes behind the words.
  drawCounts(pen, top, view, scene.state.validation);
  if (scene.state.test) drawCounts(pen, bottom, view, scene.state.test);
}

/** Values of log p to label, the roundest first. */
function roundValues(scene: Scene, [low, high]: Range): number[] {
  const along = Array.from({ length: 25 }, (_, i) => logPAt(scene, low + ((high - low) * i) / 24));
  const powers = along.map(
    (logP) => Math.sign(logP) * 10 ** Math.round(Math.log10(Math.abs(logP))),
  );
  const rounded = (digits: number) => along.map((logP) => Number(logP.toPrecision(digits)));
  return [
    0,
    ...powers.filter((power) => Math.abs(power) >= 100),
    ...[1, 2, 3].flatMap(rounded),
  ].filter((logP) => logP < scene.screening.logPeak);
}

function depthAxis(scene: Scene, width: number, label: string): Axis {
  const { validation, test } = scene.screening;
  const [low, high] = extent(
    [...validation.logDensities, ...test.logDensities].map((logP) => placeOf(scene, logP)),
  );
  const range = [
    low - (width < 400 ? 0.13 : 0.24) * (high - low),
    high + 0.04 * (high - low),
  ] as const;
  const apart = ((low < -11 ? 110 : 70) * (range[1] - range[0])) / width;
  const ticks = new Map<number, string>();
  for (const logP of roundValues(scene, range)) {
    const place = placeOf(scene, logP);
    const isClear = [...ticks.keys()].every((other) => Math.abs(other - place) > apart);
    if (isClear && place > range[0] && place < range[1]) ticks.set(place, short(logP));
  }
  return {
    range,
    label,
    ticks: [...ticks.keys()].sort((a, b) => a - b),
    format: (place) => ticks.get(place) ?? "",
  };
}

/** Anomalies above, normal cases below: the threshold divides the strip into a confusion table. */
function drawSet(
  frame: Frame,
  { scene, say }: SweepView,
  name: Text,
  set: ScoredRows,
  counts: Confusion | null,
  x: number,
): void {
  const { pen, box } = frame;
  const { theme } = pen;
  const [right, middle] = [box.x + box.width, box.y + box.height / 2];
  pen.text(say(name), [box.x - 17, middle], {
    align: "center",
    upright: true,
    bold: true,
    color: theme.ink,
  });
  if (!counts) {
    pen.rect(box, { fill: theme.wash }, 4);
    pen.text(say(strings.sealed), [box.x + box.width / 2, middle], {
      align: "center",
      maxWidth: box.width - 8,
    });
    return;
  }
  pen.rect({ ...box, width: x - box.x }, { fill: theme.dangerWash });
  pen.rect(box, { stroke: theme.border });
  pen.line(
    [
      [box.x, middle],
      [right, middle],
    ],
    { stroke: theme.border },
  );

  const drawCase = (i: number, isFlagged: boolean) => {
    const isAnomaly = set.labels[i] === 1;
    // Steps of the golden ratio spread the points up and down evenly.
    const spread = (i * 0.618034) % 1;
    const at = frame.at(
      placeOf(scene, set.logDensities[i]),
      isAnomaly ? 0.57 + 0.19 * spread : 0.24 + 0.22 * spread,
    );
    const color = isAnomaly ? theme.positive : theme.negative;
    const paint = isFlagged
      ? { fill: color }
      : { stroke: color, width: 1.2, alpha: isAnomaly ? 1 : 0.7 };
    drawMark(pen, isAnomaly ? TRIANGLE : CIRCLE, at, isAnomaly ? 3.6 : 2.5, paint);
  };
  const cases = [...set.logDensities.keys()];
  pen.layer([frame.key, set], () => {
    for (const i of cases) drawCase(i, false);
  });
  for (const i of cases) if (set.logDensities[i] < counts.logEpsilon) drawCase(i, true);
}

function drawCounts(pen: Pen, box: Box, { say }: SweepView, counts: Confusion): void {
  const right = box.x + box.width;
  const corner = (text: Text, count: number, isLeft: boolean, y: number) =>
    pen.text(say(text, { count }), [isLeft ? box.x + 5 : right - 5, y], {
      align: isLeft ? "left" : "right",
      size: 11.5,
      color: pen.theme.ink,
      halo: true,
    });
  corner(strings.caught, counts.truePositives, true, box.y + 10);
  corner(strings.missed, counts.falseNegatives, false, box.y + 10);
  corner(strings.alarms, counts.falsePositives, true, box.y + box.height - 9);
  corner(strings.cleared, counts.trueNegatives, false, box.y + box.height - 9);
}

/** Each curve is faint where the threshold has not yet been. */
function drawScores(frame: Frame, { scene, say }: SweepView, x: number): void {
  const { pen, box } = frame;
  const { theme } = pen;
  for (const level of [0, 0.5, 1]) {
    pen.line(
      [
        [box.x, frame.y(level)],
        [box.x + box.width, frame.y(level)],
      ],
      { stroke: theme.grid },
    );
    pen.text(String(level), [box.x - 6, frame.y(level)], { align: "right" });
  }
  const [low, high] = frame.xAxis.range;
  const xs = [low, ...scene.edges.map((edge) => placeOf(scene, edge)), high];
  const outcomes = [...scene.thresholds, scene.thresholds[scene.thresholds.length - 1]];
  const curves = [
    { key: "precision", color: theme.clusters[2], dash: [5, 3], width: 1.75 },
    { key: "recall", color: theme.clusters[6], dash: [2, 2.5], width: 1.75 },
    { key: "f1", color: theme.ink, dash: undefined, width: 2.25 },
  ] as const;
  const isSwept = scene.state.step >= scene.last - 1;
  for (const { key, color, dash, width } of curves) {
    const values = outcomes.map((outcome) => outcome[key]);
    const draw = (alpha: number) =>
      drawCurve(frame, xs, values, {
        stairs: true,
        stroke: color,
        width,
        dash: dash && [...dash],
        alpha,
      });
    pen.layer([frame.key, scene.thresholds], () => draw(0.2));
    pen.clipped({ ...inset(box, -4), width: isSwept ? box.width + 8 : x - box.x + 4 }, () =>
      draw(1),
    );
  }
  const { f1 } = scene.state.validation;
  drawNow(frame, low + (x - box.x) / frame.unit, f1 ?? 0);
  const keys = curves.map(({ key, color, dash }) => ({
    label: say(strings.scores[key]),
    color,
    dash: dash && [...dash],
  }));
  // On the right, where the threshold seldom comes.
  const width = keys.reduce((sum, { label }) => sum + pen.measure(label) + 34, -10);
  drawLegend(pen, keys, [box.x + box.width - width, box.y - 23], width);
}
