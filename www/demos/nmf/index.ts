import { drawCurve, drawNow, drawRule } from "../../plot/curve.ts";
import { percent, short } from "../../plot/format.ts";
import { drawFrame } from "../../plot/frame.ts";
import type { Pen } from "../../plot/pen.ts";
import { defineDemo, fill, type Sheet, type View } from "../../shell/kit.ts";
import { pixelsSheet } from "../shared/eigen/results.ts";
import { pcaRecipes } from "../shared/pca-results.ts";
import { columnsOf, counting, numbered } from "../shared/sheets.ts";
import { when } from "../shared/when.ts";
import { type Options, options, presets } from "./options.ts";
import { drawBlocks, drawRebuilt } from "./pictures.ts";
import { drawCone, drawFactors } from "./plane.ts";
import { compute, type Scene, shareOf } from "./scene.ts";
import { strings } from "./strings.ts";

function written(scene: Scene, error: number, places = 1): string {
  return scene.kind === "plane" ? short(error, 3) : percent(shareOf(scene, error), places);
}

function drawErrors(pen: Pen, { scene, say }: View<Options, Scene>): void {
  const { trace, state, last } = scene;
  const isShare = scene.kind === "pictures";
  const errors = trace.map(({ error }) => (isShare ? shareOf(scene, error) : error));
  const floor = isShare ? shareOf(scene, scene.pcaError) : 0;
  const frame = drawFrame(pen, {
    x: {
      range: [0, Math.max(2, Math.min(last, Math.max(12, 2 * state.step)))],
      ticks: "whole",
      label: say(strings.step),
    },
    y: { range: [0, 1.05 * errors[0] || 1], format: isShare ? (y) => percent(y, 0) : undefined },
  });
  if (isShare) {
    drawRule(frame, { y: floor }, { stroke: pen.theme.negative });
    const y = frame.y(floor);
    const at = [frame.box.x + frame.box.width, y + (y + 18 > frame.y(0) ? -14 : 10)] as const;
    const type = { align: "right", color: pen.theme.negative, halo: true } as const;
    pen.text(say(strings.floor, { error: percent(floor) }), at, type);
  }
  drawCurve(frame, null, errors);
  drawNow(frame, state.step, errors[state.step]);
}

function results(scene: Scene): Sheet[] {
  const { state, k, trace } = scene;
  const d = state.components.length / k;
  const parts = numbered("w", k).map(
    (name, j) => [name, state.components.subarray(j * d, (j + 1) * d)] as const,
  );
  return [
    { name: "scores", samples: true, columns: columnsOf(state.scores, numbered("z", k)) },
    scene.kind === "pictures"
      ? pixelsSheet(scene.pictures, Object.fromEntries(parts), "parts")
      : { name: "parts", columns: [counting("feature", d), ...parts] },
    {
      name: "errors",
      columns: [
        ["step", Int32Array.from(trace.keys())],
        ["error", trace.map(({ error }) => error)],
      ],
    },
  ];
}

export default defineDemo<typeof options, Scene>({
  chapter: "factorization",
  title: { en: "Non-negative matrix factorisation", zh: "非负矩阵分解" },
  options,
  presets,
  compute,
  narrate(scene) {
    const { state, trace, k, kind } = scene;
    if (state.stop === "diverged") return strings.overflow;
    const start = kind === "plane" ? strings.planeStart : strings.start;
    const move = state.phase === "start" ? start : strings[state.phase];
    return fill(state.stop ? strings.stopped : move, {
      k,
      round: Math.ceil(state.step / 2),
      error: written(scene, state.error, 2),
      before: written(scene, trace[Math.max(0, state.step - 1)].error, 2),
    });
  },
  nextMove: ({ state }) => (state.phase === "scores" ? strings.updateParts : strings.updateScores),
  formula: ({ state }) => (state.phase === "start" ? "error" : state.phase),
  controls: (scene) =>
    scene.kind === "plane"
      ? { k: { hidden: true }, seed: { hidden: true }, sample: { hidden: true } }
      : { k: { max: scene.most }, sample: { max: scene.pictures.labels.length } },
  results,
  recipes: (scene, _, engine) =>
    scene.kind === "plane" ? [] : pcaRecipes(engine, scene.pictures.data),
  layout: ({ kind }) =>
    kind === "plane"
      ? {
          wide: `"cone factors" 150px "cone errors" 1fr / 1fr 270px`,
          narrow: `"cone" 300px "factors" 125px "errors" 190px / 1fr`,
        }
      : {
          wide: `"nmf pca errors" 2fr "rebuilt rebuilt errors" 1fr / 1fr 1fr 170px`,
          narrow: `"nmf" 230px "rebuilt" 125px "pca" 230px "errors" 210px / 1fr`,
        },
  pace: ({ kind, state }) => (kind === "pictures" ? 30 : state.step < 8 ? 1.5 : 12),
  panels: {
    nmf: {
      title: strings.nmf,
      draw: when("pictures", (pen, view) => drawBlocks(pen, view, "nmf")),
    },
    pca: {
      title: strings.pca,
      draw: when("pictures", (pen, view) => drawBlocks(pen, view, "pca")),
    },
    rebuilt: { label: strings.rebuilt, draw: when("pictures", drawRebuilt) },
    cone: { label: strings.plane, draw: when("plane", drawCone) },
    factors: { label: strings.factors, draw: when("plane", drawFactors) },
    errors: {
      label: strings.curve,
      content: ({ scene }) => [
        scene.kind === "pictures" && { text: strings.switch, quiet: true },
        {
          stat: scene.kind === "plane" ? strings.error : strings.share,
          value: written(scene, scene.state.error),
        },
      ],
      draw: drawErrors,
    },
  },
});
