// With two features, the parts are arrows, and all that they can build is the cone between them.
import { toRows } from "../../common/rows.ts";
import { fixed, subscript } from "../../plot/format.ts";
import { drawFrame } from "../../plot/frame.ts";
import { drawHeatMap } from "../../plot/heatmap.ts";
import { drawLegend, drawMark } from "../../plot/marks.ts";
import { inset, type Pen, type Point } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import type { PlaneScene } from "./scene.ts";
import { strings } from "./strings.ts";

type PlaneView = View<Options, PlaneScene>;

const RANGE = [-0.5, 10] as const;
/** Well outside the frame, even halfway between two rays at a right angle. */
const FAR = 60;

export function drawCone(pen: Pen, { scene, say, set, mix }: PlaneView): void {
  const { theme } = pen;
  const frame = drawFrame(pen, {
    x: { range: RANGE, label: "x₁" },
    y: { range: RANGE, label: "x₂" },
    equal: true,
  });
  const parts = toRows(mix(({ state }) => state.components));
  const rebuilt = mix((scene) => scene.rebuilt);
  const origin = frame.at(0, 0);
  const tips = parts.map(([x, y]) => frame.at(x, y));
  const ends = parts.map(([x, y]) => {
    const stretch = FAR / (Math.hypot(x, y) || 1);
    return frame.at(x * stretch, y * stretch);
  });

  frame.clipped(() => {
    pen.line([origin, ...ends], { fill: theme.accent, alpha: 0.14 });
    pen.line([ends[0], origin, ends[1]], { stroke: theme.accent, dash: [5, 4] });
    toRows(scene.data.values).forEach(([x, y], i) => {
      const [point, guess] = [frame.at(x, y), frame.row(rebuilt, i)];
      pen.line([point, guess], { stroke: theme.danger, width: 1.25 });
      pen.circle(point, 6, { fill: theme.ink });
      drawMark(pen, 3, guess, 4, { fill: theme.clusters[2], stroke: theme.card });
    });
    tips.forEach((tip, j) => {
      const color = theme.clusters[j];
      pen.arrow(origin, tip, color, 2.5);
      pen.circle(tip, 9, { fill: color, alpha: 0.25 });
      const at: Point = [tip[0] + 12, tip[1] - 10];
      pen.text(`w${subscript(j + 1)}`, at, { color, size: 14, bold: true, halo: true });
    });
  });
  const keys = [
    { label: say(strings.point), color: theme.ink, shape: 0 },
    { label: say(strings.rebuiltPoint), color: theme.clusters[2], shape: 3 },
  ];
  drawLegend(pen, keys, [frame.box.x + frame.box.width - 130, frame.box.y + 4], 130);

  pen.handles({
    id: "parts",
    count: 2,
    at: (j) => tips[j],
    label: (j) => say(strings.part, { j: j + 1 }),
    drag({ index, at }) {
      const moved = frame.invert(at).map((w) => Math.max(0, w));
      const shown = toRows(scene.state.components.map((w) => Number(w.toFixed(2))));
      set({ parts: shown.map((part, j) => (j === index ? moved : part)) });
    },
  });
}

export function drawFactors(pen: Pen, { scene, mix }: PlaneView): void {
  const { phase } = scene.state;
  const tables = [
    { name: "Z", values: mix(({ state }) => state.scores), active: phase === "scores" },
    { name: "W", values: mix(({ state }) => state.components), active: phase === "components" },
    { name: "ZW", values: mix((scene) => scene.rebuilt), active: false },
  ];
  const gap = 14;
  const width = (pen.box.width - 2 * gap) / 3;
  const height = Math.min(26, (pen.box.height - 22) / (scene.rebuilt.length / 2));
  tables.forEach(({ name, values, active }, i) => {
    const x = i * (width + gap);
    const box = inset({ x, y: 20, width, height: (height * values.length) / 2 }, 0, 1);
    drawHeatMap(pen, { values, cols: 2 }, { box, limit: i === 2 ? 10 : 4, format: fixed });
    if (active) pen.rect(box, { stroke: pen.theme.accent, width: 2 }, 3);
    pen.text(name, [x + width / 2, 9], { align: "center", size: 14, color: pen.theme.ink });
    if (i > 0) pen.text(i === 1 ? "×" : "=", [x - gap / 2, 20 + height], { align: "center" });
  });
}
