import { drawCurve, drawRule } from "../../plot/curve.ts";
import { fixed, short } from "../../plot/format.ts";
import { drawFrame } from "../../plot/frame.ts";
import type { Pen } from "../../plot/pen.ts";
import { type CcaView, lineColor, NAMES, turnOne } from "./planes.ts";
import { strings } from "./strings.ts";

const DEGREES = Array.from({ length: 361 }, (_, i) => i - 180);

/** The correlation against each line's angle, with the other line held. */
export function drawCurves(pen: Pen, view: CcaView): void {
  const { state } = view.scene;
  const { theme } = pen;
  const frame = drawFrame(pen, {
    x: { range: [-180, 180], ticks: [-180, -90, 0, 90, 180], format: (x) => `${short(x)}°` },
    y: { range: [-1.1, 1.45], ticks: [-1, 0, 1] },
  });
  const [best] = state.correlations;
  drawRule(frame, { y: best });
  const curves = Array.from(view.mix((scene) => scene.curves));
  for (const side of [0, 1]) {
    const paint = { stroke: lineColor(theme, side), width: 2 };
    drawCurve(frame, DEGREES, curves.slice(side * 361, side * 361 + 361), paint);
  }
  const limit = view.say(strings.limit, { rho: fixed(best, 3) });
  // Above the limit, where no curve can be.
  pen.text(limit, [frame.box.x + 3, frame.y(best) - 14], { halo: true, color: theme.ink });

  const [rho] = Array.from(view.mix((scene) => [scene.state.correlation]));
  const angles = view.mix((scene) => scene.state.angles);
  const at = (side: number) => frame.at(angles[side], rho);
  for (const side of [0, 1]) {
    pen.circle(at(side), 8, { fill: lineColor(theme, side), stroke: theme.card, width: 2 });
    pen.text(NAMES[side], at(side), { align: "center", bold: true, color: theme.card });
  }
  pen.handles({
    id: "angles",
    count: 2,
    at,
    cursor: "ew-resize",
    label: (side) => view.say(strings.angle, { name: NAMES[side] }),
    drag: ({ index, at }) => turnOne(view, index, frame.invert(at)[0]),
  });
}
