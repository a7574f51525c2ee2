// Each component's share of the variance, under their running total and a target to drag.
import { drawColumn } from "../../../plot/bars.ts";
import { drawCurve, drawNow, drawRule } from "../../../plot/curve.ts";
import { percent } from "../../../plot/format.ts";
import { drawFrame, Frame } from "../../../plot/frame.ts";
import { clamp, inset, type Pen } from "../../../plot/pen.ts";
import type { View } from "../../../shell/kit.ts";
import { drawLink } from "../tiles.ts";
import type { EigenOptions } from "./options.ts";
import type { EigenScene } from "./scene.ts";
import { strings } from "./strings.ts";

type EigenView = View<EigenOptions, EigenScene>;

const USUAL_PERCENTS = [90, 95, 99];

export function drawScree(pen: Pen, view: EigenView): void {
  const { scene, say, set } = view;
  const { theme } = pen;
  const { ratios } = scene.fit;
  const k = scene.state.step;
  const whole = (share: number) => percent(share, 0);
  const ticks = (scene.last < 30 ? [1, 2, 5, 10, 20] : [1, 10, 100]).filter((j) => j <= scene.last);
  const x = { range: [0.7, Math.max(1, scene.last) + 0.5], log: true, ticks } as const;

  const upper = drawFrame(pen, {
    x: { ...x, ticks: [] },
    y: {
      range: [0, 1],
      ticks: pen.box.height > 270 ? [0.25, 0.5, 0.75, 1] : [0.5, 1],
      format: whole,
    },
    box: { ...pen.box, height: 0.7 * (pen.box.height - 38) },
  });
  const top = upper.box.y + upper.box.height + 14;
  const lower = new Frame(
    pen,
    { ...upper.box, y: top, height: pen.box.height - 38 - top },
    { ...x, label: say(strings.components) },
    { range: [0, ratios[0] || 1], ticks: [0, ratios[0] || 1], format: whole },
  );
  lower.drawAxes(pen.box, "y");
  for (let j = 1; j <= scene.last; j++) {
    const paint = j <= k ? { fill: theme.accent } : { fill: theme.neutral, alpha: 0.6 };
    const first = j;
    // Columns narrower than a pixel are drawn as one.
    const end = j <= k ? k : scene.last;
    while (j < end && lower.x(j + 0.5) - lower.x(first - 0.5) < 1) j++;
    drawColumn(lower, [Math.max(0.7, first - 0.5), j + 0.5], ratios[first - 1], paint);
  }
  const right = lower.box.x + lower.box.width;
  pen.text(say(strings.each), [right, lower.box.y + 10], { align: "right", size: 11 });
  pen.area({
    id: "components",
    box: inset(lower.box, 0, 0, -18),
    label: say(strings.components),
    cursor: "ew-resize",
    drag: ({ at }) => set({}, Math.round(lower.invert(at)[0])),
  });

  const counts = Array.from({ length: scene.last }, (_, j) => j + 1);
  drawCurve(upper, counts, scene.spectrum.kept.subarray(1, scene.last + 1));
  drawTarget(upper, view);
  if (k > 0) drawNow(upper, k, scene.state.kept);
}

function drawTarget(frame: Frame, { scene, options, say, set }: EigenView): void {
  const { pen, box } = frame;
  const { link, card } = pen.theme;
  const aim = (percents: number) => set({ share: percents / 100 }, scene.needed[percents]);
  const needs = (percents: number) =>
    say(strings.needs, { share: `${percents}%`, k: scene.needed[percents] });

  const y = frame.y(options.share);
  const knob = [box.x + 8, y] as const;
  const x = frame.x(Math.max(1, scene.state.needed));
  drawRule(frame, { y: options.share }, { stroke: link });
  pen.line(
    [
      [x, y],
      [x, box.y + box.height],
    ],
    { stroke: link, dash: [2, 3] },
  );
  pen.circle(knob, 6, { fill: link, stroke: card, width: 1.5 });
  const type = { color: link, bold: true, halo: true };
  pen.text(needs(Math.round(100 * options.share)), [knob[0] + 10, y + 11], type);

  const drag = ({ at }: { at: readonly [number, number] }) =>
    aim(clamp(Math.round((100 * (box.y + box.height - at[1])) / box.height), 10, 99));
  const label = say(strings.target);
  const grip = { drag, cursor: "ns-resize", nudge: box.height / 100 };
  pen.area({
    ...grip,
    id: "target-line",
    box: { ...box, y: y - 7, height: 14 },
    label: say(strings.targetLine),
  });
  pen.handles({ ...grip, id: "target", count: 1, at: () => knob, label: () => label });
  // In a small plot the shortcuts would cover the curve.
  if (box.width < 170) return;
  USUAL_PERCENTS.forEach((percents, i) => {
    const at = [box.x + box.width - 20 - 44 * (2 - i), box.y + box.height - 12] as const;
    drawLink(pen, `keep-${percents}`, `${percents}%`, at, () => aim(percents));
  });
}
