import * as wasm from "../generated/bindings.js";
import { publish } from "../publish.ts";

export const Lda = publish(wasm.Lda);
export type Lda = wasm.Lda;
export type LdaOptions = wasm.LdaOptions;
export type LdaState = wasm.Step<wasm.LdaState>;
export const KernelPca = publish(wasm.KernelPca);
export type KernelPca = wasm.KernelPca;
export type KernelPcaOptions = wasm.KernelPcaOptions;
export type KernelPcaState = wasm.Step<wasm.KernelPcaState>;
export const Autoencoder = publish(wasm.Autoencoder);
export type Autoencoder = wasm.Autoencoder;
export type AutoencoderOptions = wasm.AutoencoderOptions;
export type AutoencoderState = wasm.Step<wasm.AutoencoderState>;
export const SparsePca = publish(wasm.SparsePca);
export type SparsePca = wasm.SparsePca;
export type SparsePcaOptions = wasm.SparsePcaOptions;
export type SparsePcaState = wasm.Step<wasm.SparsePcaState>;
