// What eigen-digits and eigenfaces both compute.
import type { Pictures } from "../../../data/pictures.ts";
import type { Engine, Input, Table } from "../../../shell/kit.ts";
import { rangesOf } from "../flat.ts";
import { componentStep, decode, encode, withEdits } from "../scores.ts";
import type { EigenOptions } from "./options.ts";

const PERCENTS = Array.from({ length: 101 }, (_, percent) => percent / 100);
const NOTHING = new Float64Array();

/** Every component that can have variance, and at least the two that a map needs. */
export function openPca(engine: Engine, { data, labels }: Pictures) {
  return engine.open("Pca", data, { components: Math.max(2, Math.min(labels.length, data.cols)) });
}

async function fitPictures(engine: Engine, pictures: Pictures) {
  const run = await openPca(engine, pictures);
  const fit = await run.end();
  const { mean, components, eigenvalues, ratios } = fit;
  return {
    run,
    mean,
    components: components ?? NOTHING,
    eigenvalues: eigenvalues ?? NOTHING,
    ratios: ratios ?? NOTHING,
  };
}

/** Rebuilds `picture` from the components of `pictures`, which need not include it. */
export async function rebuild(
  { options, step, engine }: Input<EigenOptions>,
  pictures: Pictures,
  picture: Float64Array,
) {
  const { run, ...fit } = await fitPictures(engine, pictures);
  const [spectrum, needed, own] = await Promise.all([
    engine.call("truncatedSpectrum", fit.eigenvalues, pictures.labels.length, picture.length),
    engine.call("componentsNeeded", fit.eigenvalues, PERCENTS),
    encode(run, picture),
  ]);
  // Directions without variance are arbitrary, so the walk ends before them.
  const last = needed[100];
  const progress = componentStep(step, last);
  const k = progress.step;
  const scores = withEdits(own, options.scores);
  const rebuilt = await decode(run, scores, k);
  const residual = await engine.call("residual", picture, rebuilt);

  const locate = async () => {
    const points = await run.call("transform", pictures.data, { components: 2 });
    const spot = Float64Array.from(options.spot[0] ?? own.subarray(0, 2));
    const grid = engine.memo(gridOver, points, pictures.width / pictures.height);
    const atlas = options.atlas
      ? await run.call("reconstruct", grid.spots, { components: 2 })
      : null;
    return { points, spot, decoded: await decode(run, spot, 2), grid, atlas };
  };

  const state = {
    ...progress,
    samples: pictures.labels.length,
    kept: spectrum.kept[k],
    stored: spectrum.stored[k],
    needed: needed[Math.round(100 * options.share)],
    error: residual.rms,
    picture,
    reconstruction: rebuilt,
  };
  const map = options.view === "map" ? await locate() : null;
  return { state, last, pictures, fit, spectrum, needed, own, scores, residual, map };
}

export type EigenScene = Awaited<ReturnType<typeof rebuild>>;

const ACROSS = 9;

/** The map's bounds, and the middles of cells that tile it in a picture's proportions. */
function gridOver({ values }: Table, aspect: number) {
  const [x, y] = rangesOf(values, 0.03);
  const width = (x[1] - x[0]) / ACROSS;
  const height = width / aspect;
  const down = Math.max(1, Math.floor((y[1] - y[0]) / height));
  const spots = Array.from({ length: ACROSS * down }, (_, i) => [
    x[0] + ((i % ACROSS) + 0.5) * width,
    (y[0] + y[1]) / 2 + (Math.floor(i / ACROSS) - (down - 1) / 2) * height,
  ]);
  return { x, y, width, height, spots };
}
