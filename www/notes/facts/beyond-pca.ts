import autoencoder from "../../demos/autoencoder/index.ts";
import cca from "../../demos/cca/index.ts";
import ica from "../../demos/ica/index.ts";
import kernelPca from "../../demos/kernel-pca/index.ts";
import lda from "../../demos/lda/index.ts";
import mds from "../../demos/mds/index.ts";
import sparsePca from "../../demos/sparse-pca/index.ts";
import { fixed, percent, short, significant } from "../../plot/format.ts";
import { allOf } from "../all-of.ts";
import type { Facts } from "../types.ts";

const ldaFacts: Facts = async ({ scene }) => {
  const line = async (query: string) => {
    const found = await scene(lda, query);
    if (found.kind !== "plane") throw new Error(`${query} does not show a line`);
    return { J: short(found.state.criterion, 3), ...found.state, n: found.labels.length };
  };
  const maps = async (preset: string) => {
    const found = await scene(lda, `preset=${preset}&step=end`);
    if (found.kind !== "maps") throw new Error(`${preset} does not show maps`);
    return found;
  };
  const [widest, wine] = [await line("preset=long-classes"), await maps("wine")];
  return {
    pcaMisplaced: widest.mistaken,
    classPoints: widest.n,
    meansJ: (await line("preset=long-classes&step=1")).J,
    fisherJ: (await line("preset=long-classes&step=end")).J,
    handMeansJ: (await line("preset=by-hand&step=1")).J,
    handFisherJ: (await line("preset=by-hand&step=end")).J,
    irisRatio: percent((await maps("iris")).state.ratios?.[0]),
    winePca: wine.maps.pca.apart.mistaken.length,
    wineScaledPca: (await maps("wine&standardize=true")).maps.pca.apart.mistaken.length,
    wineLda: wine.state.mistaken,
  };
};

const kernelFacts: Facts = async ({ scene }) => {
  const rings = await scene(kernelPca, "preset=rings");
  const { last } = await scene(kernelPca, "preset=quadratic");
  const mistakes = [];
  for (let step = 0; step <= last; step++) {
    mistakes.push((await scene(kernelPca, `preset=quadratic&step=${step}`)).state.mistaken);
  }
  const radiusStep = mistakes.indexOf(0);
  if (radiusStep < 0) throw new Error("no quadratic component separates the rings");
  return {
    ringsKernel: String(rings.state.mistaken),
    ringsPca: String(rings.pcaMistaken),
    quadraticRank: last + 1,
    radiusStep,
    radiusComponent: radiusStep + 1,
  };
};

const autoencoderFacts: Facts = async ({ scene }) => {
  const end = (query: string) => scene(autoencoder, `${query}&step=end`);
  const error = async (preset: string) => significant((await end(`preset=${preset}`)).state.error);
  return {
    linearError: await error("linear"),
    handError: await error("by-hand"),
    tanhError: await error("bent"),
    firstOpening: fixed((await end("preset=subspace")).picture.opening, 0),
    secondOpening: fixed((await end("preset=subspace&seed=5")).picture.opening, 0),
  };
};

const sparseFacts: Facts = async ({ scene }) => {
  const wine = await scene(sparsePca, "preset=readable");
  const iris = async (step: number) => {
    const { loadings } = (await scene(sparsePca, `preset=by-hand&step=${step}`)).state;
    return Array.from(loadings, (v) => (v === 0 ? "0" : fixed(v))).join(", ");
  };
  return {
    winePcaKept: percent(wine.pcaKept),
    sparseCount: wine.state.nonzero,
    sparseKept: percent(wine.state.kept),
    irisBefore: await iris(0),
    irisAfter: await iris(1),
  };
};

/** For the sections on MDS, CCA and ICA. */
const viewFacts: Facts = async ({ scene }) => {
  const europe = await scene(mds, "preset=europe&step=end");
  const ring = await scene(mds, "preset=ring-road&step=1");
  const rho = async (query: string) => fixed((await scene(cca, query)).state.correlation, 3);
  const brothers = (await scene(cca, "preset=brothers")).state;
  const party = (await scene(ica, "preset=party&step=end")).state;
  return {
    mdsNegative: String(europe.classical.eigenvalues?.filter((value) => value < 0).length),
    mdsBefore: percent(europe.classical.relativeError),
    mdsAfter: percent(europe.state.relativeError),
    mdsSide: fixed(ring.onMap[1], 3),
    mdsRingBefore: fixed(ring.classical.stress, 3),
    mdsRingAfter: fixed(ring.state.stress, 3),
    ccaStart: fixed(brothers.correlation, 3),
    ccaFirst: await rho("preset=brothers&step=1"),
    ccaSecond: await rho("preset=brothers&step=2"),
    ccaRho1: fixed(brothers.correlations[0], 3),
    ccaRho2: fixed(brothers.correlations[1], 3),
    ccaPca: await rho("preset=pca-misses"),
    ccaHidden: await rho("preset=pca-misses&step=end"),
    ccaChance: await rho("preset=chance"),
    icaPca: fixed(party.pcaMatch, 4),
    icaFirst: fixed((await scene(ica, "preset=party&step=2")).state.match, 4),
    icaRotations: String(party.step - 1),
    icaMatch: fixed(party.match, 4),
  };
};

export default allOf(ldaFacts, kernelFacts, autoencoderFacts, sparseFacts, viewFacts);
