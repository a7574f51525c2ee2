// Captioned pictures in a row, and words on a canvas that can be pressed.
import { drawImage, fitImage, type Size, type Tone } from "../../plot/image.ts";
import { type Box, inset, type Pen, type Point } from "../../plot/pen.ts";

export interface Tile {
  values: ArrayLike<number>;
  tone: Tone;
  title: string;
  caption?: string;
  /** Written between this tile and the one before. */
  sign?: string;
  /** Framed in the colour of what is happening now. */
  active?: boolean;
}

export const another = { en: "Another", zh: "换一个" };

const LINE = 20;

/** Where a picture goes in `box`, leaving a line above it and one below. */
export function tilePlace(size: Size, box: Box): Box {
  return fitImage(size, inset(box, LINE, 1));
}

function above({ x, y, width }: Box): Point {
  return [x + width / 2, y - LINE / 2];
}

export function below({ x, y, width, height }: Box): Point {
  return [x + width / 2, y + height + LINE / 2 + 1];
}

export function drawTitle(pen: Pen, title: string, place: Box): void {
  const type = { align: "center", size: 13, color: pen.theme.ink } as const;
  pen.text(title, above(place), { ...type, maxWidth: place.width + 12 });
}

/** In a row, or in a column if the box is tall. Returns where each picture went. */
export function drawTiles(pen: Pen, size: Size, tiles: readonly Tile[], box = pen.box): Box[] {
  const { theme } = pen;
  const isTall = box.height > 2 * box.width;
  const gap = box.width < 360 ? 14 : 24;
  const width = isTall ? box.width : (box.width - gap * (tiles.length - 1)) / tiles.length;
  const height = isTall ? box.height / tiles.length : box.height;
  return tiles.map(({ values, tone, title, caption, sign, active }, i) => {
    const corner = isTall ? { y: box.y + i * height } : { x: box.x + i * (width + gap) };
    const cell = { ...box, ...corner, width, height };
    const place = tilePlace(size, cell);
    const picture = { values, width: size.width, height: size.height };
    drawImage(pen, picture, place, { tone, border: theme.border });
    if (active) pen.rect(place, { stroke: theme.accent, width: 2 });
    drawTitle(pen, title, { ...place, x: cell.x, width });
    if (caption) pen.text(caption, below(place), { align: "center", maxWidth: width });
    const before: Point = [(isTall ? place.x : cell.x) - gap / 2, place.y + place.height / 2];
    if (sign) pen.text(sign, before, { align: "center", size: gap - 2 });
    return place;
  });
}

export function drawLink(pen: Pen, id: string, text: string, at: Point, press: () => void): void {
  const width = pen.measure(text) + 16;
  const box = { x: at[0] - width / 2, y: at[1] - 9, width, height: 18 };
  pen.rect(box, { fill: pen.theme.linkWash }, 5);
  pen.text(text, at, { align: "center", color: pen.theme.link });
  pen.area({ id, box: inset(box, -2), label: text, click: press });
}
