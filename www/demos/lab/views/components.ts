import { drawBars, drawColumn } from "../../../plot/bars.ts";
import { drawCurve, drawNow } from "../../../plot/curve.ts";
import { percent } from "../../../plot/format.ts";
import { drawFrame } from "../../../plot/frame.ts";
import { type Box, clamp, inset, type Pen } from "../../../plot/pen.ts";
import type { Reduction } from "../reducers/reducer.ts";
import type { Subject } from "../subject.ts";
import { drawColumnMap, fitColumns } from "./columns.ts";
import { clipped, type Hands, type LabView, type Shown, type ViewInput } from "./view.ts";

const strings = {
  noise: { en: "noise", zh: "噪声" },
  component: { en: "component", zh: "分量" },
  step: { en: "step of the reducer", zh: "降维的步数" },
  error: { en: "error in the distances", zh: "距离的偏差" },
  total: { en: "running total", zh: "累计" },
  keep: { en: "Components to keep", zh: "保留的分量数" },
  weights: {
    en: "No reduction. Each column’s share of the variance is its weight in a distance",
    zh: "未降维。每一列的方差占比，就是它在距离中的权重",
  },
};

const MOST_STRIPS = 5;

export const components: LabView = {
  title: { en: "Components", zh: "分量" },
  async compute(input) {
    const { reduction } = input.run;
    if (!reduction) return columnShares(input);
    const { shares, loadings, errors, axes, summary, notes } = reduction;
    let sum = 0;
    const totals = shares?.map((share) => (sum += share));
    const k = axes.length;
    return {
      title: summary,
      content: () => [notes.length > 0 && { text: notes, quiet: true }],
      draw(pen, hands) {
        const [first, second] = shares && loadings ? halves(pen.box) : [pen.box, pen.box];
        if (shares && totals) drawScree(pen, hands, first, { shares, totals, k });
        if (errors) drawErrors(pen, hands, errors);
        drawLoadings(pen, hands, second, input.subject, reduction);
      },
    };
  },
};

function halves(box: Box): [Box, Box] {
  if (box.width > 1.05 * box.height) {
    const width = 0.47 * box.width;
    return [{ ...box, width }, inset(box, 0, 0, 0, width + 10)];
  }
  const height = 0.38 * box.height;
  return [{ ...box, height }, inset(box, height + 4, 0, 0, 0)];
}

interface Spectrum {
  shares: Float64Array;
  totals: Float64Array;
  k: number;
}

function drawScree(
  pen: Pen,
  { say, tune }: Hands,
  box: Box,
  { shares, totals, k }: Spectrum,
): void {
  const { accent, neutral } = pen.theme;
  const frame = drawFrame(pen, {
    x: { range: [0.4, shares.length + 0.6], ticks: "whole", label: say(strings.component) },
    y: { range: [0, 1], format: (share) => percent(share, 0) },
    box,
  });
  shares.forEach((share, j) => {
    drawColumn(
      frame,
      [j + 0.55, j + 1.45],
      share,
      j < k ? { fill: accent } : { fill: neutral, alpha: 0.6 },
    );
  });
  drawCurve(
    frame,
    totals.map((_, j) => j + 1),
    totals,
    { dots: shares.length > 20 ? 0 : 2 },
  );
  drawNow(frame, k, totals[k - 1]);
  const [x, y] = frame.at(shares.length + 0.5, totals[Math.floor(0.55 * shares.length)]);
  pen.text(say(strings.total), [x, y + 14], { align: "right", size: 11, halo: true });
  pen.area({
    id: "keep",
    box: frame.box,
    label: say(strings.keep),
    nudge: frame.unit,
    click: ({ at }) =>
      tune({ components: clamp(Math.round(frame.invert(at)[0]), 1, shares.length) }),
  });
}

function drawErrors(pen: Pen, { say }: Hands, errors: number[]): void {
  const last = errors.length - 1;
  const frame = drawFrame(pen, {
    x: { range: [0, 1.03 * last], ticks: "whole", label: say(strings.step) },
    y: {
      range: [0, Math.max(0.05, 1.05 * errors[0])],
      format: (error) => percent(error, 0),
      label: say(strings.error),
    },
  });
  drawCurve(frame, null, errors, {});
  drawNow(frame, last, errors[last]);
}

function drawLoadings(
  pen: Pen,
  { say }: Hands,
  box: Box,
  { columns }: Subject,
  { loadings, axes, noise }: Reduction,
) {
  if (!loadings) return;
  const count = Math.min(axes.length, MOST_STRIPS);
  const kept = loadings.values.subarray(0, count * loadings.cols);
  const strips = { ...loadings, values: Float64Array.from([...kept, ...(noise ?? [])]) };
  const limit = strips.values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  drawColumnMap(pen, say, { box, names: columns, strips, limit }).forEach(({ x, y, width }, j) => {
    const type = { align: "center", bold: true, maxWidth: width } as const;
    pen.text(
      j < count ? axes[j].short.toUpperCase() : say(strings.noise),
      [x + width / 2, y + 10],
      type,
    );
  });
}

async function columnShares({ engine, subject, run }: ViewInput): Promise<Shown> {
  const { shares } = await (await engine.open("ColumnSummary", run.data)).end();
  return {
    title: strings.weights,
    draw(pen, { say }) {
      const box = { ...pen.box };
      const bars = fitColumns(pen, say, box, { values: shares, cols: shares.length }).map((j) => ({
        value: shares[j],
        text: percent(shares[j]),
        color: pen.theme.accent,
        label: clipped(say(subject.columns[j]), 22),
      }));
      drawBars(pen, bars, { box, range: [0, 1] });
    },
  };
}
