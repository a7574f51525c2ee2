import type { Box, Pen } from "./pen.ts";

let scratch: CanvasRenderingContext2D | null | undefined;

/** Draws pixels into a box, over what is there and within the clip, as `putImageData` does not. */
export function stamp({ ctx }: Pen, image: ImageData, box: Box, smooth: boolean): void {
  scratch ??= document.createElement("canvas").getContext("2d");
  if (!scratch) return;
  const { width, height } = image;
  if (scratch.canvas.width !== width || scratch.canvas.height !== height) {
    Object.assign(scratch.canvas, { width, height });
  }
  scratch.putImageData(image, 0, 0);
  ctx.imageSmoothingEnabled = smooth;
  ctx.drawImage(scratch.canvas, box.x, box.y, box.width, box.height);
}
