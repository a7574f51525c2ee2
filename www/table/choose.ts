// From the columns that were found to the table that a demo gets.
import { inRanges, inSlices, type Pieces } from "../common/slices.ts";
import type { FoundColumn } from "./column.ts";
import { excerpt, type Remark, refusal, remark } from "./messages.ts";
import { MOST_CLASSES, type OwnTable, type TableNeeds, type TextColumn } from "./own.ts";
import type { Found } from "./scan.ts";

export interface Choices {
  features: FoundColumn[];
  label?: FoundColumn;
  blanks: "drop" | "mean" | "keep";
  /** Of the sample, if there are too many rows. */
  seed: number;
}

const CLASS_NAME =
  /^(?:class|label|target|species|variety|cultivar|category|group|cluster|diagnosis|类别|标签|分类|品种)$/i;

export function canLabel({ classes }: FoundColumn): boolean {
  return classes <= MOST_CLASSES;
}

/** The first numeric columns, and the likeliest column of classes, unless some are `given`. */
export function defaultChoices(
  { columns, rows }: Found,
  needs: TableNeeds,
  given: { features?: FoundColumn[]; label?: FoundColumn | null } = {},
): Choices {
  const [least, most] = needs.columns;
  const numeric = columns.filter(({ kind }) => kind === "number");
  const isSpare = (column: FoundColumn) =>
    given.features
      ? !given.features.includes(column)
      : column.kind !== "number" || numeric.length > least;
  const likely = columns.filter((c) => canLabel(c) && c.classes > 1 && isSpare(c));
  const guess =
    likely.find(({ name }) => CLASS_NAME.test(name)) ??
    likely.find(({ kind, classes }) => kind === "text" && classes < rows);
  const label = given.label === undefined ? guess : (given.label ?? undefined);
  const measured = numeric.filter((column) => column !== label).slice(0, most);
  // Days 1, 2, 3… look like row numbers, but may be all there is to plot against.
  const counters = columns.filter((column) => column.kind === "id" && column !== label);
  const chosen = new Set([...measured, ...counters.slice(0, Math.max(0, least - measured.length))]);
  const features = given.features ?? columns.filter((column) => chosen.has(column));
  return { features, label, blanks: needs.blanks ? "keep" : "drop", seed: 0 };
}

export function columnNamed({ columns }: Found, name: string): FoundColumn {
  const column = columns.find((each) => each.name === name.normalize());
  if (column) return column;
  const names = columns.map((each) => each.name);
  throw refusal("noColumn", { column: name, text: excerpt(names, 300) });
}

export function textAt({ texts, numbers }: FoundColumn, i: number): string {
  return texts?.[i] ?? (numbers && !Number.isNaN(numbers[i]) ? String(numbers[i]) : "");
}

export function checkFeatures(found: Found, features: FoundColumn[]): void {
  const wordy = features.find(({ numbers }) => !numbers);
  if (wordy) throw refusal("notNumeric", { column: wordy.name });
  if (features.length > 0) return;
  throw refusal("noNumbers", { text: excerpt(found.columns.map((column) => textAt(column, 0))) });
}

/** All that was skipped or assumed, for this choice of columns. */
export function remarksOn(found: Found, features: FoundColumn[], label?: FoundColumn): Remark[] {
  const used = new Set(features);
  const unused = found.columns.filter((c) => c.kind === "number" && !used.has(c) && c !== label);
  const text = excerpt(
    unused.map(({ name }) => name),
    100,
  );
  return [
    ...found.remarks,
    ...found.columns.flatMap((column) => (used.has(column) ? column.asNumbers : column.asLabels)),
    ...(unused.length ? [remark("unused-columns", { count: unused.length, text })] : []),
  ];
}

/** Which rows a demo gets. */
export function chooseRows(found: Found, { features, blanks, seed }: Choices, most: number) {
  const remarks: Remark[] = [];
  const hasBlank = new Uint8Array(found.rows);
  let count = 0;
  for (const { numbers = [], firstGap } of features) {
    for (let i = 0; firstGap && i < numbers.length; i++) {
      if (!Number.isNaN(numbers[i])) continue;
      hasBlank[i] = 1;
      count++;
    }
  }
  let rows = new Uint32Array(found.rows);
  let kept = 0;
  for (let i = 0; i < found.rows; i++) if (blanks !== "drop" || !hasBlank[i]) rows[kept++] = i;
  rows = rows.subarray(0, kept);
  if (kept < found.rows) remarks.push(remark("dropped-rows", { count: found.rows - kept }));
  if (count && blanks === "mean") remarks.push(remark("filled-blanks", { count }));
  if (kept > most) {
    const [count, limit] = [kept, most].map((n) => n.toLocaleString("en"));
    remarks.push(remark("sampled", { count, most: limit, seed }));
  }
  return { rows: sample(rows, most, seed), remarks, hasBlanks: count > 0, isSampled: kept > most };
}

/** Knuth's selection sampling, which keeps the order and makes every subset equally likely. */
export function sample(from: Uint32Array, size: number, seed: number): Uint32Array {
  if (from.length <= size) return from;
  const chosen = new Uint32Array(size);
  for (let [i, taken, state] = [0, 0, seed]; taken < size; i++) {
    // A Weyl sequence through MurmurHash3's finaliser.
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    const uniform = ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
    if (uniform * (from.length - i) < size - taken) chosen[taken++] = from[i];
  }
  return chosen;
}

/** Row by row; all rows unless some are given. */
export function valuesOf(features: FoundColumn[], rows?: Uint32Array, fills = false) {
  return inSlices(gather(features, rows, fills));
}

function* gather(
  features: FoundColumn[],
  rows?: Uint32Array,
  fills?: boolean,
): Pieces<Float64Array> {
  const columns = features.map(({ numbers = new Float64Array() }) => numbers);
  const blanks = columns.map((numbers) => (fills ? meanOf(numbers) : Number.NaN));
  const count = (rows ?? columns[0]).length;
  const values = new Float64Array(count * columns.length);
  yield* inRanges(count, columns.length, (from, to) => {
    for (let [i, at] = [from, from * columns.length]; i < to; i++) {
      for (let j = 0; j < columns.length; j++) {
        const value = columns[j][rows ? rows[i] : i];
        values[at++] = Number.isNaN(value) ? blanks[j] : value;
      }
    }
  });
  return values;
}

function* labelsOf(columns: FoundColumn[], rows: Uint32Array): Pieces<TextColumn[]> {
  const labels = columns.map(({ name }): TextColumn => ({ name, values: [] }));
  yield* inRanges(rows.length, columns.length, (from, to) => {
    columns.forEach((column, j) => {
      for (let i = from; i < to; i++) labels[j].values.push(textAt(column, rows[i]));
    });
  });
  return labels;
}

function meanOf(numbers: Float64Array): number {
  let [sum, count] = [0, 0];
  for (let i = 0; i < numbers.length; i++) {
    if (Number.isNaN(numbers[i])) continue;
    sum += numbers[i];
    count++;
  }
  return sum / count;
}

export async function tableOf(
  found: Found,
  choices: Choices,
  rows: Uint32Array,
  name: string,
): Promise<OwnTable> {
  const { features, label, blanks } = choices;
  const used = new Set(features);
  const labels = found.columns.filter((c) => c === label || (c.kind !== "number" && !used.has(c)));
  return {
    kind: "table",
    name,
    columns: features.map((column) => column.name),
    values: await valuesOf(features, rows, blanks === "mean"),
    labels: await inSlices(labelsOf(labels, rows)),
    classColumn: label ? labels.indexOf(label) : null,
  };
}
