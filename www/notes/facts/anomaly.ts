import { tumors } from "../../data/tumors.ts";
import anomaly from "../../demos/anomaly/index.ts";
import threshold from "../../demos/anomaly-threshold/index.ts";
import { HELD_OUT, options, presets } from "../../demos/anomaly-threshold/options.ts";
import { fixed, percent, short, significant } from "../../plot/format.ts";
import { allOf } from "../all-of.ts";
import type { SceneTools } from "../types.ts";

const SPLITS = 50;

const density = (logDensity: number) => significant(Math.exp(logDensity));
const mean = (values: number[]) =>
  fixed(values.reduce((sum, value) => sum + value) / values.length);

async function detectorFacts({ scene }: SceneTools) {
  const { fits, logEpsilon } = await scene(anomaly, "preset=only-full");
  const [flipper, mass] = fits.diagonal.marginals;
  const unbiased = (await scene(anomaly, "preset=only-full&ddof=1")).fits.diagonal.marginals[0];
  const along = (await scene(anomaly, "preset=by-hand")).fits;
  const across = (await scene(anomaly, "preset=by-hand-across")).fits;
  return {
    birds: fits.full.logDensities.length,
    flipperMean: fixed(flipper.mean),
    flipperDeviation: fixed(flipper.deviation),
    massMean: fixed(mass.mean),
    massDeviation: fixed(mass.deviation),
    widening: percent(unbiased.deviation / flipper.deviation - 1),
    peak: density(fits.diagonal.logPeak),
    peakInMeters: density((await scene(anomaly, "preset=meters")).fits.diagonal.logPeak),
    epsilon: short(Math.exp(logEpsilon)),
    probeDiagonal: density(fits.diagonal.probeLogDensity),
    probeFull: density(fits.full.probeLogDensity),
    correlation: fixed(fits.full.correlation),
    handDiagonal: density(along.diagonal.probeLogDensity),
    handAlong: density(along.full.probeLogDensity),
    handAcross: density(across.full.probeLogDensity),
  };
}

async function thresholdFacts({ scene, engine }: SceneTools) {
  const overSplits = async (query: string) => {
    const scores = { validation: [] as number[], test: [] as number[] };
    for (let seed = 0; seed < SPLITS; seed++) {
      const { state } = await scene(threshold, `${query}&seed=${seed}&step=end`);
      scores.validation.push(state.validation.f1 ?? 0);
      scores.test.push(state.test?.f1 ?? 0);
    }
    return scores;
  };
  const clean = await overSplits("preset=sweep");
  const { state, thresholds } = await scene(threshold, "preset=sweep&step=end");
  return {
    features: (await tumors.load(engine)).data.cols,
    training: options.training.default,
    heldNormal: HELD_OUT,
    heldAnomalies: options.anomalies.default,
    contamination: String(presets.contaminated.options.contamination),
    fewTraining: String(presets["few-samples"].options.training),
    lazyAccuracy: percent(thresholds[0].accuracy),
    bestLogEpsilon: short(state.validation.logEpsilon, 3),
    bestF1: fixed(state.validation.f1),
    testF1: fixed(state.test?.f1),
    splits: SPLITS,
    meanValidation: mean(clean.validation),
    meanTest: mean(clean.test),
    lowestTest: fixed(Math.min(...clean.test)),
    highestTest: fixed(Math.max(...clean.test)),
    meanContaminated: mean((await overSplits("preset=contaminated")).test),
    meanFewFull: mean((await overSplits("preset=few-samples")).test),
    meanFewDiagonal: mean((await overSplits("preset=few-samples&covariance=diagonal")).test),
  };
}

export default allOf(detectorFacts, thresholdFacts);
