import { keepPictures, type Pictures, pictureAt } from "../../data/pictures.ts";
import type { Input } from "../../shell/kit.ts";
import { rebuild } from "../shared/eigen/scene.ts";
import { type Options, sources } from "./options.ts";

function without(all: Pictures, person: number): Pictures {
  return keepPictures(all, (label) => label !== person);
}

export async function compute(input: Input<Options>) {
  const { options, engine } = input;
  const all = await sources[options.source].load(engine);
  const count = all.labels.length;
  const rows = [options.sample, options.other].map((i) => (i - 1) % count);
  // Wrapping round must not blend a picture with itself.
  if (rows[0] === rows[1] && options.sample !== options.other) rows[1] = (rows[1] + 1) % count;
  const person = all.labels[rows[0]];
  const pictures = options.holdOut ? engine.memo(without, all, person) : all;
  const [from, to] = rows.map((row) => engine.memo(pictureAt, all, row));
  // Encoding is linear apart from the mean, so the blend's scores are the blend of the scores.
  const picture = await engine.call("blendPictures", from, to, { share: options.blend });
  return { ...(await rebuild(input, pictures, picture)), all, rows, person, pair: [from, to] };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
