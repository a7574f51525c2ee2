import type { Range } from "../../plot/frame.ts";
import { type Input, type Table, walkThrough } from "../../shell/kit.ts";
import { loadPoints } from "../shared/points.ts";
import { type Options, sources } from "./options.ts";

const MOST_COMPONENTS = 6;
const GRID = 64;

/** A square well past the data, since the axes widen to fill their panel. */
function gridAround(ranges: readonly Range[]) {
  const reach = 0.8 * Math.max(...ranges.map(([low, high]) => high - low));
  const [x, y] = ranges.map(
    ([low, high]): Range => [(low + high) / 2 - reach, (low + high) / 2 + reach],
  );
  const values = Float64Array.from({ length: 2 * GRID * GRID }, (_, at) => {
    const [cell, [low, high]] = [at >> 1, at % 2 ? y : x];
    return low + ((high - low) * (at % 2 ? Math.floor(cell / GRID) : cell % GRID)) / (GRID - 1);
  });
  return { grid: { x, y, size: GRID }, nodes: { values, cols: 2 } };
}

/** Signs are arbitrary. Keeping the first point's scores positive stops the colours flickering. */
function column({ values, cols }: Table, j: number, fitted: Table): Float64Array {
  const sign = fitted.values[j] < 0 ? -1 : 1;
  return Float64Array.from({ length: values.length / cols }, (_, i) => sign * values[i * cols + j]);
}

export async function compute({ options, step, engine }: Input<Options>) {
  const { kernel, sigma: width, degree, center, standardize } = options;
  const points = await loadPoints(engine, sources[options.source], { standardize });
  const { data, labels, ranges } = points;
  const components = Math.min(MOST_COMPONENTS, data.values.length / 2);
  const settings = { components, kernel, width, degree, center };
  const run = await engine.heavy.open("KernelPca", data, settings);
  const fit = await run.end();
  const ratios = fit.ratios ?? new Float64Array();
  const rank = Math.max(1, ratios.filter((ratio) => ratio > 0).length);
  const { state, last } = walkThrough(step, Array<"component">(rank).fill("component"));

  const { grid, nodes } = engine.memo(gridAround, ranges);
  const probe =
    options.probe[0] ?? ranges.map(([low, high], j) => low + (high - low) * [0.68, 0.62][j]);
  const fitted = await run.call("transform", data);
  const [field, probed] = [
    await run.call("transform", nodes),
    await run.call("transform", [probe]),
  ];
  const scores = Array.from({ length: components }, (_, j) => column(fitted, j, fitted));
  const pair = [state.step, state.step === 0 ? 1 : 0];

  const mistakes = async (values: Float64Array) =>
    labels ? (await engine.call("separation", { values, cols: 1 }, labels)).mistaken.length : null;
  const pca = await engine.open("Pca", data, { components: 1 });
  return {
    state: {
      ...state,
      notices: fit.notices,
      eigenvalues: fit.eigenvalues ?? ratios,
      ratios,
      mistaken: await mistakes(scores[state.step]),
      probeScores: pair.map((j) => column(probed, j, fitted)[0]),
    },
    last,
    points,
    probe,
    scores,
    pair,
    pcaMistaken: await mistakes((await pca.call("transform", data)).values),
    field: { grid, values: column(field, state.step, fitted) },
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
