// What every format is turned into before its header, numbers and labels are told apart.

/** Text is trimmed, and a blank is "". A number is one that the format itself stored as such. */
export type Cell = string | number;

export interface Batch {
  /** Empty rows too, so that rows are numbered as a spreadsheet numbers them. */
  rows: Cell[][];
  /** How much of the source has been read, up to 1. */
  share: number;
}

/** Can be gone through several times, and holds only one batch's cells at once. */
export interface Source {
  batches(): Iterable<Batch>;
  /** No fewer than the rows that are not empty. */
  mostRows: number;
  /** Whether `mostRows` is close enough to refuse the file on. */
  isCounted(): boolean;
  /** The format itself says that the first row holds names. */
  isNamed?: boolean;
}

export interface Sheet {
  sheet: string;
  data: unknown[][];
}

export const CELLS_A_BATCH = 20_000;

export function cellOf(value: unknown): Cell {
  if (value === null || value === undefined) return "";
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "string") return value.trim();
  if (value instanceof Date) return value.toJSON()?.replace(/(T00:00:00)?\.000Z$/, "") ?? "";
  return JSON.stringify(value);
}

export function listSource(count: number, rowAt: (i: number) => unknown[]): Source {
  return {
    mostRows: count,
    isCounted: () => true,
    *batches() {
      for (let i = 0; i < count; ) {
        const rows: Cell[][] = [];
        for (let cells = 0; i < count && cells < CELLS_A_BATCH; i++) {
          rows.push(rowAt(i).map(cellOf));
          cells += rows[rows.length - 1].length + 1;
        }
        yield { rows, share: i / count };
      }
    },
  };
}

export function isEmpty(cells: Cell[]): boolean {
  return cells.every((cell) => cell === "");
}

/** The commonest number; of equally common ones, the last to be seen. */
export function commonest(numbers: number[]): number {
  const counts = new Map<number, number>();
  let best = 0;
  for (const number of numbers) {
    const count = (counts.get(number) ?? 0) + 1;
    counts.set(number, count);
    if (count >= (counts.get(best) ?? 0)) best = number;
  }
  return best;
}

/** An xlsx workbook is a zip archive. */
export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, i) => bytes[i] === byte);
}
