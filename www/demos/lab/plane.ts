// What a run's scatter plot shows: two axes, the sample along them, and the model where it fits.
import { toRows } from "../../common/rows.ts";
import type { Ellipse } from "../../plot/ellipse.ts";
import { readEllipses } from "../../plot/ellipse.ts";
import type { Range } from "../../plot/frame.ts";
import type { Engine, Phrase, Table } from "../../shell/kit.ts";
import { suitsEqualScales } from "../shared/any-points.ts";
import { rangesOf } from "../shared/flat.ts";
import type { Options } from "./options.ts";
import type { Run } from "./run.ts";
import type { Subject } from "./subject.ts";

const rowNumber = { en: "row number", zh: "行号" };

export interface Axis {
  /** As the options `x` and `y` have it. */
  key: string;
  name: Phrase;
  at(row: number): number;
  /** If the method saw this axis: as its column j, less `mean` and over `scale`. */
  seen?: { j: number; mean: number; scale: number };
}

export interface Plane {
  axes: [Axis, Axis];
  /** The sample. */
  points: Table;
  ranges: readonly [Range, Range];
  /** Both axes have one unit, so distances can be true. */
  equal: boolean;
  /** In the method's units. Empty unless it saw both axes. */
  centers: number[];
  ellipses: Ellipse[];
}

/** The best ones first: components, then columns in their own units. */
export function axesOf({ data, columns }: Subject, { reduction, scaling }: Run): Axis[] {
  const along =
    ({ values, cols }: Table, j: number) =>
    (row: number) =>
      values[row * cols + j];
  const components = (reduction?.axes ?? []).map(({ name }, j): Axis => {
    const at = along(reduction?.scores ?? data, j);
    return { key: `component-${j + 1}`, name, at, seen: { j, mean: 0, scale: 1 } };
  });
  const features = columns.map((name, j): Axis => {
    const seen = { j, mean: scaling?.mean[j] ?? 0, scale: scaling?.scale[j] ?? 1 };
    return { key: `column-${j + 1}`, name, at: along(data, j), seen: reduction ? undefined : seen };
  });
  return [...components, ...features, { key: "row", name: rowNumber, at: (row) => row + 1 }];
}

/** An axis that this run lacks gives way to one that it has. */
function chooseAxes(all: Axis[], keys: string[]): [Axis, Axis] {
  const [x, y] = keys.map((key) => all.find((axis) => axis.key === key));
  const first = x ?? all[all[0] === y ? 1 : 0];
  return [first, y ?? all[all[0] === first ? 1 : 0]];
}

export async function computePlane(engine: Engine, subject: Subject, run: Run, options: Options) {
  const keys = subject.page ? ["column-1", "column-2"] : [options.x, options.y];
  const axes = chooseAxes(axesOf(subject, run), keys);
  const values = new Float64Array(2 * subject.sample.length);
  for (const [i, row] of subject.sample.entries())
    values.set([axes[0].at(row), axes[1].at(row)], 2 * i);
  const ranges = subject.page ?? rangesOf(values, 0.06);

  const kinds = axes.map(({ key }) => key.split("-")[0]).join();
  const oneUnit =
    kinds === "component,component" || (kinds === "column,column" && !subject.measured);
  // Unscaled components can differ so much that equal scales would show only a line.
  const equal = oneUnit && suitsEqualScales(ranges, 6);
  const plane: Plane = {
    axes,
    points: { values, cols: 2 },
    ranges,
    equal,
    ...(await model(engine, run, axes)),
  };
  return plane;
}

/** A Gaussian seen along two of its axes keeps those entries of its mean and covariance. */
async function model(engine: Engine, { fit, data }: Run, [{ seen: x }, { seen: y }]: Axis[]) {
  if (!x || !y || !fit.centers) return { centers: [], ellipses: [] };
  const [d, pair, { covariances }] = [data.cols, [x.j, y.j], fit];
  const means = toRows(fit.centers, d).map((center) => pair.map((j) => center[j]));
  if (!covariances) return { centers: means.flat(), ellipses: [] };
  const blocks = means.map((_, k) =>
    pair.flatMap((i) => pair.map((j) => covariances[(k * d + i) * d + j])),
  );
  const found = await engine.call("covarianceEllipses", means, blocks);
  const ellipses = readEllipses(found.values);
  return { centers: means.flat(), ellipses };
}
