import { percent, short } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase, plainText, type Sheet } from "../../shell/kit.ts";
import { columnsOf, counting, numbered } from "../shared/sheets.ts";
import { drawErrors, drawSpectrum } from "./charts.ts";
import { drawMap } from "./map.ts";
import { options, presets } from "./options.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";
import { MOST_SHOWN, showTable } from "./table.ts";

function narrate({ state, start, classical, errors, pca, table }: Scene): Phrase {
  if (table.every((distance) => distance === 0)) return strings.coincide;
  const error = percent(state.relativeError, 2);
  if (state.stop === "converged") {
    const isStuck = state.relativeError > classical.relativeError + 0.01;
    const settled = fill(strings.settled, {
      error,
      classical: percent(classical.relativeError, 2),
    });
    return [settled, isStuck ? strings.stuck : []];
  }
  if (state.step > 0) return fill(strings.stepped, { error, before: percent(errors.at(-2), 2) });
  if (start !== "classical") return fill(strings[start], { error });
  if (pca) {
    const gap = Math.max(...pca.map((z, at) => Math.abs(z - state.embedding[at])));
    // Tied eigenvalues leave the two methods free to choose different planes.
    const agrees = gap <= 1e-6 * Math.max(...pca.map(Math.abs));
    if (agrees) return fill(strings.sameAsPca, { gap: short(gap, 2) });
  }
  const isEuclidean = classical.notices.every(({ code }) => code !== "not-euclidean");
  return [fill(strings.classical, { error }), isEuclidean ? [] : strings.notEuclidean];
}

function results({ state, names, table, classical, errors, n }: Scene): Sheet[] {
  const written = names.map((name) => plainText(name, "en"));
  const steps = Int32Array.from(errors, (_, step) => step);
  return [
    {
      name: "map",
      samples: true,
      columns: [["name", written], ...columnsOf(state.embedding, numbered("z", 2))],
    },
    { name: "distances", columns: [["name", written], ...columnsOf(table, written)] },
    {
      name: "eigenvalues",
      columns: [counting("axis", n), ...columnsOf(classical.eigenvalues, ["eigenvalue"])],
    },
    { name: "stress", columns: [["step", steps], ...columnsOf(errors, ["relative error"])] },
  ];
}

export default defineDemo({
  chapter: "beyond-pca",
  title: { en: "A map from distances", zh: "由距离画出地图" },
  options,
  presets,
  compute,
  narrate,
  nextMove: () => strings.lower,
  formula: ({ state, start }) =>
    state.step > 0 ? "mds-stress" : start === "classical" ? "mds-classical" : null,
  controls: ({ start }, { init }) => ({
    init: { overridden: start === "placed" ? strings.byHand : undefined },
    seed: { hidden: init !== "random" },
  }),
  results,
  layout: {
    wide: `"map table table" minmax(0, 2.3fr) "map spectrum error" minmax(104px, 1fr) / minmax(0, 3.1fr) minmax(0, 1fr) minmax(0, 1fr)`,
    narrow: `"map map" 320px "table table" 200px "spectrum error" 120px / minmax(0, 1fr) minmax(0, 1fr)`,
  },
  panels: {
    map: { label: strings.map, draw: drawMap },
    table: {
      title: ({ scene }) =>
        scene.n > MOST_SHOWN ? fill(strings.partOfTable, { shown: MOST_SHOWN }) : strings.table,
      content: (view) => [
        { render: (holder, language) => showTable(holder, view, language) },
        view.options.edits.length > 0 && {
          buttons: [
            { label: strings.restore, press: () => view.set({ edits: [], placed: [] }, 0) },
          ],
        },
      ],
    },
    spectrum: { title: strings.spectrum, draw: drawSpectrum },
    error: {
      title: ({ scene }) => fill(strings.error, { error: percent(scene.state.relativeError, 2) }),
      label: strings.errorChart,
      draw: drawErrors,
    },
  },
  pace: 4,
});
