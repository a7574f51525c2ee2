// Links name data sets, so a data set never changes once it has been released.
import type { Engine } from "../engine/client.ts";
import type { GenerateOptions, Table } from "../engine/generated/bindings.js";
import type { Needs } from "../table/own.ts";
import type { Text } from "../text/phrase.ts";

/** Shown on the credits page. Data sets from one source share one of these objects. */
export interface Credit {
  name: Text;
  /** Who made it, and what we did to it. */
  source: Text;
  terms: Text;
}

export interface Points {
  data: Table;
  columns: readonly Text[];
  /** Known classes, which the algorithms never see. */
  labels?: Int32Array;
  classes?: readonly Text[];
}

export interface DataSet<Loaded = Points> {
  title: Text;
  /** Synthetic data has none. */
  credit?: Credit;
  /** The columns are measurements on scales of their own, so standardising makes sense. */
  measured?: boolean;
  /** Only for the reader's own data: what it must be like. */
  needs?: Needs;
  load(engine: Engine): Promise<Loaded>;
}

export const CC_BY: Text = { en: "CC BY 4.0", zh: "CC BY 4.0" };
export const IN_GPL_PACKAGE: Text = {
  en: "Distributed in a GPL package; no separate data licence.",
  zh: "随 GPL 软件包分发，没有单独的数据许可。",
};

export const AXES: Text[] = ["x₁", "x₂", "x₃"].map((name) => ({ en: name, zh: name }));

export function synthetic(title: Text, recipe: GenerateOptions): DataSet {
  return {
    title,
    async load(engine) {
      const { data, labels } = await engine.call("generate", recipe);
      return { data, labels, columns: AXES.slice(0, data.cols) };
    },
  };
}

/** A few points for working by hand. */
export function typed(title: Text, rows: number[][], cols = rows[0].length): DataSet {
  const points = {
    data: { values: Float64Array.from(rows.flat()), cols },
    columns: AXES.slice(0, cols),
  };
  return { title, load: async () => points };
}

/** Some of a data set's columns. */
export function withColumns(set: DataSet, columns: readonly number[]): DataSet {
  return {
    ...set,
    load: async (engine) => engine.memo(pickColumns, await set.load(engine), columns),
  };
}

function pickColumns(points: Points, columns: readonly number[]): Points {
  const { values, cols } = points.data;
  const width = columns.length;
  const picked = Float64Array.from(
    { length: (values.length / cols) * width },
    (_, at) => values[Math.floor(at / width) * cols + columns[at % width]],
  );
  return {
    ...points,
    data: { values: picked, cols: width },
    columns: columns.map((j) => points.columns[j]),
  };
}
