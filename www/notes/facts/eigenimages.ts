import digits from "../../demos/eigen-digits/index.ts";
import faces from "../../demos/eigenfaces/index.ts";
import denoise from "../../demos/pca-denoise/index.ts";
import overfitting from "../../demos/pca-overfitting/index.ts";
import pokemon from "../../demos/pokemon/index.ts";
import { fixed, percent, short } from "../../plot/format.ts";
import { allOf } from "../all-of.ts";
import type { Facts } from "../types.ts";

const ofDigits: Facts = async ({ scene, engine }) => {
  const { state, fit, spectrum, needed, pictures } = await scene(digits, "preset=fifty");
  const error = async (preset: string) =>
    fixed((await scene(digits, `preset=${preset}`)).state.error, 1);
  const mistaken = async (values: Float64Array) =>
    (await engine.call("componentsNeeded", values, [0.95]))[0];
  for (const [preset, percents] of [
    ["ninety", 90],
    ["ninety-five", 95],
    ["ninety-nine", 99],
  ] as const) {
    if (digits.presets[preset].step !== needed[percents])
      throw new Error(`the preset ${preset} should stop at step ${needed[percents]}`);
  }
  return {
    drawnError: await error("drawn"),
    starError: await error("not-a-digit"),
    need90: needed[90],
    need95: needed[95],
    need99: needed[99],
    // X's singular values are in proportion to √λ.
    needUnsquared: await mistaken(spectrum.deviations),
    needSquaredTwice: await mistaken(fit.eigenvalues.map((value) => value * value)),
    firstShare: percent(fit.ratios[0]),
    kept2: percent(spectrum.kept[2]),
    kept50: percent(state.kept),
    stored50: short(state.stored),
    storedShare50: percent(state.stored / pictures.data.values.length),
    onesFirstShare: percent((await scene(digits, "preset=ones")).fit.ratios[0], 0),
  };
};

const ofFaces: Facts = async ({ scene }) => {
  const { state } = await scene(faces, "preset=held-out");
  return { heldOutError: fixed(state.error, 1), heldOutRank: state.step };
};

const [DEFENSE, SPEED] = [2, 5];

const ofPokemon: Facts = async ({ scene }) => {
  const after = (k: number) => scene(pokemon, `preset=by-hand&step=${k}`);
  const [one, two] = [await after(1), await after(2)];
  const { mean, scale, loadings, own, ratios, spectrum, state } = two;
  const secondRow = mean.length;
  return {
    pokemonFirst: percent(ratios[0], 0),
    pokemonKept: percent(spectrum.kept[4], 0),
    defenseLoading: fixed(loadings[secondRow + DEFENSE], 3),
    speedLoading: fixed(loadings[secondRow + SPEED], 3),
    speedLoading1: fixed(loadings[SPEED], 3),
    speedMean: fixed(mean[SPEED], 1),
    speedScale: fixed(scale[SPEED], 1),
    pikachuSpeed: state.stats[SPEED],
    pikachu1: fixed(own[0], 3),
    pikachu2: fixed(own[1], 3),
    pikachuSpeed1: fixed(one.state.reconstruction[SPEED], 1),
    pikachuSpeed2: fixed(state.reconstruction[SPEED], 1),
    pikachuStandard: fixed((state.reconstruction[SPEED] - mean[SPEED]) / scale[SPEED]),
  };
};

const ofDenoising: Facts = async ({ scene }) => {
  const { state } = await scene(denoise, "preset=best");
  if (state.k !== state.best) throw new Error(`the preset best should have k = ${state.best}`);
  const bestError = fixed(state.error, 0);
  return { bestK: state.best, bestError, noisyError: fixed(state.noisyError, 0) };
};

const ofOverfitting: Facts = async ({ scene }) => {
  const errors = async (preset: string) =>
    (await scene(overfitting, `preset=${preset}`)).state.testErrors;
  const [wide, narrow] = [await errors("wide"), await errors("narrow")];
  return {
    rawError: fixed(wide.raw),
    widePca: fixed(wide.pca),
    wideRidge: fixed(wide.ridge),
    narrowPca: fixed(narrow.pca),
    narrowRidge: fixed(narrow.ridge),
  };
};

export default allOf(ofDigits, ofFaces, ofPokemon, ofDenoising, ofOverfitting);
