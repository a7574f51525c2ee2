import * as wasm from "../generated/bindings.js";
import { publish } from "../publish.ts";

export const Gmm = publish(wasm.Gmm);
export type Gmm = wasm.Gmm;
export type GmmOptions = wasm.GmmOptions;
export type GmmState = wasm.Step<wasm.GmmState>;
export const SoftKMeans = publish(wasm.SoftKMeans);
export type SoftKMeans = wasm.SoftKMeans;
export type SoftKMeansOptions = wasm.SoftKMeansOptions;
export type SoftKMeansState = wasm.Step<wasm.SoftKMeansState>;
export const sampleMixture = publish(wasm.sampleMixture);
export const fitLabeledMixture = publish(wasm.fitLabeledMixture);
export const emBound = publish(wasm.emBound);
export type {
  EmBound,
  FitLabeledMixtureOptions,
  LabeledMixture,
  MixtureParameters,
  MixtureSample,
  Posterior,
  SampleMixtureOptions,
} from "../generated/bindings.js";
