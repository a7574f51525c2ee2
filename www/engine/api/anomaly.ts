import * as wasm from "../generated/bindings.js";
import { publish } from "../publish.ts";

export const GaussianDetector = publish(wasm.GaussianDetector);
export type GaussianDetector = wasm.GaussianDetector;
export type GaussianDetectorOptions = wasm.GaussianDetectorOptions;
export type GaussianDetectorState = wasm.Step<wasm.GaussianDetectorState>;
export const confusion = publish(wasm.confusion);
export type Confusion = wasm.Confusion;
export const sweepThreshold = publish(wasm.sweepThreshold);
export type ThresholdSweep = wasm.ThresholdSweep;
