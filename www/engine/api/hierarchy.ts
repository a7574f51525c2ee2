import * as wasm from "../generated/bindings.js";
import { publish } from "../publish.ts";

export const Hac = publish(wasm.Hac);
export type Hac = wasm.Hac;
export type HacOptions = wasm.HacOptions;
export type HacState = wasm.Step<wasm.HacState>;
