// JSON as rows: a list of objects or of lists, one of them a line, or an object of columns.
import { excerpt, type Remark, refusal, remark } from "./messages.ts";
import { checkRow } from "./refusals.ts";
import { listSource, type Source } from "./source.ts";

type Fields = Record<string, unknown>;

/** Not a header such as `[mm],[kg]`. A comment above it is a mistake that JSON.parse will name. */
export function isJson(text: string): boolean {
  return /^\s*(?:(?:```|\/\/).*[\r\n]\s*)?(?:\{\s*["'}]|\[\s*(?:[[{\]"]|-?[\d.]+\s*[,\]]))/.test(
    text,
  );
}

export function jsonSource(text: string, remarks: Remark[]): Source {
  const value = parsed(unfenced(text));
  if (Array.isArray(value)) return rowsSource(value);
  const fields = value as Fields;
  const keys = Object.keys(fields);
  const lists = keys.filter((key) => Array.isArray(fields[key]));
  const tables = lists.filter((key) => (fields[key] as unknown[]).some(isNested));
  if (tables.length === 0 && lists.length === keys.length) {
    return columnsSource(keys, Object.values(fields) as unknown[][]);
  }
  if (!Object.values(fields).some(isNested)) return rowsSource([fields]);
  if (tables.length !== 1) throw refusal("jsonShape");
  const rows = fields[tables[0]] as unknown[];
  const names = Array.isArray(rows[0]) && Array.isArray(fields.columns) && fields.columns;
  if (keys.length > (names ? 2 : 1)) remarks.push(remark("other-keys", { text: excerpt(tables) }));
  return names ? { ...rowsSource([names, ...rows]), isNamed: true } : rowsSource(rows);
}

/** As copied from a README. */
function unfenced(text: string): string {
  const bare = text.trim();
  return bare.startsWith("```") && bare.endsWith("```")
    ? bare.slice(0, -3).replace(/.*/, "")
    : bare;
}

function parsed(text: string): unknown {
  const lines = /^\s*[[{].*[\]}][ \t]*[\r\n]\s*[[{]/.test(text) && text.trim().split(/\r\n?|\n/);
  let place = "";
  try {
    if (!lines) return JSON.parse(text);
    return lines.flatMap((line, i) => {
      place = `(${i + 1}) `;
      return line.trim() ? [JSON.parse(line)] : [];
    });
  } catch (thrown) {
    throw refusal("json", { text: place + (thrown as Error).message });
  }
}

function isNested(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function rowsSource(rows: unknown[]): Source {
  if (!rows.some(isNested)) return listSource(rows.length, (i) => [rows[i]]);
  if (rows.every(Array.isArray)) return listSource(rows.length, (i) => rows[i]);
  if (!rows.every(isNested) || rows.some(Array.isArray)) throw refusal("jsonShape");
  // As Export writes a table.
  if (rows.every((row) => Object.keys(row).join() === "name,values" && Array.isArray(row.values))) {
    const [names, columns] = ["name", "values"].map((key) => rows.map((row) => row[key]));
    return columnsSource(names, columns as unknown[][]);
  }
  const seen = new Set<string>();
  for (const row of rows) for (const key in row) seen.add(key);
  checkRow(seen.size);
  const keys = [...seen];
  const cellsOf = (row: Fields) => keys.map((key) => (Object.hasOwn(row, key) ? row[key] : null));
  return {
    ...listSource(rows.length + 1, (i) => (i ? cellsOf(rows[i - 1]) : keys)),
    isNamed: true,
  };
}

function columnsSource(names: unknown[], columns: unknown[][]): Source {
  const count = columns[0]?.length ?? 0;
  if (columns.some((column) => column.length !== count)) throw refusal("jsonShape");
  const rowAt = (i: number) => (i ? columns.map((column) => column[i - 1]) : names);
  return { ...listSource(count + 1, rowAt), isNamed: true };
}
