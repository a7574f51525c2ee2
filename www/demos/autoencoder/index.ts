import { fixed, percent, short, significant } from "../../plot/format.ts";
import type { Pen } from "../../plot/pen.ts";
import { defineDemo, fill, type Phrase, type View } from "../../shell/kit.ts";
import { columnsOf, numbered, pointColumns } from "../shared/sheets.ts";
import { sameData, steady } from "../shared/steady.ts";
import { type Options, options, presets, sources } from "./options.ts";
import { drawDecoded, drawError, drawNetwork } from "./panels.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

function narrate({ state, picture, isLinear, components }: Scene, { rate }: Options): Phrase {
  const { error, pcaError, updates } = state;
  const values = {
    error: significant(error),
    pca: significant(pcaError),
    share: percent(error / pcaError),
    tilt: fixed(Math.max(...picture.tilts), 1),
    opening: fixed(picture.opening, 0),
    rate: short(rate, 2),
    updates,
  };
  if (state.stop === "diverged") return fill(strings.diverged, values);
  if (state.step === 0) return fill(strings.start, values);
  const isLevel = Math.abs(error - pcaError) <= 0.005 * pcaError + 1e-9 * state.scale ** 2;
  const verdict = isLevel ? strings.level : error < pcaError ? strings.below : strings.above;
  const axes = components === 1 ? strings.tilt : strings.skew;
  return [fill(verdict, values), isLinear ? fill(axes, values) : []];
}

/** Only one network on one data set is animated. */
function smooth(draw: (pen: Pen, view: View<Options, Scene>) => void) {
  const alike = (a: Scene, b: Scene) =>
    sameData(a, b) && a.state.sizes.join() === b.state.sizes.join();
  return (pen: Pen, view: View<Options, Scene>) => draw(pen, steady(view, alike));
}

export default defineDemo({
  chapter: "beyond-pca",
  title: { en: "Through a bottleneck", zh: "穿过瓶颈" },
  options,
  presets,
  compute,
  narrate,
  nextMove: () => strings.train,
  formula: ({ state }) => (state.step === 0 ? "bottleneck" : "descend"),
  controls: ({ isLinear, components }, { source }) => ({
    units: { hidden: isLinear },
    tool: { hidden: components > 1 },
    standardize: { hidden: !sources[source].measured },
  }),
  results({ points, picture, history, state, components }) {
    const codes = columnsOf(picture.codes.values, numbered("z", components));
    const rows = history
      .slice(0, state.step + 1)
      .flatMap(({ updates, error }) => [updates, error, state.pcaError]);
    return [
      { name: "points", samples: true, columns: [...pointColumns(points), ...codes] },
      { name: "errors", columns: columnsOf(rows, ["updates", "error", "pca_error"]) },
    ];
  },
  pace: 6,
  layout: {
    wide: `"plane error" 2fr "plane network" 1fr "tools tools" auto / 1fr 220px`,
    narrow: `"plane" 280px "error" 210px "network" 120px "tools" auto / 1fr`,
  },
  panels: {
    plane: { label: strings.plane, draw: smooth(drawDecoded) },
    error: {
      label: strings.errorLabel,
      content: ({ scene }) => [{ stat: strings.error, value: significant(scene.state.error) }],
      draw: drawError,
    },
    network: { label: strings.network, draw: smooth(drawNetwork) },
    tools: { controls: ["rate", "units"], compact: true },
  },
});
