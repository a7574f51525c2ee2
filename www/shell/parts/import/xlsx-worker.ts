// A chunk of its own, loaded only when a workbook arrives.
export { readWorkbook } from "../../../table/xlsx.ts";
