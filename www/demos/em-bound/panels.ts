import { fixed, short } from "../../plot/format.ts";
import { drawFrame } from "../../plot/frame.ts";
import { clamp, type Pen } from "../../plot/pen.ts";
import { clusterColor } from "../../plot/theme.ts";
import type { Panel, Value } from "../../shell/kit.ts";
import { type BoundView, drawBound, drawChord, guessesOf } from "./curves.ts";
import { type Options, POINTS, RANGE, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

export const panels: Record<string, Panel<Options, Scene>> = {
  main: {
    label: strings.main,
    draw: (pen, view) => (view.options.view === "chord" ? drawChord : drawBound)(pen, view),
  },
  guesses: { title: strings.guesses, label: strings.guessesLabel, draw: drawGuesses },
  ledger: {
    content({ scene: { state, chord }, options }) {
      const row = (name: string, value: number): Value[] => [[name], fixed(value, 3)];
      const isChord = options.view === "chord";
      const gap = isChord ? chord.logOfMean - chord.meanOfLogs : state.logLikelihood - state.bound;
      const parts = isChord
        ? [
            row("$\\log \\mathrm E[Y]$", chord.logOfMean),
            row("$\\mathrm E[\\log Y]$", chord.meanOfLogs),
          ]
        : [
            row("$Q$", state.expected),
            row("$H$", state.entropy),
            row("$B = Q + H$", state.bound),
            row("$\\ell$", state.logLikelihood),
          ];
      return [
        { table: parts },
        { stat: isChord ? strings.chordGap : strings.gap, value: fixed(gap, 3) },
        { stat: "$\\mathrm{KL}(q \\,\\|\\, r)$", value: fixed(isChord ? chord.kl : state.kl, 3) },
      ];
    },
  },
  hint: {
    content: ({ options }) => [
      { text: options.view === "chord" ? strings.chordHint : strings.boundHint, quiet: true },
    ],
  },
};

/** Stretches the two weighted densities to fill the strip behind the guesses. */
const BACKDROP = 4.5;
/** A dragged guess stops short of certainty, where Y would be infinite. */
const MARGIN = 0.01;

function drawGuesses(pen: Pen, view: BoundView): void {
  const { scene, options, say, mix, set } = view;
  const { theme } = pen;
  const frame = drawFrame(pen, {
    x: { range: RANGE },
    y: {
      range: [-0.08, 1.04],
      ticks: [0, 0.5, 1],
      format: (value) => ` ${fixed(value, 1)}`,
      label: "q(z = 2)",
    },
  });
  const { x: xs } = scene.densities;
  const parts = mix(({ densities }) => densities.parts.values);
  for (const k of [0, 1]) {
    const outline = Array.from(xs, (x, i) => frame.at(x, BACKDROP * parts[k * xs.length + i]));
    pen.line([frame.at(RANGE[0], 0), ...outline, frame.at(RANGE[1], 0)], {
      fill: clusterColor(theme, k),
      alpha: 0.14,
    });
  }

  const guesses = mix(({ state }) => state.q.map(([, share]) => share));
  const posterior = mix(({ state }) => state.posterior);
  const color = clusterColor(theme, 1);
  POINTS.forEach((x, i) => {
    const [knob, [across, wanted]] = [frame.at(x, guesses[i]), frame.at(x, posterior[2 * i + 1])];
    const isFaint = options.view === "chord" && i !== options.point;
    const alpha = isFaint ? 0.3 : 1;
    pen.line([frame.at(x, 0), frame.at(x, 1)], { stroke: theme.border });
    pen.line([knob, [across, wanted]], { stroke: theme.accent, width: 3, alpha });
    pen.line(
      [
        [across - 8, wanted],
        [across + 8, wanted],
      ],
      { stroke: theme.ink, width: 2, alpha },
    );
    pen.circle(knob, 5, { fill: color, stroke: theme.card, width: 1.5, alpha });
  });

  pen.handles({
    id: "guesses",
    count: POINTS.length,
    at: (i) => frame.at(POINTS[i], guesses[i]),
    label: (i) => say(strings.guess, { x: short(POINTS[i]) }),
    cursor: "ns-resize",
    click: ({ index }) => set({ point: index }),
    drag({ index, at }) {
      const all = guessesOf(scene);
      all[index] = clamp(frame.invert(at)[1], MARGIN, 1 - MARGIN);
      set({ guesses: all, theta: Number(scene.state.theta.toFixed(4)), point: index });
    },
  });
}
