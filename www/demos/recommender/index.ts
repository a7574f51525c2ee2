import { drawCurve, drawNow } from "../../plot/curve.ts";
import { fixed, significant } from "../../plot/format.ts";
import { drawFrame, extent } from "../../plot/frame.ts";
import { drawLegend } from "../../plot/marks.ts";
import { inset, type Pen } from "../../plot/pen.ts";
import {
  type Block,
  defineDemo,
  fill,
  type Layout,
  type Panel,
  type View,
} from "../../shell/kit.ts";
import { toCome } from "../shared/progress.ts";
import { when } from "../shared/when.ts";
import { drawShelf, drawSuggestions } from "./films.ts";
import { type Options, options, presets } from "./options.ts";
import { results } from "./results.ts";
import { compute, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";
import { drawRatings, drawTastes, guess } from "./table.ts";

function drawErrors(pen: Pen, { scene, say }: View<Options, Scene>): void {
  if (scene.kind === "missing") return;
  const { trace, state } = scene;
  const training = { label: say(strings.training), color: pen.theme.neutral, dash: [5, 3] };
  const heldOut = { label: say(strings.heldOut), color: pen.theme.ink };
  const [fits, tests] = [trace.map((at) => at.rmse), trace.map((at) => at.heldOutRmse)];
  const isTested = scene.kind === "movielens";
  const keys = isTested ? drawLegend(pen, [heldOut, training], [0, 0], pen.box.width) : 0;
  const frame = drawFrame(pen, {
    x: { range: [0, scene.epochs], label: say(strings.epochs), ticks: "whole" },
    y: {
      range: isTested ? extent([...fits, ...tests, 0.7], 0.05) : [0, 1.05 * Math.max(...fits) || 1],
    },
    box: inset(pen.box, keys, 0, 0),
  });
  if (scene.kind === "table") drawCurve(frame, null, scene.ahead, toCome(pen));
  drawCurve(frame, null, fits, isTested ? { stroke: training.color, dash: training.dash } : {});
  drawCurve(frame, null, tests, { width: 2.25 });
  drawNow(frame, state.step, state.heldOutRmse ?? state.rmse);
}

function errorBlocks({ scene }: View<Options, Scene>): Block[] {
  if (scene.kind === "missing") return [];
  if (scene.kind === "table")
    return [
      { text: strings.edit, quiet: true },
      { stat: strings.known, value: significant(scene.state.rmse, 2) },
    ];
  return [{ stat: strings.heldOutRmse, value: fixed(scene.state.heldOutRmse, 3) }];
}

const filledBy = (method: "factors" | "zeroFilled"): Panel<Options, Scene> => ({
  title: ({ scene }) =>
    fill(strings[method], {
      mean: scene.kind === "table" ? guess(scene, scene[method].blankMean) : "",
    }),
  draw: when("table", (pen, view) => drawRatings(pen, view, method)),
});

const LAYOUTS: Record<Scene["kind"], Layout> = {
  table: {
    wide: `"factors zeros" 1fr "tastes errors" 1fr / 1fr 1fr`,
    narrow: `"factors" 215px "zeros" 215px "tastes" 250px "errors" 200px / 1fr`,
  },
  movielens: {
    wide: `"errors shelf" 8fr "errors suggestions" 7fr / 5fr 6fr`,
    narrow: `"errors" 240px "shelf" 215px "suggestions" 175px / 1fr`,
  },
  missing: { wide: `"missing" 1fr / minmax(0, 480px)`, narrow: `"missing" auto / 1fr` },
};

const SHORT_TABLE: Layout = {
  wide: `"factors zeros" 130px "tastes errors" 1fr / 1fr 1fr`,
  narrow: `"factors" 130px "zeros" 130px "tastes" 200px "errors" 200px / 1fr`,
};

export default defineDemo<typeof options, Scene>({
  chapter: "factorization",
  title: { en: "Filling in a table of ratings", zh: "填满一张评分表" },
  options,
  presets,
  compute,
  narrate(scene) {
    if (scene.kind === "missing") return strings.missing;
    const { step: epoch, stop, rmse, heldOutRmse } = scene.state;
    const [start, later] =
      scene.kind === "table"
        ? [strings.start, strings.epoch]
        : [strings.filmsStart, strings.filmsEpoch];
    return fill(stop === "diverged" ? strings.diverged : epoch === 0 ? start : later, {
      epoch,
      count: fixed(scene.count, 0),
      rmse: significant(rmse),
      heldOut: fixed(heldOutRmse, 3),
    });
  },
  nextMove: () => strings.nextEpoch,
  formula: ({ state }, { source, ratings }) =>
    source === "movielens" && ratings.length > 0
      ? "fold-in"
      : state.step === 0
        ? "predict"
        : "epoch",
  controls(_, { source }) {
    const [forTables, forMovieLens] = [
      { hidden: source === "movielens" },
      { hidden: source !== "movielens" },
    ];
    return { k: forTables, rate: forTables, movielensK: forMovieLens, movielensRate: forMovieLens };
  },
  results,
  layout(scene) {
    const isShort = scene.kind === "table" && scene.people.length <= 3;
    return isShort ? SHORT_TABLE : LAYOUTS[scene.kind];
  },
  pace: ({ kind, state }) => (kind === "movielens" ? 20 : state.step < 30 ? 6 : 20),
  panels: {
    factors: filledBy("factors"),
    zeros: filledBy("zeroFilled"),
    tastes: { label: strings.plane, draw: when("table", drawTastes) },
    errors: { label: strings.curve, content: errorBlocks, draw: drawErrors },
    shelf: { title: strings.rate, draw: when("movielens", drawShelf) },
    suggestions: {
      title: ({ scene }) =>
        scene.kind === "movielens" && scene.stars.size > 0
          ? fill(strings.forYou, { n: scene.stars.size })
          : strings.forAnyone,
      draw: when("movielens", drawSuggestions),
    },
    missing: {
      content: ({ set }) => [
        { text: strings.whyMissing },
        { buttons: [{ label: strings.useTable, press: () => set({ source: "six-films" }) }] },
      ],
    },
  },
});
