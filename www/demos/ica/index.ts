import { halfTurn } from "../../plot/angles.ts";
import { fixed } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase, type Sheet } from "../../shell/kit.ts";
import { hasNotice } from "../shared/notices.ts";
import { columnsOf, counting, numbered } from "../shared/sheets.ts";
import { drawLandscape, drawMixed, drawWhitened } from "./clouds.ts";
import { type Options, options, presets } from "./options.ts";
import { compute, outputAngle, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";
import { drawWaves } from "./waves.ts";

function narrate(scene: Scene, options: Options): Phrase {
  const { state, played, isFlat } = scene;
  if (isFlat) return strings.flat;
  if (state.step === 0) return played ? strings.started : strings.ownStarted;
  // As on the curve, where a direction and its opposite are one.
  const angle = fixed(halfTurn(outputAngle(scene, 0)), 1);
  const matched = played ? fill(strings.matched, { match: fixed(state.match, 4) }) : [];
  if (state.step === 1)
    return [options.angle ? fill(strings.turned, { angle }) : strings.white, matched];
  if (!state.stop) return [fill(strings.rotated, { angle }), matched];
  if (hasNotice(state, "gaussian-sources")) return [strings.gaussian, matched];
  const ended = state.stop === "converged" ? fill(strings.settled, { angle }) : strings.unsettled;
  return [
    ended,
    matched,
    played ? fill(strings.againstPca, { match: fixed(state.pcaMatch, 4) }) : [],
  ];
}

function results({ played, signals, state }: Scene): Sheet[] {
  const named = (values: ArrayLike<number> | null, stem: string) =>
    columnsOf(values, numbered(stem, 2));
  const samples = [
    ...named(played?.data.values ?? null, "s"),
    ...named(signals.heard.data.values, "x"),
    ...named(signals.pca.data.values, "z"),
    ...named(signals.ica.data.values, "y"),
  ];
  const outputs = [
    counting("output", 2),
    ...named(state.unmixing, "weight of x"),
    ...columnsOf(state.nonGaussianity, ["non-Gaussianity"]),
    ...named(signals.ica.correlations, "correlation with s"),
  ];
  return [
    { name: "signals", samples: true, columns: samples },
    { name: "outputs", columns: outputs },
  ];
}

export default defineDemo({
  chapter: "beyond-pca",
  title: { en: "Unmixing two sounds", zh: "分离两个声音" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ state }) => (state.step === 0 ? strings.whiten : strings.rotate),
  formula: ({ state }) => `ica-${state.step === 0 ? "mix" : state.phase}`,
  controls: (_, { source }) => ({ seed: { hidden: !source.endsWith("hiss") } }),
  results,
  layout: {
    wide: `"waves mixed whitened" minmax(0, 1fr) "waves landscape landscape" minmax(0, 1fr) / minmax(0, 1.7fr) minmax(0, 1fr) minmax(0, 1fr)`,
    narrow: `"waves waves" 340px "mixed whitened" 180px "landscape landscape" 140px / minmax(0, 1fr) minmax(0, 1fr)`,
  },
  panels: {
    waves: { label: strings.waves, draw: drawWaves },
    mixed: { title: strings.mixed, draw: drawMixed },
    whitened: {
      title: ({ scene }) => (scene.state.step > 0 ? strings.whitened : strings.toBeWhitened),
      draw: drawWhitened,
    },
    landscape: { title: strings.landscape, draw: drawLandscape },
  },
  pace: 0.8,
});
