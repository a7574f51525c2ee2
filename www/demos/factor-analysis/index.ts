import { drawCurve, drawRule } from "../../plot/curve.ts";
import { fixed, percent } from "../../plot/format.ts";
import { drawFrame } from "../../plot/frame.ts";
import { drawLegend } from "../../plot/marks.ts";
import { inset, type Pen } from "../../plot/pen.ts";
import { defineDemo, fill, type Phrase, type View } from "../../shell/kit.ts";
import { climbPanel, climbSheet, howItEnded, nextEmMove } from "../shared/em.ts";
import { hasNotice } from "../shared/notices.ts";
import { namesOf, numbered } from "../shared/sheets.ts";
import { drawDiagram } from "./diagram.ts";
import { MOST_NOISE, type Options, options, presets } from "./options.ts";
import { compute, type Scene, SWEEP } from "./scene.ts";
import { strings } from "./strings.ts";

function move({ state, points: { columns }, feature, turns }: Scene, { noise }: Options): Phrase {
  const name = columns[feature];
  const turned = fill(strings.turned, {
    name,
    pca: fixed(turns.pca, 1),
    factors: fixed(turns.factors, 1),
  });
  if (state.step === 0 && noise > 0) return turned;
  if (!state.stop) {
    const doubt = fixed(Math.sqrt(state.posteriorCovariance?.[0] ?? 1));
    return fill(strings[state.phase], { name, doubt, noise: fixed(state.noise[feature]) });
  }
  const shares = state.communalities;
  const [most, least] = [Math.max(...shares), Math.min(...shares)];
  const [best, worst] = [most, least].map((share) => columns[shares.indexOf(share)]);
  const extremes = fill(strings.extremes, {
    best,
    worst,
    most: percent(most),
    least: percent(least),
  });
  return [howItEnded(state), noise > 0 ? turned : extremes];
}

function drawTurns(
  pen: Pen,
  { scene: { sweep, turns }, options, say }: View<Options, Scene>,
): void {
  const { accent, negative, card } = pen.theme;
  const lines = [
    { key: "pca", name: "PC1", color: accent },
    { key: "factors", name: say(strings.factors), color: negative },
  ] as const;
  const keys = lines.map(({ key, name, color }) => ({
    label: say(strings.angle, { name, angle: fixed(turns[key], 1) }),
    color,
  }));
  const frame = drawFrame(pen, {
    x: { range: [0, MOST_NOISE], label: say(strings.added) },
    y: { range: [0, 92], ticks: [0, 45, 90], format: (angle) => `${angle}°` },
    box: inset(pen.box, drawLegend(pen, keys, [0, 0], pen.box.width), 0, 0, 0),
  });
  drawRule(frame, { x: options.noise });
  for (const { key, color } of lines) {
    drawCurve(
      frame,
      SWEEP,
      sweep.map((angles) => angles[key]),
      { stroke: color, width: 2.2 },
    );
    pen.circle(frame.at(options.noise, turns[key]), 4.5, { fill: color, stroke: card, width: 1.5 });
  }
}

export default defineDemo({
  chapter: "latent-models",
  title: { en: "Factor analysis against PCA", zh: "因子分析与 PCA" },
  options,
  presets,
  compute,
  narrate: (scene, options) => [
    move(scene, options),
    hasNotice(scene.state, "noise-floor") ? strings.floored : [],
    hasNotice(scene.state, "not-identified")
      ? fill(strings.unidentified, { d: scene.d, k: scene.k })
      : [],
  ],
  nextMove: nextEmMove,
  pace: ({ state }) => (state.step < 6 ? 1.25 : 8),
  controls: ({ d }, { init }) => ({
    k: { max: Math.min(6, d - 1) },
    feature: { max: d },
    seed: { hidden: init !== "random" },
  }),
  results({ points, state, components, k, d, climb, sweep }) {
    const named = (stem: string, values: Float64Array) =>
      numbered(stem, k).map((name, a) => [name, values.slice(a * d, (a + 1) * d)] as const);
    const variances = [
      ["communality", state.communalities],
      ["noise", state.noise],
    ] as const;
    return [
      {
        name: "loadings",
        columns: [
          ["column", namesOf(points)],
          ...named("factor", state.loadings),
          ...variances,
          ...named("pc", components),
        ],
      },
      {
        name: "turns",
        columns: [
          ["added noise", SWEEP],
          ["pc1 (degrees)", sweep.map(({ pca }) => pca)],
          ["factors (degrees)", sweep.map(({ factors }) => factors)],
        ],
      },
      climbSheet(climb),
    ];
  },
  layout: {
    wide: `"diagram turns" 1fr "diagram climb" 1fr / 1fr 200px`,
    narrow: `"diagram diagram" 400px "turns climb" 195px / 1fr 1fr`,
  },
  panels: {
    diagram: { label: strings.diagram, draw: drawDiagram },
    turns: { title: strings.turns, draw: drawTurns },
    climb: climbPanel<Options, Scene>(),
  },
});
