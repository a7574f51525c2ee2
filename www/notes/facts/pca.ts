import deflation from "../../demos/pca-deflation/index.ts";
import projection from "../../demos/pca-projection/index.ts";
import { keptShare } from "../../demos/pca-projection/narrate.ts";
import svd from "../../demos/pca-svd/index.ts";
import { fixed, percent, short } from "../../plot/format.ts";
import type { Facts } from "../types.ts";

const facts: Facts = async ({ scene }) => {
  const line = async (query: string) => {
    const found = await scene(projection, query);
    if (found.kind !== "line") throw new Error(`${query} does not show a line`);
    return { ...found.line, w: found.search.direction };
  };
  const map = async (preset: string) => {
    const found = await scene(projection, `preset=${preset}`);
    if (found.kind !== "map") throw new Error(`${preset} does not show a map`);
    return found.views;
  };

  const axis = await line("preset=sepals&angle=90");
  const best = await line("preset=sepals&step=end");
  const hand = [];
  for (const step of [0, 1, 2, "end"]) hand.push(await line(`preset=by-hand&step=${step}`));
  const iris = await map("iris");
  const sheet = await scene(deflation, "preset=curved-sheet");
  const parabola = await scene(svd, "preset=parabola");

  return {
    sepalAxisShare: percent(axis.kept / axis.total),
    sepalBestShare: percent(best.kept / best.total),
    sepalRegressionSlope: fixed(best.regressionSlope),
    sepalPcaSlope: fixed(best.w[1] / best.w[0]),
    handTotal: short(hand[0].total),
    handKept0: short(hand[0].kept),
    handKept1: short(hand[1].kept),
    handKept2: short(hand[2].kept),
    handW1: Array.from(hand[1].w, (entry) => fixed(entry, 3)).join(", "),
    handLambda1: short(hand[3].kept),
    handLambda2: short(hand[3].lost),
    handScore: fixed(hand[3].scores[0]),
    handSigma1: short((await scene(svd, "preset=by-hand")).state.singularValues[0]),
    sheetLastShare: percent(sheet.whole.spectrum[2] / sheet.state.totalVariance),
    irisSelectedShare: keptShare(iris.selected),
    irisShare: keptShare(iris.extracted),
    irisPetalLoading: fixed(iris.extracted.directions.values[2]),
    wineRawShare: percent((await map("wine-raw")).extracted.ratios[0]),
    wineShare: keptShare((await map("wine")).extracted),
    parabolaCorrelation: fixed(parabola.cloud.squareCorrelation),
  };
};

export default facts;
