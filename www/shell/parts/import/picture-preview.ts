import type { OwnPictures, PictureNeeds } from "../../../table/own.ts";
import { fill } from "../../../text/phrase.ts";
import { h } from "../../dom.ts";
import type { Frame } from "./frame.ts";
import { noticeList } from "./grid.ts";
import { readPictures } from "./pictures.ts";
import { strings } from "./strings.ts";

const MOST_SHOWN = 40;

/** Shows the very pixels that the demo will get. */
export function picturePreview(files: File[], needs: PictureNeeds, frame: Frame): HTMLElement {
  const element = h("div", { class: "preview" });
  frame
    .work((watching) => readPictures(files, needs, watching))
    .then((read) => {
      if (!read) return;
      const { pictures, notes } = read;
      const shown = pictures.names.slice(0, MOST_SHOWN).map((_, i) => canvasOf(pictures, i));
      const count = pictures.names.length;
      const rest = count > MOST_SHOWN && h("span", { class: "note" }, `+${count - MOST_SHOWN}`);
      element.append(
        h("div", { class: "gallery" }, ...shown, rest),
        noticeList(notes, frame.language),
      );
      frame.offer(() => ({
        summary: fill(strings.pictures, { count }),
        take: async () => pictures,
      }));
    });
  return element;
}

function canvasOf({ width, height, channels, values, names }: OwnPictures, i: number) {
  const canvas = h("canvas", { width, height, role: "img", "aria-label": names[i] });
  const image = new ImageData(width, height);
  image.data.fill(255);
  for (let p = 0; p < width * height; p++) {
    const from = (i * width * height + p) * channels;
    for (let c = 0; c < 3; c++) image.data[4 * p + c] = values[from + (c % channels)];
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
