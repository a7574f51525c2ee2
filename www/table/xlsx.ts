import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { refusal } from "./messages.ts";
import { checkBytes, checkCells } from "./refusals.ts";
import type { Sheet } from "./source.ts";

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    return await readXlsxFile(unpacked(bytes).buffer as ArrayBuffer);
  } catch (thrown) {
    if (Object(thrown).phrase) throw thrown;
    throw refusal("workbook", { text: String(Object(thrown).message).slice(0, 120) });
  }
}

/**
 * The workbook's XML as an archive with nothing compressed. The parser would unpack any size, in
 * workers that Node and strict hosts do not have.
 */
function unpacked(bytes: Uint8Array): Uint8Array {
  let size = 0;
  // The first pass only adds up. No file is given more room than it declares.
  unzipSync(bytes, {
    filter(file) {
      size += Math.max(file.originalSize, file.size);
      checkBytes(size);
      return false;
    },
  });
  const files = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  let cells = 0;
  for (const [name, file] of Object.entries(files)) {
    const xml = strFromU8(file);
    if (!xml.includes("sheetData")) continue;
    cells += extent(xml);
    checkCells(cells);
    // The parser would turn #DIV/0! and its kind into blanks without a word.
    const kept = xml.replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g, (_, tag) => `${tag}"str"`);
    if (kept !== xml) files[name] = strToU8(kept);
  }
  return zipSync(files, { level: 0 });
}

/** The parser fills in the whole rectangle up to the farthest cell that holds something. */
function extent(xml: string): number {
  let [rows, columns] = [0, 1];
  const place = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)["']([^<>]*)>/g;
  for (const [, letters, row, rest] of xml.matchAll(place)) {
    // Formatting alone may reach the sheet's last row, and costs one cell a row.
    checkCells(Number(row));
    if (!letters || rest.endsWith("/")) continue;
    let column = 0;
    for (const letter of letters) column = 26 * column + letter.charCodeAt(0) - 64;
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}
