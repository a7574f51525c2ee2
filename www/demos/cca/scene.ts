import type { Points } from "../../data/data-set.ts";
import { angleOf } from "../../plot/angles.ts";
import { type Engine, type Input, type Table, verbatim } from "../../shell/kit.ts";
import { rangesOf } from "../shared/flat.ts";
import type { PlanePoints } from "../shared/points.ts";
import { type Options, sourceOf } from "./options.ts";

const AXES = ["x₁", "x₂", "y₁", "y₂"].map(verbatim);

async function load(engine: Engine, { source, count, seed }: Options) {
  const set = sourceOf(source);
  if ("shared" in set) {
    const data = await engine.call("twoViews", { count, shared: set.shared, seed });
    return { data, columns: AXES, standardized: false };
  }
  const points = await set.load(engine);
  // Angles need equal scales, and the correlations do not depend on the units.
  const standardized = source !== "frets";
  const { data } = standardized ? await engine.call("standardize", points.data) : points;
  return { data, columns: points.columns, standardized };
}

function planeOf(data: Table, view: number): Pick<PlanePoints, "data" | "ranges"> {
  const values = data.values.filter((_, at) => (at >> 1) % 2 === view);
  return { data: { values, cols: 2 }, ranges: rangesOf(values, 0.12) };
}

const angleOrZero = (rows: Float64Array | null, j: number) => (rows ? angleOf(rows, j) : 0);

async function viewOf(engine: Engine, points: Points & { standardized: boolean }, view: number) {
  const plane = engine.memo(planeOf, points.data, view);
  const pca = await (await engine.open("Pca", plane.data, { components: 1 })).end();
  const columns = points.columns.slice(2 * view, 2 * view + 2);
  return { ...points, ...plane, columns, mean: pca.mean, pcaAngle: angleOrZero(pca.components, 0) };
}

export async function compute({ options, step, engine }: Input<Options>) {
  const points = await load(engine, options);
  const views = [await viewOf(engine, points, 0), await viewOf(engine, points, 1)];
  const solved = await (await engine.open("Cca", points.data, { split: 2 })).end();
  const angles = [options.angleA, options.angleB];
  const run = await engine.open("TurningLines", points.data, { angles });
  const { state, trace, last } = await run.at(step, ["correlation"]);
  const { scores, curves, ...numbers } = state;
  const correlations = Array.from(solved.correlations ?? []);
  return {
    state: { ...numbers, notices: solved.notices, correlations },
    last,
    points,
    views,
    scores,
    curves,
    before: trace.at(-2)?.correlation,
    solved,
    /** The angles of a and b in each canonical pair. */
    pairs: [0, 1].map((j) => [angleOrZero(solved.xWeights, j), angleOrZero(solved.yWeights, j)]),
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
