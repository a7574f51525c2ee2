import * as wasm from "../generated/bindings.js";
import { publish } from "../publish.ts";

export const Mds = publish(wasm.Mds);
export type Mds = wasm.Mds;
export type MdsOptions = wasm.MdsOptions;
export type MdsState = wasm.Step<wasm.MdsState>;
export const Cca = publish(wasm.Cca);
export type Cca = wasm.Cca;
export type CcaOptions = wasm.CcaOptions;
export type CcaState = wasm.Step<wasm.CcaState>;
export type CcaScores = wasm.CcaScores;
export const Ica = publish(wasm.Ica);
export type Ica = wasm.Ica;
export type IcaOptions = wasm.IcaOptions;
export type IcaState = wasm.Step<wasm.IcaState>;
