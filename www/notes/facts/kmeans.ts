import chooseK from "../../demos/choose-k/index.ts";
import kmeans from "../../demos/kmeans/index.ts";
import plusPlus from "../../demos/kmeans-plus-plus/index.ts";
import quantize from "../../demos/quantize/index.ts";
import restarts from "../../demos/restarts/index.ts";
import { fixed, percent, short } from "../../plot/format.ts";
import { allOf } from "../all-of.ts";
import type { Facts } from "../types.ts";

const byHand: Facts = async ({ scene }) => {
  const table: Record<string, string> = {};
  for (let step = 1; step <= 7; step++) {
    const { state, points } = await scene(kmeans, `preset=by-hand&step=${step}`);
    const members = (k: number) =>
      points.data.values.filter((_, at) => at % 2 === 0 && state.labels?.[at / 2] === k);
    table[`handClusters${step}`] = [0, 1].map((k) => `{${members(k).join(", ")}}`).join(" ");
    table[`handCenters${step}`] = [0, 2].map((at) => short(state.centers[at], 3)).join(", ");
    table[`handJ${step}`] = short(state.distortion);
  }
  const ends = ["", "&centers=0,0;4,0"].map((start) =>
    scene(kmeans, `preset=rectangle&step=end${start}`),
  );
  const [rectangleBad, rectangleGood] = (await Promise.all(ends)).map(({ state }) =>
    short(state.distortion),
  );
  const strays = ["", "&centers=-1.5,0;1.5,0"].map((start) =>
    scene(kmeans, `preset=outlier${start}`),
  );
  const [outlierAlone, outlierKept] = (await Promise.all(strays)).map(({ state }) =>
    short(state.distortion, 3),
  );
  return { ...table, rectangleBad, rectangleGood, outlierAlone, outlierKept };
};

const seeding: Facts = async ({ scene }) => {
  const { chosen, probabilities } = (await scene(plusPlus, "preset=by-hand")).state;
  if (chosen[0] !== 0) throw new Error("the worked example needs its first centre at 0");
  const [samples, plus, greedy] = (await scene(plusPlus, "preset=race")).state.race ?? [];
  const [, withStrays, farthest] = (await scene(plusPlus, "preset=outliers")).state.race ?? [];
  return {
    chanceOf10: percent(probabilities[3]),
    chanceOf12: percent(probabilities[4]),
    raceSamples: samples.good,
    raceSamplesMean: short(samples.mean, 3),
    racePlusPlus: plus.good,
    racePlusPlusMean: short(plus.mean, 3),
    raceFarthest: greedy.good,
    outliersPlusPlus: withStrays.good,
    outliersFarthest: farthest.good,
  };
};

const restarting: Facts = async ({ scene }) => {
  const { tally, worst } = await scene(restarts, "preset=best");
  const plus = (await scene(restarts, "preset=plus-plus")).tally;
  return {
    restartsBest: short(tally.least),
    restartsWorst: short(worst),
    restartsGood: tally.good,
    restartsNeeded: short(tally.needed),
    restartsGoodPlusPlus: plus.good,
    restartsNeededPlusPlus: short(plus.needed),
  };
};

const choosing: Facts = async ({ scene }) => {
  const elbow = await scene(chooseK, "preset=elbow");
  const iris = (await scene(chooseK, "preset=iris")).state;
  const { misfits } = await scene(chooseK, "preset=clothing");
  return {
    dropAtElbow: percent(elbow.state.drops[3], 0),
    dropAfterElbow: percent(elbow.state.drops[4], 0),
    bestK: short(elbow.state.bestK),
    bestSilhouette: fixed(Math.max(...elbow.state.silhouettes)),
    handSilhouette: fixed((await scene(chooseK, "preset=by-hand")).silhouette?.mean, 3),
    irisTwo: fixed(iris.silhouettes[0]),
    irisThree: fixed(iris.silhouettes[1]),
    misfitThree: fixed(misfits[2], 1),
    misfitFive: fixed(misfits[4], 1),
  };
};

const quantizing: Facts = async ({ scene }) => {
  const { state, labels } = await scene(quantize, "preset=sixteen");
  return {
    pixels: fixed(labels.length, 0),
    rawBytes: fixed(state.rawBytes, 0),
    codedBytes: fixed(state.codedBytes, 0),
    errorSixteen: fixed(state.error, 1),
    errorTwo: fixed((await scene(quantize, "preset=two")).state.error, 1),
  };
};

export default allOf(byHand, seeding, restarting, choosing, quantizing);
