import { sum } from "d3-array";
import { toRows } from "../../common/rows.ts";
import type { DataSet } from "../../data/data-set.ts";
import { firstPictures, type Pictures, pictureAt } from "../../data/pictures.ts";
import { type Input, problem } from "../../shell/kit.ts";
import {
  MOST_PARTS,
  MOST_PICTURES,
  type Options,
  pictureSources,
  planeSources,
} from "./options.ts";
import { strings } from "./strings.ts";

const ROUNDS = 100;
/** A few small pictures can afford the many rounds that an exact fit takes. */
const SMALL = { cells: 5000, rounds: 300 };
const START = [
  [2, 1],
  [1, 2],
];

function without(scores: Float64Array, off: readonly number[]): number[][] {
  return [Array.from(scores, (z, j) => (off.includes(j + 1) ? 0 : z))];
}

async function ofPictures({ options, step, engine }: Input<Options>, source: DataSet<Pictures>) {
  const pictures = engine.memo(firstPictures, await source.load(engine), MOST_PICTURES);
  const { data } = pictures;
  const n = pictures.labels.length;
  const most = Math.min(MOST_PARTS, n, data.cols);
  const k = Math.min(options.k, most);
  const maxIter = data.values.length < SMALL.cells ? SMALL.rounds : ROUNDS;
  const run = await engine.open("Nmf", data, {
    components: k,
    seed: options.seed,
    tol: 0,
    maxIter,
  });
  const { state, trace } = await run.at(step, ["error"], { lookAhead: false });
  const pca = await engine.open("Pca", data, { components: most });
  const { components, eigenvalues, totalVariance } = await pca.end();

  const row = (options.sample - 1) % n;
  const picture = engine.memo(pictureAt, pictures, row);
  const scores = state.scores.subarray(row * k, (row + 1) * k);
  const parts = { values: state.components, cols: data.cols };
  const rebuilt = await engine.call("combineParts", without(scores, options.partsOff), parts);
  const rank = { components: k };
  const signed = await pca.call("transform", { values: picture, cols: data.cols }, rank);
  const projected = await pca.call(
    "reconstruct",
    without(signed.values, options.componentsOff),
    rank,
  );
  return {
    kind: "pictures",
    state,
    trace,
    last: 2 * maxIter,
    pictures,
    k,
    most,
    row,
    picture,
    nmf: { parts: state.components, scores, rebuilt: rebuilt.values },
    pca: { parts: components ?? [], scores: signed.values, rebuilt: projected.values },
    /** No k parts can do better than the mean and k components. */
    pcaError: n * Math.max(0, totalVariance - sum(eigenvalues?.subarray(0, k) ?? [])),
  } as const;
}

async function ofPlane({ options, step, engine }: Input<Options>, source: DataSet) {
  const { data } = await source.load(engine);
  const components = START.map((usual, j) => options.parts[j] ?? usual);
  if (components.flat().some((w) => w < 0)) throw problem("bad-option", strings.negative);
  const init = { scores: toRows(data.values).map(() => [1, 1]), components };
  const run = await engine.open("Nmf", data, { components: 2, init });
  const position = await run.at(step, ["error"]);
  const [z, w] = [position.state.scores, position.state.components];
  const rebuilt = await engine.call("combineParts", toRows(z), toRows(w));
  return { kind: "plane", ...position, k: 2, data, rebuilt: rebuilt.values } as const;
}

export type PictureScene = Awaited<ReturnType<typeof ofPictures>>;
export type PlaneScene = Awaited<ReturnType<typeof ofPlane>>;
export type Scene = PictureScene | PlaneScene;

export function compute(input: Input<Options>): Promise<Scene> {
  const { source } = input.options;
  return source === "three-points" || source === "wedge"
    ? ofPlane(input, planeSources[source])
    : ofPictures(input, pictureSources[source]);
}

/** An error as a share of ‖X‖². */
export function shareOf({ state }: Scene, error = state.error): number {
  return state.sumOfSquares > 0 ? error / state.sumOfSquares : 0;
}
