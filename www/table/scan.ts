// Reads a file into columns, once. Choosing among them (choose.ts) needs no more parsing.
import { nextTask } from "../common/slices.ts";
import { Body } from "./body.ts";
import { ColumnReader, type FoundColumn, isIdName } from "./column.ts";
import { findLayout, type Layout, type Row } from "./layout.ts";
import { MOST_CELLS } from "./limits.ts";
import { excerpt, type Remark, refusal, remark, Tally } from "./messages.ts";
import { isNumber, markIn } from "./numbers.ts";
import { type Opened, open, type WorkbookReader } from "./open.ts";
import { checkCells, checkRow } from "./refusals.ts";
import type { Mark, ReadSettings, Watching } from "./settings.ts";
import { type Cell, isEmpty, type Source } from "./source.ts";

export interface Found extends Omit<Opened, "source"> {
  rows: number;
  columns: FoundColumn[];
  decimal: Mark;
  /** The row of names, counting from 1. */
  header: number | false;
}

const [HEAD_ROWS, HEAD_CELLS] = [200, 50_000];
/** Milliseconds between chances to draw or cancel. */
const SLICE = 20;

/** Goes through the rows of data until `isDone`, and says what was left out. */
type Pass = (
  take: (cells: Cell[], row: number) => void,
  isDone?: () => boolean,
) => Promise<Remark[]>;

export async function scan(
  bytes: Uint8Array,
  settings: ReadSettings & Watching,
  readWorkbook?: WorkbookReader,
): Promise<Found> {
  settings.signal?.throwIfAborted();
  const { source, ...opened } = await open(bytes, settings, readWorkbook);
  try {
    return await scanSource(source, opened, settings);
  } catch (thrown) {
    // The reader must still be able to choose another sheet.
    throw opened.sheets ? Object.assign(Object(thrown), { sheets: opened.sheets }) : thrown;
  }
}

async function scanSource(
  source: Source,
  opened: Omit<Opened, "source">,
  settings: ReadSettings & Watching,
): Promise<Found> {
  const wanted = source.isNamed ? 1 : settings.header;
  const head = headOf(source, typeof wanted === "number" ? wanted : 0);
  const layout = findLayout(head, wanted, opened.separator);
  const { width, header } = layout;
  if (width === 0) throw refusal("empty");
  checkRow(width);
  const mostCells = (source.mostRows - layout.start + 1) * width;
  if (mostCells > MOST_CELLS && source.isCounted()) checkCells(mostCells);

  const pass = passOver(source, layout, opened, settings);
  const remarks = [...opened.remarks];
  const decimal = settings.decimal ?? (await findMark(pass, layout, opened, remarks));
  const written = header?.cells.map((cell) => String(cell).normalize());
  const names = namesFor(written, width);
  const capacity = Math.min(source.mostRows, Math.floor(MOST_CELLS / width));

  const gather = async (keepsText: boolean[]) => {
    const readers = keepsText.map(
      (keeps) => new ColumnReader(capacity, decimal, keeps ? [] : undefined),
    );
    let rows = 0;
    const skipped = await pass((cells, row) => {
      checkCells(++rows * width);
      for (let j = 0; j < width; j++) readers[j].add(cells[j] ?? "", row);
    });
    const columns = readers.map((reader, j) => reader.finish(names[j], written?.[j], width === 1));
    return { rows, columns, skipped };
  };
  let gathered = await gather(names.map((name, j) => !j || layout.wordy[j] || isIdName(name)));
  // A column may show itself to be labels only late in the file, when its text is gone.
  const areLabels = gathered.columns.map((column) => !!column && column.kind !== "number");
  if (gathered.columns.some((column, j) => areLabels[j] && !column?.texts)) {
    gathered = await gather(areLabels);
  }
  const { rows, columns, skipped } = gathered;
  if (rows === 0) throw refusal("empty");

  remarks.push(...skipped);
  if (wanted === undefined && !header) remarks.push(remark("no-header"));
  if (wanted === undefined && header?.cells.some(isNumber)) {
    remarks.push(remark("numeric-header", { row: header.number, text: excerpt(header.cells) }));
  }
  for (const [j, column] of names.entries()) {
    // Margins, and a separator at the end of every line, make columns with neither name nor values.
    if (!columns[j] && (written ? written[j] : j < width - 1))
      remarks.push(remark("empty-column", { column }));
    if (columns[j] && written && written[j] !== column) {
      remarks.push(remark("renamed-column", { place: j + 1, column }));
    }
  }
  const kept = columns.filter((column) => !!column);
  return { ...opened, rows, columns: kept, decimal, header: header?.number ?? false, remarks };
}

