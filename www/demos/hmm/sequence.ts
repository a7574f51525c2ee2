// A window on the sequence, with the posterior under it, and the whole sequence as a strip.
import { drawCurve, drawRule } from "../../plot/curve.ts";
import { fixed } from "../../plot/format.ts";
import { drawFrame, type Frame } from "../../plot/frame.ts";
import { drawCenter, drawMark } from "../../plot/marks.ts";
import { type Box, clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import { blend, clusterColor } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import { onScreen, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type HmmView = View<Options, Scene>;

const STRIP = 14;

/** The times from `first` up to `end`, side by side, each split among the states from the bottom up. */
function drawRibbon(
  pen: Pen,
  box: Box,
  shares: ArrayLike<number>,
  k: number,
  [first, end]: number[],
  alpha: number,
) {
  const width = box.width / (end - first);
  const gap = width > 5 ? 1 : 0;
  const { ctx } = pen;
  // Cells that touch meet on whole pixels, or seams would show. As one path they fill far more slowly.
  const { a: scale } = ctx.getTransform();
  const edge = (t: number) => Math.round((box.x + (t - first) * width) * scale) / scale;
  const tops = new Float64Array(end).fill(box.y + box.height);
  ctx.globalAlpha = alpha;
  for (let state = 0; state < k; state++) {
    ctx.fillStyle = clusterColor(pen.theme, state);
    for (let t = first; t < end; t++) {
      const height = box.height * shares[t * k + state];
      tops[t] -= height;
      if (height > 0.05) ctx.fillRect(edge(t), tops[t], edge(t + 1) - edge(t) - gap, height);
    }
  }
  ctx.globalAlpha = 1;
}

export function drawSequence(pen: Pen, view: HmmView): void {
  const { scene, options, say, mix } = view;
  const { n, k, state, points, range } = scene;
  const { ink, card, neutral, clusters } = pen.theme;
  const count = n <= 100 && !view.narrow ? n : Math.min(n, view.narrow ? 32 : 70);
  const first = clamp(options.from - 1, 0, n - count);
  const [ribbon, strip] = [clamp(pen.box.height / 7, 22, 40), count < n ? STRIP + 8 : 0];
  const frame = drawFrame(pen, {
    x: { range: [first + 0.5, first + count + 0.5], ticks: "whole" },
    y: { range, label: say(points.columns[0]) },
    box: inset(pen.box, 0, 18, ribbon + 12 + strip, 0),
    grid: "none",
  });
  const [shares, means] = [
    mix(({ responsibilities }) => responsibilities),
    mix(({ state }) => state.means),
  ];
  const deviations = mix(({ state }) => state.variances.map(Math.sqrt));
  const { x, y, width, height } = frame.box;
  const xs = points.data.values.subarray(first, first + count);
  const at = (i: number) => frame.at(first + i + 1, xs[i]);

  frame.clipped(() => {
    for (let c = 0; c < k; c++) {
      const [top, bottom] = [1, -1].map((side) => frame.y(means[c] + side * deviations[c]));
      pen.rect({ x, y: top, width, height: bottom - top }, { fill: clusters[c], alpha: 0.12 });
      drawRule(frame, { y: means[c] }, { stroke: clusters[c], dash: [], width: 1.3 });
    }
    drawCurve(
      frame,
      xs.map((_, i) => first + i + 1),
      xs,
      { stroke: neutral, width: 1, alpha: 0.7 },
    );
    xs.forEach((_, i) => {
      const t = first + i;
      const fill = blend(
        clusters,
        Array.from({ length: k }, (_, c) => shares[t * k + c]),
      );
      drawMark(pen, scene.path[t], at(i), n < 12 ? 7 : 3.6, { fill, stroke: card });
    });
  });

  const alpha = state.step ? 1 : 0.55;
  const band = { x, y: y + height + 22, width, height: ribbon };
  const side = { align: "right", size: 11, maxWidth: x - 5 } as const;
  drawRibbon(pen, band, shares, k, [first, first + count], alpha);
  pen.text(say(strings.posterior), [x - 5, band.y + ribbon / 2], side);
  const path = Array.from({ length: (first + count) * k }, (_, at) =>
    Number(scene.path[Math.floor(at / k)] === at % k),
  );
  drawRibbon(
    pen,
    { ...band, y: band.y + ribbon + 3, height: 6 },
    path,
    k,
    [first, first + count],
    alpha,
  );
  pen.text(say(strings.path), [x - 5, band.y + ribbon + 5], side);

  const written = n < 12 ? [...xs.keys()] : view.highlight === null ? [] : [view.highlight - first];
  for (const i of written.filter((i) => i >= 0 && i < count)) {
    const own = scene.responsibilities.subarray((first + i) * k, (first + i + 1) * k);
    const text = Array.from(own, (share) => fixed(share, n < 12 ? 3 : 2)).join(" : ");
    const half = pen.measure(text, { bold: true }) / 2;
    const place: Point = [
      clamp(at(i)[0], x + half, x + width - half),
      Math.max(y + 8, at(i)[1] - 16),
    ];
    pen.text(text, place, { align: "center", bold: true, halo: true, color: ink });
    if (n >= 12)
      pen.rect(
        { ...band, x: x + (i * width) / count, width: width / count },
        { stroke: ink, width: 1.5 },
      );
  }
  if (strip)
    drawWhole(pen, view, { x, y: pen.box.height - STRIP - 2, width, height: STRIP }, first, count);

  pen.handles({
    id: "points",
    count,
    at,
    label: (i) => say(strings.point, { t: first + i + 1 }),
    radius: n < 12 ? 14 : 8,
    cursor: "ns-resize",
    hover: (move) => view.setHighlight(move && first + move.index),
    drag({ index, at }) {
      const edit = [first + index, frame.invert(at)[1]];
      view.set(
        ({ moved }) => ({
          ...onScreen(scene),
          moved: [...moved.filter(([t]) => t !== edit[0]), edit],
        }),
        1,
      );
    },
  });
  dragMeans(frame, view, means);
}

function dragMeans(frame: Frame, { scene, say, set }: HmmView, means: ArrayLike<number>): void {
  const { x, y, width, height } = frame.box;
  const at = (c: number): Point => [x + width + 13, clamp(frame.y(means[c]), y + 6, y + height)];
  for (let c = 0; c < scene.k; c++) drawCenter(frame.pen, c, at(c));
  frame.pen.handles({
    id: "means",
    count: scene.k,
    at,
    label: (c) => say(strings.mean, { k: c + 1 }),
    cursor: "ns-resize",
    drag({ index, at }) {
      const start = onScreen(scene);
      start.states[index][0] = frame.invert(at)[1];
      set(start, Math.min(1, scene.state.step));
    },
  });
}

function drawWhole(
  pen: Pen,
  { scene, say, set }: HmmView,
  box: Box,
  first: number,
  count: number,
): void {
  const { n, k } = scene;
  drawRibbon(pen, box, scene.responsibilities, k, [0, n], 0.55);
  pen.text(say(strings.whole), [box.x - 5, box.y + STRIP / 2], {
    align: "right",
    size: 11,
    maxWidth: box.x - 5,
  });
  const window = { ...box, x: box.x + (first / n) * box.width, width: (count / n) * box.width };
  pen.rect(window, { stroke: pen.theme.ink, width: 2 }, 3);
  pen.area({
    id: "window",
    box: inset(box, -5),
    label: say(strings.window),
    cursor: "ew-resize",
    drag: ({ at }) =>
      set({
        from: 1 + clamp(Math.round(((at[0] - box.x) / box.width) * n - count / 2), 0, n - count),
      }),
  });
}
