// Tables as CSV and JSON, in pieces, so that a large one need not hold up the page.
import Papa from "papaparse";

export type Column = readonly [name: string, values: ArrayLike<number | string>];

const CELLS_A_PIECE = 50_000;
/** A spreadsheet would run a text that starts with one of these; it gets an apostrophe. */
const FORMULA = /^[=+\-@\t\r]/;

/** With a byte order mark, or Excel would misread all that is not ASCII. */
export function* csvPieces(columns: readonly Column[]): Generator<string> {
  const lines = (rows: unknown[][]) => `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
  yield `\ufeff${lines([columns.map(([name]) => name)])}`;
  const count = columns[0]?.[1].length ?? 0;
  const most = Math.ceil(CELLS_A_PIECE / columns.length);
  for (let first = 0; first < count; first += most) {
    const row = (_: unknown, i: number) =>
      columns.map(([, values]) => (Number.isNaN(values[first + i]) ? "" : values[first + i]));
    yield lines(Array.from({ length: Math.min(most, count - first) }, row));
  }
}

/** Typed arrays become lists, `NaN` null, and infinities the strings that parsers read back. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, part) => {
    if (ArrayBuffer.isView(part)) return Array.from(part as Float64Array);
    return part === Infinity || part === -Infinity ? String(part) : part;
  });
}

/** A list of `{name, values}`, since two columns may share a name. */
export function* jsonPieces(columns: readonly Column[]): Generator<string> {
  yield "[";
  for (const [j, [name, values]] of columns.entries()) {
    yield `${j ? "," : ""}\n{"name":${toJson(name)},"values":[`;
    for (let first = 0; first < values.length; first += CELLS_A_PIECE) {
      const piece = Array.prototype.slice.call(values, first, first + CELLS_A_PIECE);
      yield (first ? "," : "") + toJson(piece).slice(1, -1);
    }
    yield "]}";
  }
  yield "]";
}