function headOf(source: Source, skipping: number): Row[] {
  const head: Row[] = [];
  let [filled, size] = [0, 0];
  for (const { rows } of source.batches()) {
    for (const cells of rows) {
      checkRow(cells.length);
      const number = (head.at(-1)?.number ?? 0) + 1;
      // Of a run of empty rows, only its end is of any use.
      if (isEmpty(cells) && head.length && isEmpty(head[head.length - 1].cells)) head.pop();
      head.push({ number, cells });
      if (isEmpty(cells) || number <= skipping) continue;
      size += cells.length;
      if (++filled >= HEAD_ROWS || (filled >= 10 && size >= HEAD_CELLS)) return head;
    }
  }
  return head;
}

function passOver(
  source: Source,
  layout: Layout,
  { separator }: Partial<Opened>,
  watching: Watching,
): Pass {
  let shown = 0;
  return async (take, isDone) => {
    const body = new Body(layout, separator, take);
    // A later pass shares out what the bar has left, so that it never goes back.
    const [from, room] = [shown, (1 - shown) * (isDone ? 0.3 : 0.95)];
    let deadline = performance.now() + SLICE;
    for (const { rows, share } of source.batches()) {
      for (const cells of rows) body.add(cells);
      if (isDone?.()) break;
      if (performance.now() < deadline) continue;
      shown = from + room * share;
      watching.onProgress?.(shown);
      await nextTask();
      watching.signal?.throwIfAborted();
      deadline = performance.now() + SLICE;
    }
    return body.finish();
  };
}

/** Reads on until some number can be read in only one way. */
async function findMark(
  pass: Pass,
  { wordy }: Layout,
  { separator }: Partial<Opened>,
  remarks: Remark[],
): Promise<Mark> {
  const sure = { ".": new Tally(), ",": new Tally() };
  const unsure = { ".": new Tally(), ",": new Tally() };
  const votes = () => sure["."].count + sure[","].count;
  await pass(
    (cells, row) => {
      for (let j = 0; j < cells.length && votes() < 2000; j++) {
        const found = wordy[j] ? undefined : markIn(cells[j]);
        if (found) (found.isSure ? sure : unsure)[found.mark].add(row, [cells[j]]);
      }
    },
    () => votes() >= 20,
  );
  // One stray 1,5 among many 1.234 is the odd one out, and the other way round.
  const weight = (mark: Mark) => sure[mark].count + (votes() < 3 ? unsure[mark].count / 10 : 0);
  if (votes() && weight(",") > weight(".")) {
    remarks.push(...(sure[","].count ? sure : unsure)[","].remarks("decimal-comma"));
    return ",";
  }
  // Where commas separate cells, the point is the decimal mark, and "1,234" is thousands.
  if (votes() || separator === "," || separator === "，") return ".";
  const doubt = unsure[separator === ";" && !unsure[","].count ? "." : ","];
  if (doubt.count) throw refusal("ambiguous", { row: doubt.row, text: doubt.text });
  remarks.push(...unsure["."].remarks("decimal-point"));
  return ".";
}

function namesFor(written: string[] | undefined, width: number): string[] {
  const taken = new Set(written);
  const copies = new Map<string, number>();
  return Array.from({ length: width }, (_, j) => {
    const base = written?.[j] || `x${j + 1}`;
    let copy = (copies.get(base) ?? 0) + 1;
    let name = base;
    if (copy > 1 || (!written?.[j] && taken.has(base))) {
      for (copy = Math.max(copy, 2); taken.has(`${base} (${copy})`); ) copy++;
      name = `${base} (${copy})`;
    }
    copies.set(base, copy);
    taken.add(name);
    return name;
  });
}
