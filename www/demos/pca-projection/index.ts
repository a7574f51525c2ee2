import { percent } from "../../plot/format.ts";
import { defineDemo, fill, type Layout } from "../../shell/kit.ts";
import { when } from "../shared/when.ts";
import { drawLine } from "./line.ts";
import { drawLoadings, drawMap, drawShares } from "./map.ts";
import { narrate } from "./narrate.ts";
import { options, presets, sources } from "./options.ts";
import { recipes, results } from "./results.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";
import { drawByAngle, drawSplit } from "./variance.ts";

/** Only a change within one data set is animated. */
const alike = (a: Scene, b: Scene) => a.shows === b.shows && a.loaded === b.loaded;

function layout(scene: Scene): Layout {
  if (scene.kind === "line") {
    return {
      wide: `"plane split" 112px "plane curve" 1fr "plane tools" auto / 1fr 200px`,
      narrow: `"plane" 300px "tools" auto "split" 112px "curve" 140px / 1fr`,
    };
  }
  const d = scene.listed.length;
  const hint = d <= 6 ? `"map mapHint" auto` : "";
  return {
    wide: `"map shares" 68px "map loadings" 1fr ${hint} / 1fr 200px`,
    narrow: `"map" 320px "shares" 68px "loadings" ${40 + d * (d <= 6 ? 26 : 18)}px / 1fr`,
  };
}

export default defineDemo({
  chapter: "pca",
  title: { en: "The line that keeps the most", zh: "保留最多的那条直线" },
  options,
  presets,
  compute,
  narrate,
  nextMove(scene) {
    if (scene.kind === "line") return scene.search.settled ? strings.accept : strings.multiply;
    return scene.state.phase === "select" ? strings.extract : strings.showLoadings;
  },
  formula({ kind, state }) {
    if (kind === "map") return state.phase === "select" ? null : "scores";
    return state.stop ? "eigen" : state.step > 0 ? "power" : "measure";
  },
  controls({ kind }, { source }) {
    const ofLine = { hidden: kind === "map" };
    const standardize = { hidden: !sources[source].measured };
    return { angle: ofLine, center: ofLine, regression: ofLine, tool: ofLine, standardize };
  },
  results,
  recipes,
  layout,
  panels: {
    plane: { label: strings.plane, draw: when("line", drawLine, alike) },
    split: {
      label: strings.split,
      content: ({ scene, options }) => [
        scene.kind === "line" && {
          stat: options.center ? strings.varianceKept : strings.squareKept,
          value: percent(scene.line.kept / scene.line.total),
        },
      ],
      draw: when("line", drawSplit, alike),
    },
    curve: {
      title: strings.byAngle,
      label: strings.byAngleLabel,
      draw: when("line", drawByAngle, alike),
    },
    tools: {
      content: ({ narrow }) => [!narrow && { text: strings.hint, quiet: true }],
      controls: ["center", "regression"],
    },
    map: { label: strings.map, draw: when("map", drawMap, alike) },
    shares: { title: strings.varianceKept, draw: when("map", drawShares, alike) },
    loadings: {
      title({ scene }) {
        const d = scene.points.data.cols;
        if (scene.kind === "line" || scene.listed.length === d) return strings.loadingsLabel;
        return fill(strings.largestLoadings, { count: scene.listed.length, d });
      },
      draw: when("map", drawLoadings, alike),
    },
    mapHint: { content: () => [{ text: strings.mapHint, quiet: true }] },
  },
});
