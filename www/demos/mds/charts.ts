import { drawColumn } from "../../plot/bars.ts";
import { drawCurve, drawNow } from "../../plot/curve.ts";
import { percent } from "../../plot/format.ts";
import { drawFrame } from "../../plot/frame.ts";
import type { Pen } from "../../plot/pen.ts";
import { toCome } from "../shared/progress.ts";
import type { MdsView } from "./map.ts";
import { strings } from "./strings.ts";

/** Of a long spectrum, this many from each end are drawn. */
const ENDS = 12;

/** As shares of the largest. The two that make the map are dark. */
export function drawSpectrum(pen: Pen, { scene, say }: MdsView): void {
  const all = Array.from(scene.classical.eigenvalues ?? []);
  const shares = all
    .filter((_, j) => j < ENDS || j >= all.length - ENDS)
    .map((x) => x / (all[0] || 1));
  const frame = drawFrame(pen, {
    x: { range: [0, shares.length], ticks: [] },
    y: { range: [Math.min(-0.1, ...shares), 1], ticks: [0, 1], format: (y) => (y ? "λ₁" : "0") },
  });
  const { ink, neutral, danger, muted } = pen.theme;
  shares.forEach((share, j) => {
    drawColumn(frame, [j, j + 1], share, { fill: share < 0 ? danger : j < 2 ? ink : neutral });
  });
  const count = all.filter((x) => x < 0).length;
  pen.text(
    say(count ? strings.negative : strings.noneNegative, { count }),
    [frame.x(shares.length), frame.y(1) + 10],
    {
      align: "right",
      color: count ? danger : muted,
      halo: true,
    },
  );
}

export function drawErrors(pen: Pen, { scene: { errors, ahead, last, state } }: MdsView): void {
  const shown = Math.max(2, Math.min(last, Math.max(10, 2 * state.step)));
  const frame = drawFrame(pen, {
    x: { range: [0, shown], ticks: "whole" },
    y: {
      range: [0, Math.max(0.01, 1.1 * errors[0])],
      format: (y) => percent(y, errors[0] < 0.03 ? 1 : 0),
    },
  });
  drawCurve(frame, null, ahead.slice(0, shown + 1), toCome(pen));
  drawCurve(frame, null, errors);
  drawNow(frame, state.step, state.relativeError);
}
