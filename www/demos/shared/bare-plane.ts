import { Frame, type Range } from "../../plot/frame.ts";
import type { Box, Pen } from "../../plot/pen.ts";

/** An outlined plane with equal scales that holds both ranges, and spends no room on ticks. */
export function drawBarePlane(pen: Pen, box: Box, x: Range, y: Range): Frame {
  const unitsPerPixel = Math.max((x[1] - x[0]) / box.width, (y[1] - y[0]) / box.height);
  const axis = ([low, high]: Range, pixels: number) => {
    const [middle, half] = [(low + high) / 2, (unitsPerPixel * pixels) / 2];
    return { range: [middle - half, middle + half] as const };
  };
  pen.rect(box, { stroke: pen.theme.grid }, 6);
  return new Frame(pen, box, axis(x, box.width), axis(y, box.height));
}
