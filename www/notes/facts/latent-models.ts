import factorAnalysis from "../../demos/factor-analysis/index.ts";
import hmm from "../../demos/hmm/index.ts";
import missingData from "../../demos/missing-data/index.ts";
import plsa from "../../demos/plsa/index.ts";
import ppca from "../../demos/ppca/index.ts";
import { fixed, percent, short } from "../../plot/format.ts";
import { allOf } from "../all-of.ts";
import type { Facts } from "../types.ts";

const blanks: Facts = async ({ scene }) => {
  const end = (query: string) => scene(missingData, `${query}&step=end`);
  const hand = async (step: number | string) =>
    (await scene(missingData, `preset=by-hand&step=${step}`)).state;
  const [random, mostly, byX] = [
    await end("pattern=random"),
    await end("preset=mostly-blank"),
    await end("preset=by-x"),
  ];
  const [start, guessed, refitted] = [await hand(0), await hand(1), await hand(2)];
  const mass = (fit: typeof byX.fits.dropped) => fixed(fit?.ellipse.center[1], 0);
  return {
    birds: random.data.values.length / 2,
    blanks: random.blanks,
    truthCorrelation: fixed(random.fits.truth.correlation),
    meansCorrelation: fixed(random.fits.means.correlation),
    emCorrelation: fixed(random.fits.em.correlation),
    tidyCorrelation: fixed(mostly.fits.guesses.correlation),
    honestCorrelation: fixed(mostly.fits.em.correlation),
    handXX: short(start.covariance[0]),
    handXY: short(start.covariance[1]),
    handYY: short(start.covariance[3]),
    handGuess: short(guessed.filled[7]),
    handDoubt: short(guessed.variances?.[7]),
    handMean: short(refitted.mean[1]),
    handVariance: short(refitted.covariance[3]),
    handEnd: fixed((await hand("end")).filled[7]),
    truthMass: mass(byX.fits.truth),
    droppedMass: mass(byX.fits.dropped),
    byXMass: mass(byX.fits.em),
    byYMass: mass((await end("preset=by-y&share=0.25")).fits.em),
  };
};

const factors: Facts = async ({ scene }) => {
  const hand = await scene(ppca, "preset=by-hand");
  const iris = await scene(ppca, "preset=choose-k&source=iris&k=2&standardize=false");
  const { errors, scores, data } = await scene(ppca, "preset=blanks&step=end");
  const heldOut = [...(scores?.heldOut ?? [])];
  const { turns } = await scene(factorAnalysis, "preset=noisy");
  const tests = await scene(factorAnalysis, "preset=holzinger&step=end");
  return {
    firstEigenvalue: short(hand.eigenvalues[0]),
    handNoise: short(hand.state.noise),
    handStrength: short(hand.state.strengths[0]),
    handReach: fixed(hand.model.reach, 3),
    irisNoise: fixed(iris.state.noise, 4),
    missingShare: percent(data.values.filter(Number.isNaN).length / data.values.length, 0),
    modelError: fixed(errors?.model),
    meansError: fixed(errors?.means),
    bestK: heldOut.indexOf(Math.max(...heldOut)) + 1,
    survivors: (await scene(ppca, "preset=prune&step=end")).state.active,
    pupils: tests.points.data.values.length / tests.d,
    pcaTurn: fixed(turns.pca, 0),
    factorTurn: Math.ceil(turns.factors),
    testsEnd: fixed(tests.state.logLikelihood, 1),
  };
};

const sequences: Facts = async ({ scene }) => {
  const { state, n, overMixture } = await scene(hmm, "step=end");
  const hand = await scene(hmm, "preset=by-hand");
  const filtered = (at: number) => fixed(hand.state.filtered?.[at], 3);
  const { path } = await scene(hmm, "preset=nile");
  return {
    eruptions: n,
    decades: Math.floor(-state.logLikelihood / Math.LN10),
    shortWait: fixed(state.means[0], 0),
    longWait: fixed(state.means[1], 0),
    shortAgain: fixed(state.transitions[0], 3),
    geyserEnd: fixed(state.logLikelihood, 1),
    overMixture: fixed(overMixture, 1),
    overShuffled: fixed((await scene(hmm, "preset=shuffled")).overMixture, 1),
    handFirst: filtered(0),
    handFirstRest: filtered(1),
    handSecond: filtered(2),
    handSecondRest: filtered(3),
    handSmoothed: fixed(hand.responsibilities[2], 3),
    nileYear: 1871 + path.findIndex((state) => state !== path[0]),
  };
};

const topics: Facts = async ({ scene }) => {
  const { state, probe, n, vocabulary } = await scene(plsa, "preset=apple");
  const [phones, baking] = [...(probe?.terms ?? [])].sort((a, b) => b.share - a.share);
  return {
    documents: n,
    words: vocabulary.length,
    perplexityBefore: fixed((await scene(plsa)).state.perplexity, 1),
    perplexityAfter: fixed(state.perplexity, 1),
    appleWeight1: fixed(phones.weight),
    appleChance1: fixed(phones.chance, 3),
    appleWeight2: fixed(baking.weight),
    appleChance2: fixed(baking.chance, 3),
    appleShare: percent(phones.share, 0),
  };
};

export default allOf(blanks, factors, sequences, topics);
