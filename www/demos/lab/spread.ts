// For a run that has only the sample: its results, put back among all the rows.
import type { Sheet, Table } from "../../shell/kit.ts";
import type { Fit, Method, MethodInput } from "./methods/method.ts";
import { sampleOf } from "./subject.ts";

/** With NaN in the rows outside the sample. */
export function spreadRows({ values, cols }: Table, sample: Int32Array, n: number): Table {
  const spread = new Float64Array(n * cols).fill(Number.NaN);
  for (const [i, row] of sample.entries())
    spread.set(values.subarray(i * cols, (i + 1) * cols), row * cols);
  return { values: spread, cols };
}

/** With −1 outside the sample. */
export function spreadLabels(labels: Int32Array, sample: Int32Array, n: number): Int32Array {
  const spread = new Int32Array(n).fill(-1);
  for (const [i, row] of sample.entries()) spread[row] = labels[i];
  return spread;
}

/** The rows outside the sample come last. */
function spreadOrder(order: Int32Array, sample: Int32Array, n: number): Int32Array {
  const inSample = new Set(sample);
  const rest = everyRow(n).filter((row) => !inSample.has(row));
  const spread = new Int32Array(n);
  spread.set(order.map((i) => sample[i]));
  spread.set(rest, sample.length);
  return spread;
}

function everyRow(n: number): Int32Array {
  return new Int32Array(n).map((_, row) => row);
}

/** Gives a method the sample as if that were the whole table. */
export async function fitSample(method: Method, input: MethodInput): Promise<Fit> {
  const { engine, subject } = input;
  const { sample, n } = subject;
  const m = sample.length;
  const fit = await method.fit({
    ...input,
    subject: { n: m, sample: engine.memo(everyRow, m), sampled: false },
    data: sampleOf(engine, subject, input.data),
  });
  const { groups, score } = fit;
  const spread = (values: ArrayLike<number>) =>
    spreadRows({ values: Float64Array.from(values), cols: 1 }, sample, n).values;
  const spreadSheet = (sheet: Sheet): Sheet => ({
    ...sheet,
    columns: sheet.columns.map(([name, values]) => [name, spread(values as Float64Array)]),
  });
  return {
    ...fit,
    onSample: true,
    groups: groups && { ...groups, labels: engine.memo(spreadLabels, groups.labels, sample, n) },
    score: score && {
      name: score.name,
      values: spread(score.values),
      order: engine.memo(spreadOrder, score.order, sample, n),
    },
    sheets: (features) =>
      (fit.sheets?.(features) ?? []).map((sheet) => (sheet.samples ? spreadSheet(sheet) : sheet)),
  };
}
