// What the reader gives a worksheet: the options that they share, and reading the typed ones.
import { choice, fill, integer, type Phrase, text } from "../../../shell/kit.ts";
import { Mistake, MOST_COORDINATES, numberOf, pointWords } from "./parse.ts";
import { mistakes, strings } from "./strings.ts";

export const MOST_POINTS = 12;
export const MOST_CLUSTERS = 6;

/** A box whose value is the text itself, so that a link keeps even a mistake. */
export function typed(label: Phrase, byDefault: string, onChange?: "keep") {
  return text({ label, default: byDefault, most: 20_000, lines: true, place: "none", onChange });
}

const chosen = { default: 1, min: 1, place: "none", onChange: "keep" } as const;

export function commonOptions(points: string, point = 1) {
  return {
    points: typed(strings.points, points),
    /** Whose working is shown, counted from 1. */
    point: integer({ label: strings.point, ...chosen, default: point, max: MOST_POINTS }),
    /** A projector has room for only one of the two, when a table is wide. */
    show: choice({
      label: { en: "Show", zh: "显示" },
      choices: {
        all: { en: "Show all", zh: "全部显示" },
        formulas: { en: "Formulas", zh: "只看公式" },
        tables: { en: "Tables", zh: "只看表格" },
      },
      default: "all",
      place: "toolbar",
      onChange: "keep",
    }),
    digits: integer({ label: strings.digits, default: 4, min: 2, max: 8, onChange: "keep" }),
  };
}

export const clusterOption = integer({ label: strings.cluster, ...chosen, max: MOST_CLUSTERS });

export const ddofOption = choice({
  label: strings.divisor,
  choices: { "0": "$\\div\\, n$", "1": "$\\div\\, (n - 1)$" },
  default: "0",
  buttons: true,
  place: "toolbar",
  onChange: "keep",
});

export function mistakeIn(field: Phrase, cause: Phrase): Mistake {
  return new Mistake(fill(strings.inField, { field: [field], cause: [cause] }));
}

/** Names the box in any mistake that reading it finds. */
export function reading<Result>(field: Phrase, read: () => Result): Result {
  try {
    return read();
  } catch (thrown) {
    throw thrown instanceof Mistake ? mistakeIn(field, thrown.phrase) : thrown;
  }
}

interface Limits {
  cols?: number;
  mostCols?: number;
  most?: number;
}

export function readRows(field: Phrase, typed: string, limits: Limits = {}): number[][] {
  const { cols, mostCols = MOST_COORDINATES, most = MOST_POINTS } = limits;
  const rows = reading(field, () => pointWords(typed, cols));
  if (rows[0].length > mostCols) {
    throw mistakeIn(field, fill(mistakes.tooWide, { count: rows[0].length, most: mostCols }));
  }
  if (rows.length > most) {
    throw mistakeIn(field, fill(mistakes.tooMany, { count: rows.length, most }));
  }
  return rows.map((row) => row.map(numberOf));
}

/** Centres or means: in the points' space, and no more of them than points. */
export function readCenters(field: Phrase, typed: string, points: number[][]): number[][] {
  const rows = readRows(field, typed, { cols: points[0].length, most: MOST_CLUSTERS });
  if (rows.length <= points.length) return rows;
  throw mistakeIn(field, fill(mistakes.moreThanPoints, { k: rows.length, n: points.length }));
}

export function readDdof(ddof: "0" | "1", points: number[][]): 0 | 1 {
  if (ddof === "0") return 0;
  if (points.length === 1) throw mistakeIn(strings.points, mistakes.onePoint);
  return 1;
}
