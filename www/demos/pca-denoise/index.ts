import { fixed } from "../../plot/format.ts";
import { defineDemo, fill } from "../../shell/kit.ts";
import { pixelsSheet } from "../shared/eigen/results.ts";
import { pcaRecipes } from "../shared/pca-results.ts";
import { options, presets } from "./options.ts";
import { panels } from "./panels.ts";
import { compute } from "./scene.ts";
import { moves, strings } from "./strings.ts";

export default defineDemo({
  chapter: "eigenimages",
  title: { en: "Denoising by projection", zh: "用投影去噪" },
  options,
  presets,
  compute,
  narrate({ state: { phase, k, best, error, noisyError }, curve, all }, { noise }) {
    const errors = {
      error,
      noisy: noisyError,
      lost: curve.lost[k],
      kept: curve.noise[k],
      least: curve.total[best],
    };
    const written = Object.entries(errors).map(([name, value]) => [name, fixed(value, 0)]);
    return fill(phase === "sum" && noise === 0 ? strings.noNoise : strings[phase], {
      k,
      best,
      d: all.data.cols,
      ...Object.fromEntries(written),
    });
  },
  nextMove: ({ state }) => moves[state.phase],
  formula: ({ state }) => (state.phase === "project" ? "project" : "error"),
  controls: ({ most }) => ({ k: { max: most } }),
  results: ({ all, curve, pictures: { lost, kept, ...pictures } }) => [
    {
      name: "errors",
      columns: [
        ["k", Int32Array.from(curve.total.keys())],
        ["picture lost", curve.lost],
        ["noise kept", curve.noise],
        ["total", curve.total],
      ],
    },
    pixelsSheet(all, { ...pictures, "picture lost": lost, "noise kept": kept }),
  ],
  recipes: ({ fitted }, _, engine) => pcaRecipes(engine, fitted),
  layout: {
    wide: `"pictures pictures" 5fr "sliders sliders" auto "curve parts" 6fr / 1fr 250px`,
    narrow: `"pictures" 140px "sliders" auto "curve" 230px "parts" 165px / 1fr`,
  },
  panels,
  pace: 0.4,
});
