import { defineDemo, type Panel } from "../../shell/kit.ts";
import { describe, narrate } from "./narrate.ts";
import { type Options, options, presets } from "./options.ts";
import { drawModel } from "./plane.ts";
import { results } from "./results.ts";
import { drawRuler } from "./ruler.ts";
import { compute, type Model, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

const modelPanel = (model: Model): Panel<Options, Scene> => ({
  label: strings.models[model],
  title: ({ scene }) => describe(scene, model),
  draw: (pen, view) => drawModel(pen, view, model),
});

export default defineDemo({
  chapter: "anomaly",
  title: { en: "Two Gaussian anomaly detectors", zh: "两种高斯异常检测器" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ state }) => strings.moves[state.step],
  formula: ({ state }) => (state.phase === "full" ? ["full", "covariance"] : state.phase),
  results,
  // Each panel arrives with the step that fills it.
  layout({ shown }) {
    if (shown.full) {
      return {
        wide: `"diagonal full" 1fr "ruler ruler" 104px / 1fr 1fr`,
        narrow: `"diagonal" 260px "full" 260px "ruler" 104px / 1fr`,
      };
    }
    const ruler = shown.diagonal ? `"ruler" 104px` : "";
    return { wide: `"diagonal" 1fr ${ruler} / 1fr`, narrow: `"diagonal" 320px ${ruler} / 1fr` };
  },
  panels: {
    diagonal: modelPanel("diagonal"),
    full: modelPanel("full"),
    ruler: { label: strings.ruler, draw: drawRuler },
  },
  pace: 0.5,
});
