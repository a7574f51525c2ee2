// The two sets of building blocks, and one picture built from each.
import { drawImage, drawSignedLegend, fitImage, largestMagnitude } from "../../plot/image.ts";
import { type Box, inset, type Pen } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { another, below, drawLink, drawTiles } from "../shared/tiles.ts";
import type { Options } from "./options.ts";
import type { PictureScene } from "./scene.ts";
import { strings } from "./strings.ts";

type PictureView = View<Options, PictureScene>;

const FOOT = 18;
const BAR = 7;

/** The grid of `count` cells that shows pictures of this shape largest. */
function cellsFor(count: number, shape: number, box: Box): Box[] {
  const widthWith = (across: number) =>
    Math.min(box.width / across, (box.height / Math.ceil(count / across) - BAR) * shape + 4);
  let across = 1;
  for (let more = 2; more <= count; more++) if (widthWith(more) > widthWith(across)) across = more;
  const width = widthWith(across);
  const height = (width - 4) / shape + BAR;
  return Array.from({ length: count }, (_, j) => ({
    x: box.x + (j % across) * width,
    y: box.y + Math.floor(j / across) * height,
    width,
    height,
  }));
}

export function drawBlocks(pen: Pen, view: PictureView, method: "nmf" | "pca"): void {
  const { scene, options, say, set } = view;
  const { pictures, k } = scene;
  const { theme } = pen;
  const { parts, scores } = scene[method];
  const isSigned = method === "pca";
  const option = isSigned ? "componentsOff" : "partsOff";
  const d = pictures.data.cols;
  const blocks = Array.from({ length: k }, (_, j) => parts.slice(j * d, (j + 1) * d));
  const peaks = blocks.map(largestMagnitude);
  // A part has no scale of its own, so a bar shows its score times its brightest pixel.
  const amounts = peaks.map((peak, j) => scores[j] * (isSigned ? 1 : peak));
  const longest = largestMagnitude(amounts) || 1;

  const cells = cellsFor(k, pictures.width / pictures.height, inset(pen.box, 1, 0, FOOT, 1));
  const places = cells.map((cell, j) => {
    const place = fitImage(pictures, inset(cell, 0, 4, BAR, 0));
    // A part of a photograph is light, and in colour it would look like a negative.
    const isLight = !isSigned && pictures.tone === "grey";
    const values = isLight ? blocks[j].map((w) => (255 * w) / (peaks[j] || 1)) : blocks[j];
    const tone = isLight ? "grey" : { signed: peaks[j] };
    drawImage(pen, { ...pictures, values }, place, { tone, border: theme.border });
    const reach = (amounts[j] / longest) * (isSigned ? place.width / 2 : place.width);
    const x = place.x + (isSigned ? place.width / 2 : 0) + Math.min(0, reach);
    const bar = { x, y: place.y + place.height + 1, width: Math.abs(reach), height: 3 };
    pen.rect(bar, { fill: theme.ink });
    if (options[option].includes(j + 1)) {
      pen.rect({ ...place, height: place.height + 5 }, { fill: theme.card, alpha: 0.75 });
      const [left, top] = [place.x, place.y];
      pen.line(
        [
          [left, top + place.height],
          [left + place.width, top],
        ],
        { stroke: theme.ink },
      );
    }
    return place;
  });
  pen.handles({
    id: method,
    count: k,
    radius: places[0].width * 0.6,
    at: (j) => [places[j].x + places[j].width / 2, places[j].y + places[j].height / 2],
    label: (j) => say(isSigned ? strings.component : strings.part, { j: j + 1 }),
    click: ({ index }) =>
      set(({ [option]: off }) => ({
        [option]: off.includes(index + 1)
          ? off.filter((j) => j !== index + 1)
          : [...off, index + 1],
      })),
  });

  const y = cells[k - 1].y + cells[k - 1].height + 2;
  const foot = { x: 1, y, width: Math.min(130, pen.box.width - 4), height: FOOT - 2 };
  if (isSigned) drawSignedLegend(pen, foot, ["−", "+"]);
  else pen.text(say(strings.hint), [1, y + 8], { size: 11, maxWidth: pen.box.width });
}

export function drawRebuilt(pen: Pen, { scene, options, say, set }: PictureView): void {
  const { pictures, k, row } = scene;
  const { tone } = pictures;
  const used = (off: readonly number[]) => k - new Set(off.filter((j) => j >= 1 && j <= k)).size;
  const [place] = drawTiles(pen, pictures, [
    { values: scene.picture, tone, title: say(strings.picture, { i: row + 1 }) },
    {
      values: scene.nmf.rebuilt,
      tone,
      title: "NMF",
      caption: say(strings.fromParts, { k: used(options.partsOff) }),
      sign: "≈",
    },
    {
      values: scene.pca.rebuilt,
      tone,
      title: "PCA",
      caption: say(strings.fromComponents, { k: used(options.componentsOff) }),
      sign: "≈",
    },
  ]);
  const next = () => set({ sample: ((row + 1) % pictures.labels.length) + 1 });
  drawLink(pen, "another", say(another), below(place), next);
}
