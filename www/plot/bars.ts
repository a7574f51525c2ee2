import type { Frame, Range } from "./frame.ts";
import { drawMark } from "./marks.ts";
import type { Box, Paint, Pen } from "./pen.ts";

export interface Bar {
  value: number;
  /** Written after the bar. */
  text: string;
  color: string;
  /** Before the bar: a name, or a mark's shape. */
  label: string | number;
  faint?: boolean;
}

/** Labelled horizontal bars that start at zero, and may go either way. Returns each row's box. */
export function drawBars(
  pen: Pen,
  bars: readonly Bar[],
  { box = pen.box, range, rowHeight = 24 }: { box?: Box; range?: Range; rowHeight?: number } = {},
): Box[] {
  const values = bars.map((bar) => bar.value);
  const [low, high] = range ?? [Math.min(0, ...values), Math.max(0, ...values)];
  const height = Math.min(rowHeight, box.height / bars.length);
  const size = Math.min(12.5, height);
  const widest = (texts: (string | number)[]) =>
    Math.max(...texts.map((text) => (typeof text === "string" ? pen.measure(text, { size }) : 12)));
  const labelWidth = Math.min(widest(bars.map((bar) => bar.label)), box.width * 0.45);
  const left = box.x + labelWidth + 8;
  const width = box.x + box.width - left - widest(["000", ...bars.map((bar) => bar.text)]) - 8;
  const x = (value: number) => left + (width * (value - low)) / (high - low || 1);

  if (low < 0) {
    const bottom = box.y + height * bars.length;
    pen.segments(
      [
        [
          [x(0), box.y],
          [x(0), bottom],
        ],
      ],
      { stroke: pen.theme.border },
    );
  }
  return bars.map(({ value, text, color, label, faint }, i) => {
    const y = box.y + height * (i + 0.5);
    const thickness = Math.min(10, height - 3);
    if (typeof label === "string") pen.text(label, [box.x, y], { size, maxWidth: labelWidth });
    else drawMark(pen, label, [box.x + 6, y], Math.min(4, height / 3), { fill: color });
    const [from, to] = [x(Math.min(0, value)), x(Math.max(0, value))];
    const bar = { x: from, y: y - thickness / 2, width: Math.max(1, to - from), height: thickness };
    pen.rect(bar, { fill: color, alpha: faint ? 0.35 : 1 }, 2.5);
    pen.text(text, [to + 7, y], { size, color: faint ? pen.theme.muted : pen.theme.ink });
    return { x: box.x, y: y - height / 2, width: box.width, height };
  });
}

/** One upright bar in data units, for histograms and spectra. Returns its box. */
export function drawColumn(frame: Frame, [from, to]: Range, value: number, paint: Paint): Box {
  const base = frame.y(frame.yAxis.log ? frame.yAxis.range[0] : 0);
  const [left, width] = [frame.x(from), frame.x(to) - frame.x(from)];
  const gap = width > 4 ? 0.75 : 0;
  const y = Math.min(base, frame.y(value));
  const box = { x: left + gap, y, width: width - 2 * gap, height: Math.abs(base - frame.y(value)) };
  frame.pen.rect(box, paint, width > 6 ? 1.5 : 0);
  return box;
}
