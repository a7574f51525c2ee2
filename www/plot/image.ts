// Pixels as pictures: grey, in ink, in colour, or signed.
import { remembering } from "../common/remember.ts";
import { signedColor } from "./heatmap.ts";
import type { Box, Pen } from "./pen.ts";
import { stamp } from "./pixels.ts";
import { channels, type Theme } from "./theme.ts";

export interface Size {
  width: number;
  height: number;
}

/** Read line by line. */
export interface Picture extends Size {
  values: ArrayLike<number>;
}

/**
 * What values mean. From 0 to 255: "grey" is black to white, "ink" is the theme's card to its ink,
 * and "rgb" has three values a pixel. `{signed}` is the diverging scale, full at that magnitude.
 * Values beyond a scale are shown at its end.
 */
export type Tone = "grey" | "ink" | "rgb" | { signed: number };

export interface Look {
  tone: Tone;
  /** Blurs the pixels' edges. By default only a picture that is shrunk is smoothed. */
  smooth?: boolean;
  /** The colour of a thin frame. */
  border?: string;
}

/** The largest box of a picture's proportions, in the middle of `box`. */
export function fitImage({ width, height }: Size, box: Box): Box {
  const scale = Math.min(box.width / width, box.height / height);
  const [across, down] = [width * scale, height * scale];
  const [x, y] = [box.x + (box.width - across) / 2, box.y + (box.height - down) / 2];
  return { x, y, width: across, height: down };
}

/** Draws a picture as large as fits in `box`, and returns where. */
export function drawImage(pen: Pen, picture: Picture, box: Box, look: Look): Box {
  const place = fitImage(picture, box);
  const { width, height } = picture;
  const image = new ImageData(rgba(picture, look.tone, pen.theme), width, height);
  stamp(pen, image, place, look.smooth ?? place.width * devicePixelRatio < 2 * width);
  if (look.border) pen.rect(place, { stroke: look.border });
  return place;
}

/** 256 pixels from one colour to another, given as `#rrggbb#rrggbb`. */
const rampOf = remembering((ends: string) => {
  const [from, to] = [ends.slice(0, 7), ends.slice(7)].map(channels);
  const byte = (_: number, at: number) =>
    at % 4 === 3 ? 255 : from[at % 4] + ((at >> 2) / 255) * (to[at % 4] - from[at % 4]);
  return new Int32Array(new Uint8ClampedArray(4 * 256).map(byte).buffer);
});

function rgba({ values, width, height }: Picture, tone: Tone, theme: Theme) {
  const bytes = new Uint8ClampedArray(4 * width * height).fill(255);
  if (tone === "rgb") {
    for (let at = 0; at < width * height; at++) {
      for (let c = 0; c < 3; c++) bytes[4 * at + c] = values[3 * at + c];
    }
    return bytes;
  }
  const isSigned = typeof tone === "object";
  const full = isSigned ? tone.signed || 1 : 255;
  const ends = tone === "grey" ? ["#000000", "#ffffff"] : [theme.card, theme.ink];
  const [zero, high] = isSigned ? [theme.card, theme.positive] : ends;
  const [above, below] = [high, isSigned ? theme.negative : zero].map((end) => rampOf(zero + end));
  const pixels = new Int32Array(bytes.buffer);
  for (let at = 0; at < pixels.length; at++) {
    const level = Math.min(255, (255 * Math.abs(values[at])) / full + 0.5) | 0;
    pixels[at] = (values[at] < 0 ? below : above)[level];
  }
  return bytes;
}

/** The magnitude that uses the whole diverging scale. */
export function largestMagnitude(values: ArrayLike<number>): number {
  let largest = 0;
  for (let at = 0; at < values.length; at++) largest = Math.max(largest, Math.abs(values[at]));
  return largest;
}

/** The diverging scale as a bar across `box`, between the words for its two ends. */
export function drawSignedLegend(pen: Pen, box: Box, [low, high]: readonly [string, string]): void {
  const type = { size: 11 };
  const middle = box.y + box.height / 2;
  const left = box.x + pen.measure(low, type) + 5;
  const width = Math.max(1, box.x + box.width - pen.measure(high, type) - 5 - left);
  const gradient = pen.ctx.createLinearGradient(left, 0, left + width, 0);
  for (const share of [-1, 0, 1]) {
    gradient.addColorStop((share + 1) / 2, signedColor(pen.theme, share));
  }
  pen.ctx.fillStyle = gradient;
  pen.ctx.fillRect(left, middle - 3.5, width, 7);
  pen.rect({ x: left, y: middle - 3.5, width, height: 7 }, { stroke: pen.theme.grid });
  pen.text(low, [box.x, middle], type);
  pen.text(high, [box.x + box.width, middle], { ...type, align: "right" });
}
