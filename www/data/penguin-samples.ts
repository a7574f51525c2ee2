// Parts of the Palmer penguins.
import type { Text } from "../text/phrase.ts";
import { penguins } from "./classics.ts";
import type { DataSet, Points } from "./data-set.ts";

/** One of the penguins' columns, divided by `unit`. */
interface Measure {
  column: number;
  unit: number;
  name?: Text;
}

/** Particular rows, or every bird of one class. */
type Birds = readonly number[] | { label: number };

function sample(title: Text, birds: Birds, measures: readonly Measure[]): DataSet {
  return {
    title,
    credit: penguins.credit,
    load: async (engine) => engine.memo(pick, await penguins.load(engine), birds, measures),
  };
}

function pick(all: Points, birds: Birds, measures: readonly Measure[]): Points {
  const { values, cols } = all.data;
  const labels = [...(all.labels ?? [])];
  const rows =
    "label" in birds ? labels.flatMap((label, i) => (label === birds.label ? [i] : [])) : birds;
  const cells = rows.flatMap((i) =>
    measures.map(({ column, unit }) => values[i * cols + column] / unit),
  );
  return {
    data: { values: Float64Array.from(cells), cols: measures.length },
    columns: measures.map(({ column, name }) => name ?? all.columns[column]),
    labels: Int32Array.from(rows, (i) => labels[i]),
    classes: all.classes,
  };
}

/** Picked so that the three species stand apart, which not every ten would. */
export const tenPenguins = sample(
  { en: "Ten penguins", zh: "十只企鹅" },
  [1, 15, 36, 100, 172, 189, 255, 283, 299, 308],
  [
    { column: 0, unit: 1 },
    { column: 1, unit: 1 },
  ],
);

const GENTOO = { label: 2 };
const centimeters = {
  column: 2,
  unit: 10,
  name: { en: "flipper length (cm)", zh: "鳍长（厘米）" },
};
const meters = { column: 2, unit: 1000, name: { en: "flipper length (m)", zh: "鳍长（米）" } };
const kilograms = { column: 3, unit: 1000, name: { en: "body mass (kg)", zh: "体重（千克）" } };
const pounds = { column: 3, unit: 453.59237, name: { en: "body mass (lb)", zh: "体重（磅）" } };

export const gentoo = sample({ en: "Gentoo penguins", zh: "巴布亚企鹅" }, GENTOO, [
  centimeters,
  kilograms,
]);
export const gentooInMeters = sample({ en: "Gentoos, in metres", zh: "巴布亚企鹅（米）" }, GENTOO, [
  meters,
  kilograms,
]);
export const gentooWeighedTwice = sample(
  { en: "Gentoos, weighed twice", zh: "巴布亚企鹅（千克与磅）" },
  GENTOO,
  [kilograms, pounds],
);
