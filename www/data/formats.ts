// Readers for the course's own, clean files.
import { csvParseRows } from "d3-dsv";
import type { Engine } from "../engine/client.ts";
import type { Text } from "../text/phrase.ts";
import type { Points } from "./data-set.ts";

export interface CsvLayout {
  /** Numeric columns, by their headers. A row with a gap in any of them is left out. */
  columns: Record<string, Text>;
  label?: { column: string; classes: Record<string, Text> };
}

/** The header, then the rows. */
export function csvCells(bytes: Uint8Array): string[][] {
  return csvParseRows(new TextDecoder().decode(bytes));
}

export function fromCsv(file: string, layout: CsvLayout): (engine: Engine) => Promise<Points> {
  return async (engine) => engine.memo(readCsv, await engine.file(file), layout);
}

function readCsv(bytes: Uint8Array, { columns, label }: CsvLayout): Points {
  const [header, ...lines] = csvCells(bytes);
  const places = Object.keys(columns).map((name) => header.indexOf(name));
  const numbers = (line: string[]) => places.map((j) => Number.parseFloat(line[j]));
  const complete = lines.filter((line) => numbers(line).every(Number.isFinite));
  const points = {
    data: { values: Float64Array.from(complete.flatMap(numbers)), cols: places.length },
    columns: Object.values(columns),
  };
  if (!label) return points;
  const [names, place] = [Object.keys(label.classes), header.indexOf(label.column)];
  const labels = Int32Array.from(complete, (line) => names.indexOf(line[place]));
  return { ...points, labels, classes: Object.values(label.classes) };
}

/** An IDX file of bytes: `shape` is its dimensions, and each item is one row of `cols` values. */
export function readIdx(bytes: Uint8Array): { values: Uint8Array; cols: number; shape: number[] } {
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const shape = Array.from({ length: bytes[3] }, (_, i) => header.getUint32(4 + 4 * i));
  const values = bytes.subarray(4 + 4 * shape.length);
  return { values, cols: values.length / shape[0], shape };
}
