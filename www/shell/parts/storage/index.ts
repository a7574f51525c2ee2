// Own data into links and saved files, and back.
export * from "../../../table/carriers.ts";
export { checkFit } from "../../../table/fit.ts";
