import { firstPictures, type Pictures, pictureAt } from "../../data/pictures.ts";
import { type Input, walkThrough } from "../../shell/kit.ts";
import { decode, encode } from "../shared/scores.ts";
import { type Options, sources } from "./options.ts";

/** Nine tenths: 9000 digits, or the faces of the first 36 people. */
function training(all: Pictures): Pictures {
  return firstPictures(all, Math.round(0.9 * all.labels.length));
}

export async function compute({ options, step, engine }: Input<Options>) {
  const all = await sources[options.source].load(engine);
  const { data, labels } = engine.memo(training, all);
  const most = Math.min(labels.length - 1, data.cols);
  const run = await engine.open("Pca", data, { components: most });
  const { mean } = await run.end();

  const clean = engine.memo(pictureAt, all, labels.length + options.sample - 1);
  const noisy = await engine.call("addNoise", clean, {
    deviation: options.noise,
    seed: options.seed,
  });
  const scores = await Promise.all([clean, noisy].map((picture) => encode(run, picture)));
  const k = Math.min(options.k, most);
  const [blurred, denoised] = await Promise.all(scores.map((z) => decode(run, z, k)));
  const [curve, added, lost, kept] = await Promise.all([
    engine.call("errorCurve", clean, mean, scores[0], scores[1]),
    engine.call("residual", noisy, clean),
    engine.call("residual", clean, blurred),
    engine.call("residual", denoised, blurred),
  ]);

  const { state, last } = walkThrough(step, ["project", "lost", "kept", "sum"]);
  const errors = { noisyError: added.meanSquare, error: curve.total[k], best: curve.best };
  const pictures = { clean, noisy, denoised, lost: lost.values, kept: kept.values };
  return { state: { ...state, k, ...errors }, last, most, curve, all, fitted: data, pictures };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
