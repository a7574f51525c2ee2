// The npm package. Whatever `api` lists is a promise to its users; the bindings' other exports
// serve the demos alone, and may change.
export { type ReadTableOptions, type ReadTableResult, readTable } from "../table/read.ts";
export * from "./api/anomaly.ts";
export * from "./api/beyond.ts";
export * from "./api/cluster.ts";
export * from "./api/data.ts";
export * from "./api/factorize.ts";
export * from "./api/hierarchy.ts";
export * from "./api/latent.ts";
export * from "./api/mixture.ts";
export * from "./api/reduce.ts";
export * from "./api/regression.ts";
export * from "./api/views.ts";
export type { CodedError } from "./error.ts";
export type { Data, Notice, Step, Stepping, Stop, Table } from "./generated/bindings.js";
export { init } from "./publish.ts";
