import { fixed } from "../../plot/format.ts";
import { defineDemo, fill, type Panel, type Phrase, type Sheet } from "../../shell/kit.ts";
import { hasNotice } from "../shared/notices.ts";
import { columnsOf, counting, namesOf, numbered } from "../shared/sheets.ts";
import { drawCurves } from "./curves.ts";
import { type Options, options, presets, sourceOf } from "./options.ts";
import { drawScores, drawView, turnTo } from "./planes.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

function narrate({ state, before }: Scene): Phrase {
  const [rho, best, second] = [state.correlation, ...state.correlations].map((x) => fixed(x, 4));
  const caution = hasNotice(state, "few-rows") ? strings.fewRows : [];
  if (state.step === 0) return [fill(strings.started, { rho, best }), caution];
  if (state.stop === "converged") return [fill(strings.settled, { rho, best, second }), caution];
  return fill(strings.turned[(state.step - 1) % 2], { rho, before: fixed(before, 4) });
}

function results({ points, scores, solved, state }: Scene): Sheet[] {
  const names = namesOf(points).map((name, j) => `${j < 2 ? "x" : "y"}: ${name}`);
  const pairs = [
    counting("pair", 2),
    ...columnsOf(solved.correlations, ["correlation"]),
    ...columnsOf(solved.xWeights, numbered("a", 2)),
    ...columnsOf(solved.yWeights, numbered("b", 2)),
  ];
  const lines = [...state.angles, state.correlation];
  return [
    {
      name: "points",
      samples: true,
      columns: [...columnsOf(points.data.values, names), ...columnsOf(scores, ["u", "v"])],
    },
    { name: "lines", columns: columnsOf(lines, ["angle of a", "angle of b", "correlation"]) },
    { name: "pairs", columns: pairs },
  ];
}

const viewPanel = (side: number): Panel<Options, Scene> => ({
  title: ({ options }) =>
    fill(strings.titles[side], { view: (sourceOf(options.source).views ?? strings.views)[side] }),
  draw: (pen, view) => drawView(pen, view, side),
});

export default defineDemo({
  chapter: "beyond-pca",
  title: { en: "What two views share", zh: "两个视图的共同之处" },
  options,
  presets,
  compute,
  narrate,
  nextMove: ({ state }) => strings.moves[state.step % 2],
  formula: ({ state }) =>
    state.stop ? "cca-svd" : state.step > 0 ? "cca-turn" : "cca-correlation",
  controls(_, { source }) {
    const hidden = !("shared" in sourceOf(source));
    return { count: { hidden }, seed: { hidden } };
  },
  results,
  layout: {
    wide: `"x x y y" minmax(0, 3fr) "scores curves curves curves" minmax(0, 2fr) "scores lines lines lines" auto / minmax(0, 3fr) minmax(0, 2fr) minmax(0, 2fr) minmax(0, 3fr)`,
    narrow: `"x x" 200px "y y" 200px "scores curves" 160px "lines lines" auto / minmax(0, 2fr) minmax(0, 3fr)`,
  },
  panels: {
    x: viewPanel(0),
    y: viewPanel(1),
    scores: {
      title: ({ scene }) => fill(strings.scores, { rho: fixed(scene.state.correlation, 3) }),
      label: strings.scoresChart,
      draw: drawScores,
    },
    curves: { title: strings.curves, draw: drawCurves },
    lines: {
      content(view) {
        const { views, pairs } = view.scene;
        const choices = [views.map(({ pcaAngle }) => pcaAngle), ...pairs];
        const labels = [strings.pca, ...strings.pairs];
        return [
          { buttons: labels.map((label, j) => ({ label, press: () => turnTo(view, choices[j]) })) },
        ];
      },
    },
  },
  pace: 0.8,
});
