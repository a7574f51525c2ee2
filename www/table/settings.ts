export const ENCODINGS = ["utf-8", "gbk", "big5", "utf-16", "utf-16be", "windows-1252"] as const;
/** " " is any run of spaces and tabs, and "，" is a comma of either width. */
export const SEPARATORS = [",", ";", "\t", " ", "|", "，", "；"] as const;
export const MARKS = [".", ","] as const;

export type Encoding = (typeof ENCODINGS)[number];
export type Separator = (typeof SEPARATORS)[number];
export type Mark = (typeof MARKS)[number];

/** How to read a file. Whatever is left out is worked out from it, except the encoding. */
export interface ReadSettings {
  /** `"utf-8"` unless given. */
  encoding?: Encoding;
  separator?: Separator;
  decimal?: Mark;
  /** Whether a row holds the columns' names, or which row does, counting from 1. */
  header?: boolean | number;
  /** A workbook's sheet, by name or counting from 1. */
  sheet?: string | number;
}

export interface Watching {
  signal?: AbortSignal;
  /** Called between slices of work with the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}
