// Picture files as the pixels that a demo asks for.
import type { OwnPictures, PictureNeeds } from "../../../table/own.ts";
import { checkBytes } from "../../../table/refusals.ts";
import type { Watching } from "../../../table/settings.ts";
import { fill, type Phrase } from "../../../text/phrase.ts";
import { problem } from "../../../text/problem.ts";
import { pictureStrings as strings } from "./strings.ts";

export interface ReadPictures {
  pictures: OwnPictures;
  notes: Phrase[];
}

export async function readPictures(
  files: File[],
  needs: PictureNeeds,
  { signal, onProgress }: Watching = {},
): Promise<ReadPictures> {
  const [least, most] = needs.count;
  const { channels } = needs;
  const count = files.length;
  if (count > most) throw problem("too-large", fill(strings.tooMany, { most, count }));
  if (count < least) throw problem("bad-data", fill(strings.tooFew, { least, count }));
  for (const { size } of files) checkBytes(size);

  const sorted = [...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  let { width, height } = needs;
  let values = new Uint8Array();
  let [resized, cropped, isTransparent] = [0, 0, false];
  for (const [i, file] of sorted.entries()) {
    const bitmap = await createImageBitmap(file).catch(() => {
      throw problem("bad-format", fill(strings.unreadable, { name: file.name }));
    });
    if (most === 1) {
      const scale = Math.min(1, width / bitmap.width, height / bitmap.height);
      [width, height] = [bitmap.width, bitmap.height].map((n) =>
        Math.max(1, Math.round(n * scale)),
      );
    }
    if (bitmap.width !== width || bitmap.height !== height) resized++;
    if (most > 1 && bitmap.width * height !== bitmap.height * width) cropped++;
    const rgba = pixelsOf(bitmap, width, height);
    bitmap.close();
    if (i === 0) values = new Uint8Array(count * width * height * channels);
    isTransparent =
      copyPixels(rgba, values.subarray(i * width * height * channels), channels) || isTransparent;
    signal?.throwIfAborted();
    onProgress?.((i + 1) / count);
  }
  const names = sorted.map(({ name }) => name);
  const notes = [
    resized > 0 && fill(strings.resized, { count: resized, width, height }),
    cropped > 0 && fill(strings.cropped, { count: cropped }),
    channels === 1 && strings.grey,
    isTransparent && strings.transparent,
  ].filter((note) => !!note);
  const name = count === 1 ? names[0] : "";
  return { pictures: { kind: "pictures", name, width, height, channels, values, names }, notes };
}

/** The middle of the picture, as much of it as has this shape. */
function pixelsOf(bitmap: ImageBitmap, width: number, height: number): Uint8ClampedArray {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const scale = Math.max(width / bitmap.width, height / bitmap.height);
  const [w, h] = [bitmap.width * scale, bitmap.height * scale];
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, (width - w) / 2, (height - h) / 2, w, h);
  return pen.getImageData(0, 0, width, height).data;
}

/** Onto white, and says whether any of that shows through. */
function copyPixels(rgba: Uint8ClampedArray, to: Uint8Array, channels: 1 | 3): boolean {
  let isTransparent = false;
  for (let p = 0; p < rgba.length / 4; p++) {
    const alpha = rgba[4 * p + 3] / 255;
    const [r, g, b] = [0, 1, 2].map((c) => Math.round(alpha * rgba[4 * p + c] + 255 * (1 - alpha)));
    isTransparent ||= alpha < 0.9;
    // Rec. 601 luma, as Pillow and OpenCV use.
    if (channels === 1) to[p] = Math.round(0.299 * r + 0.587 * g + 0.114 * b);
    else to.set([r, g, b], 3 * p);
  }
  return isTransparent;
}
