import * as wasm from "../generated/bindings.js";
import { publish } from "../publish.ts";

export const Nmf = publish(wasm.Nmf);
export type Nmf = wasm.Nmf;
export type NmfOptions = wasm.NmfOptions;
export type NmfState = wasm.Step<wasm.NmfState>;
export const FunkSvd = publish(wasm.FunkSvd);
export type FunkSvd = wasm.FunkSvd;
export type FunkSvdOptions = wasm.FunkSvdOptions;
export type FunkSvdState = wasm.Step<wasm.FunkSvdState>;
export type RatingModel = wasm.RatingModel;
export const Lsa = publish(wasm.Lsa);
export type Lsa = wasm.Lsa;
export type LsaOptions = wasm.LsaOptions;
export type LsaState = wasm.Step<wasm.LsaState>;
