// The two large pictures: ℓ with its bound, and Jensen's chord.
import { drawCurve } from "../../plot/curve.ts";
import { fixed, subscript } from "../../plot/format.ts";
import { drawFrame, type Frame } from "../../plot/frame.ts";
import { drawLegend, drawMark } from "../../plot/marks.ts";
import { clamp, type Pen } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { boundColor } from "../shared/components.ts";
import { pathOf } from "../shared/flat.ts";
import { type Options, RANGE, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

export type BoundView = View<Options, Scene>;

/** The q on screen, as the option holds it. */
export function guessesOf({ state }: Scene): number[] {
  return state.q.map(([, share]) => Number(share.toPrecision(4)));
}

export function drawBound(pen: Pen, view: BoundView): void {
  const { scene, say, mix } = view;
  const { theme } = pen;
  const { curves } = scene;
  const [theta, lowest, top, bottom] = Array.from(
    mix(({ state }) => [
      state.theta,
      Math.min(-36, state.bound - 1.5),
      state.logLikelihood,
      state.bound,
    ]),
  );
  const frame = drawFrame(pen, {
    x: { range: RANGE, label: say(strings.thetaAxis) },
    y: { range: [lowest, -23], label: say(strings.logAxis) },
  });
  const bound = mix(({ curves }) => curves.bound);
  // Read off the curves, so that the dots slide along them while θ moves.
  const along = (values: ArrayLike<number>, exact: number) =>
    view.t < 1
      ? values[Math.round(((theta - RANGE[0]) / (RANGE[1] - RANGE[0])) * (values.length - 1))]
      : exact;
  const [high, low] = [along(curves.logLikelihood, top), along(bound, bottom)];

  frame.clipped(() => {
    for (const old of scene.earlierBounds) {
      drawCurve(frame, curves.theta, old, { stroke: boundColor(pen), width: 1, alpha: 0.3 });
    }
    drawCurve(frame, curves.theta, curves.logLikelihood, { width: 2.2 });
    drawCurve(frame, curves.theta, bound, { stroke: boundColor(pen), width: 2.2 });
    for (const past of scene.visited)
      pen.circle(frame.at(past.theta, past.logLikelihood), 2.5, { fill: theme.ink });
    pen.line([frame.at(theta, lowest), frame.at(theta, low)], {
      stroke: theme.muted,
      dash: [3, 3],
    });
    drawGap(frame, view, theta, [low, high], scene.state.kl);
  });
  const keys = [
    { label: say(strings.likelihoodKey), color: theme.ink },
    { label: say(strings.boundKey), color: boundColor(pen) },
  ];
  drawLegend(pen, keys, [frame.box.x + 6, frame.box.y - 2], frame.box.width - 6);

  pen.handles({
    id: "theta",
    count: 1,
    at: () => frame.at(theta, high),
    label: () => say(strings.thetaAxis),
    radius: 18,
    drag: ({ at }) =>
      view.set({ theta: clamp(frame.invert(at)[0], ...RANGE), guesses: guessesOf(scene) }),
  });
}

export function drawChord(pen: Pen, view: BoundView): void {
  const { scene, say, mix } = view;
  const { theme } = pen;
  const [mean, high, low] = Array.from(
    mix(({ chord }) => [chord.mean, chord.logOfMean, chord.meanOfLogs]),
  );
  const [values, logs] = [mix(({ chord }) => chord.values), mix(({ chord }) => chord.logs)];
  const right = clamp(1.12 * Math.max(values[0], values[1]), 3 * mean, 50 * mean);
  const floor = clamp(Math.min(logs[0], logs[1]) - 0.5, high - 7, high - 1.8);
  const ceiling = clamp(Math.max(logs[0], logs[1]) + 0.5, high + 1.4, high + 4.3);
  const frame = drawFrame(pen, {
    x: { range: [0, right], label: "Y = p(x, z) / q(z)" },
    y: { range: [floor, ceiling], label: "log Y" },
  });
  const ends = [0, 1].map((k) => frame.at(values[k], logs[k]));

  frame.clipped(() => {
    pen.line(pathOf(frame, scene.chord.curve.values), { stroke: theme.ink, width: 2.2 });
    pen.line(ends, { stroke: boundColor(pen), width: 2.2 });
    pen.line([frame.at(mean, floor), frame.at(mean, low)], { stroke: theme.muted, dash: [3, 3] });
    pen.text("E[Y] = p(x)", [frame.x(mean) + 6, frame.y(floor) - 10], { halo: true });
    ends.forEach(([x, y], k) => {
      const color = clusterColor(theme, k);
      drawMark(pen, k, [x, y], 7, { fill: color, stroke: theme.card, width: 1.5 });
      const isLeft = values[k] < values[1 - k] || (values[k] === values[1 - k] && k === 0);
      const label = `q${subscript(k + 1)} = ${fixed(scene.state.q[view.options.point][k])}`;
      const left = clamp(
        x + 6,
        frame.box.x + 2,
        frame.box.x + frame.box.width - pen.measure(label, { bold: true }),
      );
      pen.text(label, [left, y + (isLeft || Math.abs(ends[0][0] - ends[1][0]) > 60 ? 18 : 34)], {
        color,
        bold: true,
        halo: true,
      });
    });
    drawGap(frame, view, mean, [low, high], scene.chord.kl);
  });
  const keys = [
    { label: say(strings.logKey), color: theme.ink },
    { label: say(strings.chordKey), color: boundColor(pen) },
  ];
  drawLegend(pen, keys, [frame.box.x + 6, frame.box.y - 2], frame.box.width - 6);
}

function drawGap(
  frame: Frame,
  { say, t }: BoundView,
  x: number,
  [low, high]: number[],
  kl: number,
): void {
  const { pen, box } = frame;
  const { accent, ink, card } = pen.theme;
  const [lower, upper] = [frame.at(x, low), frame.at(x, high)];
  pen.line([lower, upper], { stroke: accent, width: 4 });
  pen.circle(lower, 4, { fill: boundColor(pen), stroke: card });
  pen.circle(upper, 6, { fill: accent, stroke: ink, width: 1.5 });
  if (t < 1) return;
  const label = say(strings.gapIs, { value: fixed(kl, 3) });
  const width = pen.measure(label, { bold: true });
  // A short gap has no room beside it, between the two curves.
  const isShort = lower[1] - upper[1] < 34;
  const [left, y] = isShort
    ? [upper[0] - width + 2, upper[1] - 16]
    : [upper[0] + 11, (lower[1] + upper[1]) / 2];
  const place = [clamp(left, box.x + 2, box.x + box.width - width - 2), y] as const;
  pen.text(label, place, { color: ink, bold: true, halo: true });
}
