// Controls are left out of a picture, and this closes up the bands where they were.

/** From a first line of pixels up to a last, which is not included. */
export type Span = [number, number];

/** The runs of lines to keep: from the first that is used to the last, less most of each gap. */
export function keptSpans(used: readonly boolean[], gap: number, whole: readonly Span[]): Span[] {
  const spans: Span[] = [];
  let blanks = 0;
  for (let y = used.indexOf(true), end = used.lastIndexOf(true); y >= 0 && y <= end; y++) {
    // Within a drawing, a gap is a distance.
    blanks = used[y] || whole.some(([top, bottom]) => y >= top && y < bottom) ? 0 : blanks + 1;
    if (blanks > gap) continue;
    const last = spans.at(-1);
    if (last?.[1] === y) last[1]++;
    else spans.push([y, y + 1]);
  }
  return spans;
}

/** As wide as before, with `margin` above and below. The top left pixel is the background. */
export function trimmed(source: HTMLCanvasElement, margin: number, whole: readonly Span[]) {
  const { width, height } = source;
  const from = source.getContext("2d") as CanvasRenderingContext2D;
  const pixels = new Uint32Array(from.getImageData(0, 0, width, height).data.buffer);
  const used = Array.from({ length: height }, (_, y) =>
    pixels.subarray(y * width, (y + 1) * width).some((pixel) => pixel !== pixels[0]),
  );
  const spans = keptSpans(used, margin, whole);
  const canvas = Object.assign(document.createElement("canvas"), {
    width,
    height: spans.reduce((sum, [top, bottom]) => sum + bottom - top, 2 * margin),
  });
  const ctx = canvas.getContext("2d") as CanvasRenderingContext2D;
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(source, 0, 0, 1, 1, 0, 0, width, canvas.height);
  let y = margin;
  for (const [top, bottom] of spans) {
    ctx.drawImage(source, 0, top, width, bottom - top, 0, y, width, bottom - top);
    y += bottom - top;
  }
  return canvas;
}
