import * as wasm from "../generated/bindings.js";
import { publish } from "../publish.ts";

export const LinearRegression = publish(wasm.LinearRegression);
export type LinearRegression = wasm.LinearRegression;
export type LinearRegressionOptions = wasm.LinearRegressionOptions;
export type LinearRegressionState = wasm.Step<wasm.LinearRegressionState>;
