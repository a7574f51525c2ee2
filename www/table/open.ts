// From bytes to rows of cells, whatever the format.
import { countLines, delimitedSource } from "./delimited.ts";
import { isJson, jsonSource } from "./json.ts";
import { excerpt, type Remark, refusal, remark } from "./messages.ts";
import { checkBytes } from "./refusals.ts";
import { findSeparator } from "./separator.ts";
import type { Encoding, ReadSettings, Separator } from "./settings.ts";
import { isZip, listSource, type Sheet, type Source } from "./source.ts";

/** Passed in, so that a page loads it only for a workbook. */
export type WorkbookReader = (bytes: Uint8Array) => Promise<Sheet[]>;

export interface Opened {
  source: Source;
  remarks: Remark[];
  format: "text" | "json" | "xlsx";
  separator?: Separator;
  /** The format itself says that the first row holds names. */
  isNamed?: boolean;
  sheets?: string[];
  sheet?: string;
}

const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

export async function open(
  bytes: Uint8Array,
  settings: ReadSettings,
  readWorkbook?: WorkbookReader,
): Promise<Opened> {
  checkBytes(bytes.length);
  if (readWorkbook && isZip(bytes)) return openSheet(await readWorkbook(bytes), settings.sheet);
  if (OLD_EXCEL.every((byte, i) => bytes[i] === byte)) throw refusal("oldExcel");
  const text = decode(bytes, settings.encoding ?? "utf-8");
  const remarks: Remark[] = [];
  if (!settings.separator && isJson(text)) {
    const source = jsonSource(text, remarks);
    return { format: "json", source, isNamed: source.isNamed, remarks };
  }
  const lines = countLines(text);
  const separator = settings.separator ?? findSeparator(text);
  return { format: "text", source: delimitedSource(text, separator, lines), separator, remarks };
}

function decode(bytes: Uint8Array, encoding: Encoding): string {
  const refused = () => refusal("encoding", { encoding: encoding.toUpperCase() });
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refused();
  }
  // UTF-16 of plain letters is valid in the other encodings too, with every second character NUL.
  const head = text.slice(0, 1000);
  if (head.split("\0").length - 1 > head.length / 3) throw refused();
  return text;
}

function openSheet(all: Sheet[], wanted: ReadSettings["sheet"]): Opened {
  const sheets = all.map(({ sheet }) => sheet);
  const hasNumbers = ({ data }: Sheet) =>
    data.filter((row) => row.some((cell) => typeof cell === "number")).length > 1;
  const chosen =
    wanted === undefined
      ? (all.find(hasNumbers) ?? all.find(({ data }) => data.length) ?? all[0])
      : all[typeof wanted === "number" ? wanted - 1 : sheets.indexOf(wanted)];
  if (!chosen) throw refusal("noSheet", { sheet: wanted ?? 1, text: excerpt(sheets, 200) });
  const { sheet, data } = chosen;
  const isGuess = wanted === undefined && all.length > 1;
  const remarks = isGuess ? [remark("other-sheets", { text: sheet, count: all.length })] : [];
  return {
    format: "xlsx",
    source: listSource(data.length, (i) => data[i]),
    sheets,
    sheet,
    remarks,
  };
}
