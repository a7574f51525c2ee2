import { fixed, percent, short } from "../../plot/format.ts";
import { defineDemo, fill } from "../../shell/kit.ts";
import { DIRECTIONS, options, presets } from "./options.ts";
import { panels } from "./panels.ts";
import { results } from "./results.ts";
import { compute } from "./scene.ts";
import { moves, strings } from "./strings.ts";

export default defineDemo({
  chapter: "eigenimages",
  title: { en: "Does PCA prevent overfitting?", zh: "PCA 能防止过拟合吗？" },
  options,
  presets,
  compute,
  narrate({ state: { phase, k }, experiment, trial }, { signal, samples, share }) {
    const { train, test } = trial[phase === "start" ? "raw" : phase];
    return fill(strings[phase], {
      signal,
      k,
      n: samples,
      d: DIRECTIONS,
      ratio: `${short(100 * experiment.ratios[signal - 1], 2)}%`,
      share: percent(share, 0),
      train: fixed(train),
      test: fixed(test),
      raw: fixed(trial.raw.test),
      floor: fixed(experiment.floor),
      penalty: short(trial.penalty, 2),
    });
  },
  nextMove: ({ state }) => moves[state.phase],
  results,
  layout: {
    wide: `"sweep fits" 1fr / 1fr 235px`,
    narrow: `"sweep" 350px "fits" 190px / 1fr`,
  },
  panels,
  pace: 0.4,
});
