import type { Points } from "../../data/data-set.ts";
import { angleOf, halfTurn } from "../../plot/angles.ts";
import { type Engine, type Input, type Table, walkThrough } from "../../shell/kit.ts";
import { loadPoints } from "../shared/points.ts";
import { type Options, sources } from "./options.ts";

export async function compute(input: Input<Options>) {
  const points = await sources[input.options.source].load(input.engine);
  const labels = points.labels ?? new Int32Array();
  const scene = await (points.data.cols === 2
    ? onPlane(input, labels)
    : onMaps(input, points, labels));
  return { ...scene, loaded: points.data };
}

function shifted(data: Table, labels: Int32Array, shifts: number[][]): Table {
  const by = new Map(shifts.map(([k, ...offset]) => [k, offset]));
  return {
    ...data,
    values: data.values.map((x, at) => x + (by.get(labels[at >> 1])?.[at % 2] ?? 0)),
  };
}

async function onPlane({ options, step, engine }: Input<Options>, labels: Int32Array) {
  const { state, last } = walkThrough(step, ["start", "means", "whiten", "fisher"]);
  const { standardize, shifts, angle } = options;
  const original = await loadPoints(engine, sources[options.source], { standardize });
  const points = { ...original, data: engine.memo(shifted, original.data, labels, shifts) };
  const plain = await engine.call("fisherPlane", points.data, labels);
  const isWhite = state.phase === "whiten";
  const data = isWhite ? plain.whitened : points.data;
  const plane = await engine.call("fisherPlane", data, labels);
  const own = angle === null ? plane.widest : await engine.call("unitVectors", [angle]);
  const direction = [own, plane.joining, plane.joining, plane.fisher][state.step];
  const scores = await engine.call("scoresAlong", data, direction);
  const apart = await engine.call("separation", scores, labels);
  const { criterion, between, within } = apart;
  return {
    kind: "plane" as const,
    state: { ...state, direction, criterion, between, within, mistaken: apart.mistaken.length },
    last,
    points,
    labels,
    data,
    plane,
    scores,
    apart,
    isWhite,
  };
}

async function onMaps({ options, step, engine }: Input<Options>, raw: Points, labels: Int32Array) {
  const { data } = options.standardize ? await engine.call("standardize", raw.data) : raw;
  const lda = await engine.open("Lda", data, { labels });
  const fit = await lda.end();
  const hasSecond = (fit.eigenvalues?.length ?? 0) > 1;
  const { state, last } = walkThrough(step, hasSecond ? ["first", "second"] : ["first"]);
  const used = { components: state.step + 1 };
  const pca = await engine.open("Pca", data, { components: 2 });
  const maps = {
    pca: await judged(engine, await pca.call("transform", data, used), labels),
    lda: await judged(engine, await lda.call("transform", data, used), labels),
  };
  const { components, eigenvalues, ratios, notices } = fit;
  const mistaken = maps.lda.apart.mistaken.length;
  return {
    kind: "maps" as const,
    state: { ...state, notices, components, eigenvalues, ratios, mistaken },
    last,
    points: { ...raw, data, standardized: options.standardize },
    labels,
    maps,
  };
}

async function judged(engine: Engine, scores: Table, labels: Int32Array) {
  return { scores, apart: await engine.call("separation", scores, labels) };
}

export type PlaneScene = Awaited<ReturnType<typeof onPlane>>;
export type MapsScene = Awaited<ReturnType<typeof onMaps>>;
export type Scene = Awaited<ReturnType<typeof compute>>;

/** A line's angle in degrees, from 0 up to 180. */
export function lineAngle(direction: ArrayLike<number>): number {
  return halfTurn(angleOf(direction));
}
