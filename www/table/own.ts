// A reader's own data, as the demos take it, and what a demo asks of it.

export interface TextColumn {
  name: string;
  values: string[];
}

export interface OwnTable {
  kind: "table";
  /** The file's name, or empty for pasted cells. */
  name: string;
  columns: string[];
  /** Row by row. `NaN` is a blank, which only a demo that asks for blanks is given. */
  values: Float64Array;
  /** Names, ids and dates. They are never computed on, and go out again with the results. */
  labels: TextColumn[];
  /** Which of `labels` holds known classes, of which there are at most `MOST_CLASSES`. */
  classColumn: number | null;
}

export interface OwnPictures {
  kind: "pictures";
  name: string;
  width: number;
  height: number;
  /** Grey, or red, green and blue. */
  channels: 1 | 3;
  /** Picture by picture, line by line. */
  values: Uint8Array;
  names: string[];
}

export type OwnData = OwnTable | OwnPictures;

/** The least and the most. */
export type Span = readonly [number, number];

export interface TableNeeds {
  kind: "table";
  columns: Span;
  /** Above the most, a seeded sample is offered. */
  rows: Span;
  /** The demo cannot run without a class column. */
  classes?: boolean;
  /** Blanks are the demo's subject, and stay as `NaN`. */
  blanks?: boolean;
}

export interface PictureNeeds {
  kind: "pictures";
  count: Span;
  channels: 1 | 3;
  /** Pictures are reduced to fit inside this. Several are all cropped to its shape. */
  width: number;
  height: number;
}

export type Needs = TableNeeds | PictureNeeds;

export const MOST_CLASSES = 50;

export function countOf(data: OwnData): number {
  return data.kind === "table" ? data.values.length / data.columns.length : data.names.length;
}
