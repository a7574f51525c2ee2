import type { Points } from "../../data/data-set.ts";
import type { FlatViews } from "../../engine/generated/bindings.js";
import { type Input, walkThrough } from "../../shell/kit.ts";
import { loadPoints } from "../shared/points.ts";
import { type Options, sources } from "./options.ts";

export async function compute(input: Input<Options>) {
  const points = await sources[input.options.source].load(input.engine);
  const scene = await (points.data.cols === 2 ? onLine(input) : onMap(input, points));
  const { source, standardize } = input.options;
  const shows = scene.kind === "line" ? `${source} ${standardize}` : source;
  return { ...scene, shows, loaded: points.data };
}

async function onLine({ options, step, engine }: Input<Options>) {
  const { center } = options;
  const points = await loadPoints(engine, sources[options.source], options);
  const init = [...(await engine.call("unitVectors", [options.angle]))];
  const settings = { components: 1, init, center, tol: 1e-4 };
  const run = await engine.open("PowerIteration", points.data, settings);
  const { state, trace, last } = await run.at(step, ["search"]);
  // The last step only accepts the direction of the one before.
  const searches = trace.flatMap(({ search }) => search ?? []);
  const search = searches[searches.length - 1];
  const line = await engine.call("projectOnLine", points.data, search.direction, { center });
  return { kind: "line" as const, state, last, points, search, searches, line };
}

async function onMap({ options, step, engine }: Input<Options>, points: Points) {
  const { state, last } = walkThrough(step, ["select", "extract", "loadings"]);
  const { data } = options.standardize ? await engine.call("standardize", points.data) : points;
  const views = await engine.call("flatViews", data);
  const shown = state.phase === "select" ? views.selected : views.extracted;
  return {
    kind: "map" as const,
    state: { ...state, ...shown },
    last,
    points: { ...points, data, standardized: options.standardize },
    views,
    listed: listedFeatures(views),
  };
}

const MOST_LISTED = 14;

/** The features that get a row and an arrow, in the data's order: the selected two, and the heaviest. */
function listedFeatures({ selected, extracted }: FlatViews): number[] {
  const { values: w, cols: d } = extracted.directions;
  const chosen = [0, 1].map((j) => leadingFeature(selected, j));
  const weight = (f: number) => (chosen.includes(f) ? 2 : Math.hypot(w[f], w[d + f]));
  return Array.from({ length: d }, (_, f) => f)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOST_LISTED)
    .sort((a, b) => a - b);
}

export type LineScene = Awaited<ReturnType<typeof onLine>>;
export type MapScene = Awaited<ReturnType<typeof onMap>>;
export type Scene = Awaited<ReturnType<typeof compute>>;

/** The feature that counts most in direction `j` of a map. */
export function leadingFeature({ directions }: FlatViews["selected"], j: number): number {
  const { values, cols } = directions;
  const sizes = Array.from(values.subarray(j * cols, (j + 1) * cols), Math.abs);
  return sizes.indexOf(Math.max(...sizes));
}

/** The second component holds nothing but rounding error. */
export function hasOneComponent({ extracted: { ratios } }: FlatViews): boolean {
  return ratios[1] < 1e-24;
}
