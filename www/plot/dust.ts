// Thousands of specks, written straight into pixels: a canvas takes a microsecond for each shape.
import type { Pen } from "./pen.ts";
import { stamp } from "./pixels.ts";

/** Used again, to spare a drag a new buffer in every frame. */
let scratch = new Int32Array();

export class Dust {
  private pixels: Int32Array<ArrayBuffer>;
  private width: number;
  private height: number;
  /** Device pixels to each of the pen's. */
  private scale: number;
  private side: number;
  /** In 256ths. */
  private alpha: number;

  /** Each speck is a square, `size` from its middle to its sides. */
  constructor(
    private pen: Pen,
    size: number,
    alpha: number,
  ) {
    this.scale = pen.ctx.getTransform().a;
    [this.width, this.height] = [pen.box.width, pen.box.height].map((n) =>
      Math.ceil(n * this.scale),
    );
    const count = this.width * this.height;
    scratch = scratch.length === count ? scratch.fill(0) : new Int32Array(count);
    this.pixels = scratch;
    this.side = Math.max(1, Math.round(2 * size * this.scale));
    // As much ink as the square would have had, were its side not rounded.
    this.alpha = Math.round(256 * Math.min(1, alpha * ((2 * size * this.scale) / this.side) ** 2));
  }

  /** `rgb` is three bytes. Where specks overlap, the ink adds up and takes the latest colour. */
  add(x: number, y: number, rgb: ArrayLike<number>): void {
    const { side, scale, width, height, pixels, alpha } = this;
    const left = Math.round(x * scale - side / 2);
    const top = Math.round(y * scale - side / 2);
    if (!(left > -side && left < width && top > -side && top < height)) return;
    // Every platform with WebAssembly SIMD puts the low byte first.
    const ink = rgb[0] | (rgb[1] << 8) | (rgb[2] << 16);
    const right = Math.min(width, left + side) | 0;
    const bottom = Math.min(height, top + side) | 0;
    for (let row = Math.max(0, top) | 0; row < bottom; row++) {
      for (let column = Math.max(0, left) | 0; column < right; column++) {
        const cover = pixels[row * width + column] >>> 24;
        pixels[row * width + column] = ink | ((cover + (((255 - cover) * alpha) >> 8)) << 24);
      }
    }
  }

  settle(): void {
    const { width, height, scale } = this;
    const image = new ImageData(new Uint8ClampedArray(this.pixels.buffer), width, height);
    stamp(this.pen, image, { x: 0, y: 0, width: width / scale, height: height / scale }, false);
  }
}
