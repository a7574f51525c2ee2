// The limits, checked as early as each can be known.
import {
  MOST_CELLS,
  MOST_COLUMNS,
  MOST_FILE_BYTES,
  MOST_LINE_CHARACTERS,
  millions,
} from "./limits.ts";
import { refusal } from "./messages.ts";

export function checkBytes(bytes: number): void {
  if (bytes > MOST_FILE_BYTES) throw refusal("fileSize", { most: MOST_FILE_BYTES / 1e6 });
}

export function checkCells(cells: number): void {
  if (cells > MOST_CELLS) throw refusal("cells", { most: millions(MOST_CELLS) });
}

export function checkRow(cells: number, characters = 0): void {
  if (cells <= MOST_COLUMNS && characters <= MOST_LINE_CHARACTERS) return;
  const most = MOST_COLUMNS.toLocaleString("en");
  throw refusal("width", { most, length: millions(MOST_LINE_CHARACTERS) });
}
