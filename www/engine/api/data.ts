import * as wasm from "../generated/bindings.js";
import { publish } from "../publish.ts";

export const standardize = publish(wasm.standardize);
