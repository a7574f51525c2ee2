// Collections of small pictures, one a row.
import type { Engine } from "../engine/client.ts";
import type { Size } from "../plot/image.ts";
import type { DataSet } from "./data-set.ts";
import { readIdx } from "./formats.ts";

export interface Pictures extends Size {
  data: { values: Uint8Array; cols: number };
  /** The digit, or the person from 1 to 40. The algorithms never see it. */
  labels: Uint8Array | Uint16Array;
  tone: "ink" | "grey";
}

/** The names are written out whole, as an offline copy holds the files that a demo's code names. */
export function fromIdx(
  imageFile: string,
  labelFile: string,
  tone: Pictures["tone"],
): DataSet<Pictures>["load"] {
  return async (engine: Engine) => {
    const files = [imageFile, labelFile];
    const [images, labels] = await Promise.all(files.map((file) => engine.file(file)));
    return engine.memo(readPictures, images, labels, tone);
  };
}

function readPictures(images: Uint8Array, labels: Uint8Array, tone: Pictures["tone"]): Pictures {
  const { values, cols, shape } = readIdx(images);
  const [, height, width] = shape;
  return { data: { values, cols }, labels: readIdx(labels).values, width, height, tone };
}

export function pictureAt({ data: { values, cols } }: Pictures, row: number): Float64Array {
  return new Float64Array(values.subarray(row * cols, (row + 1) * cols));
}

/** Shares its pixels with `all`. */
export function firstPictures(all: Pictures, count: number): Pictures {
  const { values, cols } = all.data;
  const data = { values: values.subarray(0, count * cols), cols };
  return { ...all, data, labels: all.labels.subarray(0, count) };
}

export function keepPictures(all: Pictures, keep: (label: number) => boolean): Pictures {
  const rows = [...all.labels.keys()].filter((row) => keep(all.labels[row]));
  const { cols } = all.data;
  const values = new Uint8Array(rows.length * cols);
  rows.forEach((row, i) => {
    values.set(all.data.values.subarray(row * cols, (row + 1) * cols), i * cols);
  });
  return {
    ...all,
    data: { values, cols },
    labels: all.labels.filter(keep),
  };
}
