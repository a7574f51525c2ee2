import { percent, short } from "../../plot/format.ts";
import { defineDemo, fill } from "../../shell/kit.ts";
import { componentsSheet } from "../shared/pca-results.ts";
import { pointColumns } from "../shared/sheets.ts";
import { sameData, steady } from "../shared/steady.ts";
import { options, presets, sources } from "./options.ts";
import { drawInput, drawScores, drawSpectrum } from "./panels.ts";
import { compute } from "./scene.ts";
import { strings } from "./strings.ts";

export default defineDemo({
  chapter: "beyond-pca",
  title: { en: "Components that curve", zh: "会弯曲的主成分" },
  options,
  presets,
  compute,
  narrate({ state, pcaMistaken }, { center }) {
    const { step, eigenvalues, probeScores, mistaken } = state;
    if (eigenvalues[step] === 0) return strings.nothing;
    const values = {
      j: step + 1,
      lambda: short(eigenvalues[step], 3),
      z: short(probeScores[0], 2),
    };
    return [
      fill(center ? strings.found : strings.uncentered, values),
      mistaken === null ? [] : fill(strings.against, { count: mistaken, pca: pcaMistaken ?? 0 }),
    ];
  },
  nextMove: () => strings.next,
  formula: () => ["kernel-eigen", "kernel-score"],
  controls: (_, { kernel, source }) => ({
    sigma: { hidden: kernel === "linear" },
    degree: { hidden: kernel !== "polynomial" },
    standardize: { hidden: !sources[source].measured },
  }),
  results: ({ points, scores, state }) => [
    {
      name: "points",
      samples: true,
      columns: [...pointColumns(points), ...scores.map((z, j) => [`z${j + 1}`, z] as const)],
    },
    componentsSheet({ eigenvalue: state.eigenvalues, ratio: state.ratios }),
  ],
  scalesOwnData: true,
  pace: 0.7,
  layout: {
    wide: `"plane map" 1fr "plane spectrum" 100px "tools tools" auto / 1fr 220px`,
    narrow: `"plane" 320px "tools" auto "map" 250px "spectrum" 110px / 1fr`,
  },
  panels: {
    plane: { label: strings.plane, draw: drawInput },
    map: {
      label: strings.map,
      content({ scene: { state, scores } }) {
        const j = state.step + 1;
        return state.mistaken === null
          ? [{ stat: fill(strings.share, { j }), value: percent(state.ratios[state.step]) }]
          : [
              {
                stat: fill(strings.mistaken, { j }),
                value: `${state.mistaken} / ${scores[0].length}`,
              },
            ];
      },
      draw: (pen, view) => drawScores(pen, steady(view, sameData)),
    },
    spectrum: { title: strings.spectrum, draw: drawSpectrum },
    tools: { controls: ["sigma", "degree", "center"], compact: true },
  },
});
