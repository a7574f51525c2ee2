import { fixed, percent, significant } from "../../plot/format.ts";
import { defineDemo, fill } from "../../shell/kit.ts";
import { loadingsSheet } from "../shared/pca-results.ts";
import { columnsOf, namesOf } from "../shared/sheets.ts";
import { sameData, steady } from "../shared/steady.ts";
import { options, presets } from "./options.ts";
import { drawLoadings, drawPath } from "./panels.ts";
import { compute } from "./scene.ts";
import { strings } from "./strings.ts";

export default defineDemo({
  chapter: "beyond-pca",
  title: { en: "Loadings that vanish", zh: "消失的载荷" },
  options,
  presets,
  compute,
  narrate({ state, trace, penalty, pcaKept }) {
    const { step, stop, notices } = state;
    const text =
      step === 0 ? strings.start : stop === "converged" ? strings.converged : strings.round;
    return [
      fill(text, {
        step,
        count: state.nonzero,
        inside: state.loadings.filter((v) => v !== 0 && Math.abs(v) <= penalty).length,
        kept: percent(state.kept),
        pca: percent(pcaKept),
        penalty: fixed(penalty),
        before: significant(trace[step - 1]?.objective, 5),
        after: significant(state.objective, 5),
      }),
      notices.length > 0 ? strings.empty : [],
    ];
  },
  nextMove: () => strings.shrink,
  formula: ({ state }) => (state.step === 0 ? "sparse" : "shrink"),
  controls: ({ points }) => ({ components: { max: Math.min(4, points.data.cols) } }),
  results: ({ points, state }) => [
    loadingsSheet(namesOf(points), state.loadings),
    {
      name: "fit",
      columns: columnsOf(
        [state.objective, state.kept, state.nonzero],
        ["objective", "kept", "nonzero"],
      ),
    },
  ],
  pace: 2.5,
  layout: ({ points }) => ({
    wide: `"loadings kept" auto "loadings count" auto "loadings path" 1fr "hint hint" auto / 1fr 180px`,
    narrow: `"loadings loadings" ${40 + Math.max(120, 21 * points.data.cols)}px "hint hint" auto "kept count" auto "path path" 160px / 1fr 1fr`,
  }),
  panels: {
    loadings: {
      label: strings.loadings,
      draw: (pen, view) =>
        drawLoadings(
          pen,
          steady(view, (a, b) => sameData(a, b) && a.k === b.k),
        ),
    },
    kept: { content: ({ scene }) => [{ stat: strings.kept, value: percent(scene.state.kept) }] },
    count: {
      content: ({ scene: { state } }) => [
        { stat: strings.nonzero, value: `${state.nonzero} / ${state.loadings.length}` },
      ],
    },
    path: { label: strings.path, draw: drawPath },
    hint: { content: () => [{ text: strings.hint, quiet: true }] },
  },
});
