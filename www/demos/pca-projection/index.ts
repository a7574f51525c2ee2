import { percent } from "../../plot/format.ts";
import type { Pen } from "../../plot/pen.ts";
import { defineDemo, fill, type Layout, type View } from "../../shell/kit.ts";
import { steady } from "../shared/steady.ts";
import { drawLine } from "./line.ts";
import { drawLoadings, drawMap, drawShares } from "./map.ts";
import { narrate } from "./narrate.ts";
import { type Options, options, presets, sources } from "./options.ts";
import { recipes, results } from "./results.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";
import { drawByAngle, drawSplit } from "./variance.ts";

/** For a panel that shows one kind of scene. Only a change within one data set is animated. */
function only<Kind>(draw: (pen: Pen, view: View<Options, Kind>) => void) {
  const alike = (a: Scene, b: Scene) => a.shows === b.shows && a.loaded === b.loaded;
  return (pen: Pen, view: View<Options, Scene>) =>
    draw(pen, steady(view, alike) as unknown as View<Options, Kind>);
}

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
    plane: { label: strings.plane, draw: only(drawLine) },
    split: {
      label: strings.split,
      content: ({ scene, options }) => [
        scene.kind === "line" && {
          stat: options.center ? strings.varianceKept : strings.squareKept,
          value: percent(scene.line.kept / scene.line.total),
        },
      ],
      draw: only(drawSplit),
    },
    curve: { title: strings.byAngle, label: strings.byAngleLabel, draw: only(drawByAngle) },
    tools: {
      content: ({ narrow }) => [!narrow && { text: strings.hint, quiet: true }],
      controls: ["center", "regression"],
    },
    map: { label: strings.map, draw: only(drawMap) },
    shares: { title: strings.varianceKept, draw: only(drawShares) },
    loadings: {
      title({ scene }) {
        const d = scene.points.data.cols;
        if (scene.kind === "line" || scene.listed.length === d) return strings.loadingsLabel;
        return fill(strings.largestLoadings, { count: scene.listed.length, d });
      },
      draw: only(drawLoadings),
    },
    mapHint: { content: () => [{ text: strings.mapHint, quiet: true }] },
  },
});
