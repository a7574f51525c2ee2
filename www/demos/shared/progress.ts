// An objective against the step, for algorithms that alternate two moves.
import type { Engine, FieldOf, Run } from "../../engine/client.ts";
import { drawCurve, drawNow } from "../../plot/curve.ts";
import { drawFrame, extent, type Frame } from "../../plot/frame.ts";
import { inset, type Paint, type Pen } from "../../plot/pen.ts";

export interface Progress {
  /** From step 0 to the current step. */
  values: readonly (number | null)[];
  last: number;
  /** From step 0 to some way past the current step: drawn faintly, as what is to come. */
  ahead?: readonly (number | null)[];
  /** The moves of odd and of even steps, drawn hollow and filled. */
  phases: readonly [string, string];
  fromZero?: boolean;
  /** Stands in the chart until there is a value. */
  empty?: string;
  /** More values that the axis must hold. */
  including?: readonly (number | null)[];
}

/** How many steps of a run are worth computing for `ahead`. */
const AHEAD = 24;

/** Some fields of a run's first steps. */
export async function traceAhead<Instance, Field extends FieldOf<Instance>>(
  engine: Engine,
  run: Run<Instance>,
  fields: Field[],
) {
  return engine.extra("ahead", async () => (await run.at(AHEAD, fields)).trace);
}

/** How a curve is drawn where the run has not yet been. */
export function toCome({ theme }: Pen): Paint {
  return { stroke: theme.neutral, alpha: 0.8, width: 1.3, dash: [3, 2] };
}

/** Returns the frame, so that more can be drawn in it. */
export function drawProgress(pen: Pen, progress: Progress): Frame {
  const { values, last, phases, fromZero, including = [], ahead = [] } = progress;
  const { ink, card } = pen.theme;
  const now = values.length - 1;
  // A long run would squeeze its first, telling steps into a corner.
  const shown = Math.max(4, Math.min(last, Math.max(12, 2 * now)));
  const [low, high] = extent([...values, ...ahead, ...including, fromZero ? 0 : null], 0.06);
  const isEmpty = [...values, ...ahead].every((value) => value === null);
  const frame = drawFrame(pen, {
    x: { range: [0, shown + 0.3], ticks: "whole" },
    y: { range: [fromZero ? 0 : low, high], ticks: isEmpty && fromZero ? [0] : undefined },
    box: inset(pen.box, 0, 0, 16, 0),
  });

  const dot = (filled: boolean) => ({ fill: filled ? ink : card, stroke: ink, width: 1.3 });
  drawCurve(frame, null, ahead.slice(0, shown + 1), { ...toCome(pen), stairs: true });
  drawCurve(frame, null, values, { stairs: true });
  values.forEach((value, step) => {
    if (value === null || frame.unit < 5) return;
    pen.circle(frame.at(step, value), Math.min(3.2, frame.unit / 2.6), dot(step % 2 === 0));
  });
  const current = values[now];
  if (typeof current === "number") drawNow(frame, now, current);

  if (isEmpty) {
    const { x, y, width, height } = frame.box;
    pen.text(progress.empty ?? "", [x + width / 2, y + height / 2], {
      align: "center",
      maxWidth: width,
    });
  }

  let x = Math.min(frame.box.x + 4, pen.box.width - pen.measure(phases.join("")) - 34);
  phases.forEach((phase, i) => {
    pen.circle([x, pen.box.height - 8], 3.2, dot(i === 1));
    pen.text(phase, [x + 8, pen.box.height - 8]);
    x += pen.measure(phase) + 24;
  });
  return frame;
}
