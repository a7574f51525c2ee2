// The table under study, and the sample of it that is drawn.
import { faithful, iris, penguins, wine } from "../../data/classics.ts";
import { crowd } from "../../data/crowd.ts";
import type { DataSet, Points } from "../../data/data-set.ts";
import { ownPoints } from "../../data/own.ts";
import { type Pokemon, pokemon } from "../../data/pokemon.ts";
import * as shapes from "../../data/shapes.ts";
import { tumors } from "../../data/tumors.ts";
import type { Range } from "../../plot/frame.ts";
import { type Engine, fill, type Table, type Text, type Value, verbatim } from "../../shell/kit.ts";
import { MOST_CELLS } from "../../table/limits.ts";
import { feasibleK } from "../shared/any-points.ts";
import { loadPoints } from "../shared/points.ts";

export const sources = {
  wine,
  iris,
  penguins,
  tumors,
  pokemon,
  faithful,
  blobs: shapes.blobs,
  unequal: shapes.unequal,
  stripes: shapes.stripes,
  rings: shapes.rings,
  moons: shapes.moons,
  crowd,
  blank: shapes.blank,
  own: ownPoints({ columns: [1, 2000], rows: [2, MOST_CELLS] }),
};

const strings = {
  name: { en: "name", zh: "名称" },
  type: { en: "type", zh: "属性" },
  label: { en: "label", zh: "标签" },
  group: { en: "group {{k}}", zh: "第 {{k}} 组" },
};

export interface TextColumn {
  name: Text;
  at(row: number): Value;
}

/** A division of the rows into named groups. A row that was left out has the label −1. */
export interface Grouping {
  labels: Int32Array;
  names: readonly Exclude<Value, string | number>[];
}

export interface Subject extends Pick<Points, "data" | "columns"> {
  n: number;
  measured: boolean;
  /** The label column, which only LDA sees. */
  known: Grouping | null;
  texts: TextColumn[];
  /** The rows that are drawn, and that quadratic methods are given, in order. */
  sample: Int32Array;
  sampled: boolean;
  /** Of a page to paint on, so that its axes hold still. */
  page: readonly [Range, Range] | null;
}

export type Sampling = Pick<Subject, "n" | "sample" | "sampled">;

interface Choice {
  source: keyof typeof sources;
  sample: number;
  sampleSeed: number;
  moved: number[][];
  painted: number[][];
}

export async function loadSubject(engine: Engine, choice: Choice): Promise<Subject> {
  const { source, moved, painted } = choice;
  const set: DataSet = sources[source];
  const page = source === "blank" ? await loadPoints(engine, set, { moved, painted }) : null;
  const points = page ?? (await set.load(engine));
  const { data, columns } = points;
  const n = data.values.length / data.cols;
  const known = knownClasses(points);
  return {
    data,
    columns,
    n,
    measured: set.measured === true,
    known,
    texts: textsOf(engine, points, known),
    sample: await engine.call("sampleRows", n, choice.sample, choice.sampleSeed),
    sampled: n > choice.sample,
    page: page?.ranges ?? null,
  };
}

function knownClasses({ labels, classes }: Points): Grouping | null {
  if (!labels) return null;
  // Generated rows come group by group.
  const length = labels[labels.length - 1] + 1;
  const names = classes ?? Array.from({ length }, (_, k) => fill(strings.group, { k: k + 1 }));
  return names.length > 1 ? { labels, names } : null;
}

function textsOf({ own }: Engine, points: Points | Pokemon, known: Grouping | null): TextColumn[] {
  if (own?.kind === "table") {
    return own.labels.map(({ name, values }) => ({ name: verbatim(name), at: (i) => values[i] }));
  }
  if ("names" in points) {
    return [
      { name: strings.name, at: (i) => points.names[i] },
      { name: strings.type, at: (i) => points.types[i] },
    ];
  }
  return known ? [{ name: strings.label, at: (i) => known.names[known.labels[i]] }] : [];
}

function pickRows({ values, cols }: Table, rows: Int32Array): Table {
  const picked = new Float64Array(rows.length * cols);
  for (const [i, row] of rows.entries()) {
    picked.set(values.subarray(row * cols, (row + 1) * cols), i * cols);
  }
  return { values: picked, cols };
}

function pickLabels(labels: Int32Array, rows: Int32Array): Int32Array {
  return rows.map((row) => labels[row]);
}

/** The sample's part of a table that has a line for every row. */
export function sampleOf(engine: Engine, { sample, sampled }: Sampling, data: Table): Table {
  return sampled ? engine.memo(pickRows, data, sample) : data;
}

export function sampleLabels(engine: Engine, { sample, sampled }: Subject, labels: Int32Array) {
  return sampled ? engine.memo(pickLabels, labels, sample) : labels;
}

/** Whether the table has so many different rows. */
export function hasDistinct(data: Table, count: number): boolean {
  return feasibleK(data, count) >= count;
}

/** Work that grows as n², or is repeated for every K, needs the worker long before the data is large. */
export function forLongWork(engine: Engine, data: Table): Engine {
  return data.values.length > 1200 ? engine.heavy : engine;
}
