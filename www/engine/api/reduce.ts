import * as wasm from "../generated/bindings.js";
import { publish } from "../publish.ts";

export const Pca = publish(wasm.Pca);
export type Pca = wasm.Pca;
export type PcaOptions = wasm.PcaOptions;
export type PcaState = wasm.Step<wasm.PcaState>;
export type ProjectionOptions = wasm.ProjectionOptions;
export const svd = publish(wasm.svd);
export type Svd = wasm.Svd;
export const PowerIteration = publish(wasm.PowerIteration);
export type PowerIteration = wasm.PowerIteration;
export type PowerIterationOptions = wasm.PowerIterationOptions;
export type PowerIterationState = wasm.Step<wasm.PowerIterationState>;
export const whiten = publish(wasm.whiten);
export type WhitenOptions = wasm.WhitenOptions;
export type Whitened = wasm.Whitened;
