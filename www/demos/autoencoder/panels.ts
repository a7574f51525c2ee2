import { drawCurve, drawNow, drawRule } from "../../plot/curve.ts";
import { short, subscript } from "../../plot/format.ts";
import { drawFrame, extent } from "../../plot/frame.ts";
import { drawLegend, drawScatter } from "../../plot/marks.ts";
import { clamp, type Pen, type Point } from "../../plot/pen.ts";
import { blend } from "../../plot/theme.ts";
import type { View } from "../../shell/kit.ts";
import { columnOf, pathOf } from "../shared/flat.ts";
import { drawPlane, editPoints } from "../shared/points.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

type NetworkView = View<Options, Scene>;

const DASH = [6, 4];

export function drawDecoded(pen: Pen, view: NetworkView): void {
  const { points, picture, components, state } = view.scene;
  const { theme } = pen;
  const isOwnPlane = components === 1;
  const [x, y] = points.ranges.map((range, j) => ({
    range,
    label: view.say(strings.component, { j: j + 1 }),
  }));
  const frame = drawPlane(pen, view, points, { grid: "none", ...(isOwnPlane ? {} : { x, y }) });
  const rebuilt = view.mix((scene) => scene.picture.rebuilt.values);
  const colors = isOwnPlane ? [theme.ink] : [theme.clusters[2], theme.clusters[6]];
  const [low, high] = extent(columnOf(picture.codes.values, 0, components));
  const byCode = (i: number) => {
    const share = (picture.codes.values[i * components] - low) / (high - low);
    return blend([theme.negative, theme.positive], [1 - share, share]);
  };

  frame.clipped(() => {
    if (isOwnPlane) {
      const [[dx, dy], through] = picture.principal;
      const [px, py] = frame.at(...through);
      const ends = [-4000, 4000].map((far): Point => [px + far * dx, py - far * dy]);
      pen.line(ends, { stroke: theme.muted, dash: DASH, width: 1.5 });
    }
    const residuals = Array.from({ length: rebuilt.length / 2 }, (_, i): [Point, Point] => [
      frame.row(picture.points.values, i),
      frame.row(rebuilt, i),
    ]);
    pen.segments(residuals, { stroke: theme.neutral, alpha: 0.55 });
    picture.lines.forEach((_, at) => {
      const line = view.mix((scene) => scene.picture.lines[at].values);
      const stroke = colors[Math.floor((at * components) / picture.lines.length)];
      pen.line(pathOf(frame, line), { stroke, width: isOwnPlane ? 2.75 : 1.25 });
    });
    drawScatter(frame, picture.points, { color: byCode, alpha: 0.95 });
  });
  const keys = isOwnPlane
    ? [
        { label: view.say(strings.decoder), color: theme.ink },
        { label: "PCA", color: theme.muted, dash: DASH },
      ]
    : colors.map((color, j) => ({
        label: view.say(strings.alongCode, { j: subscript(j + 1) }),
        color,
      }));
  drawLegend(pen, keys, [frame.box.x + 8, frame.box.y + 4], frame.box.width - 16);
  if (isOwnPlane) editPoints(frame, view, points.data, { step: state.stop ? "end" : "keep" });
}

/** On a log scale, where both the first fall and the last creep show. */
export function drawError(pen: Pen, view: NetworkView): void {
  const { history, state } = view.scene;
  const least = 1e-6 * state.scale ** 2;
  const errors = history.map(({ error }) => Math.max(least, error));
  const updates = history.map((row) => row.updates);
  const floor = Math.max(least, state.pcaError);
  const [low, high] = extent([...errors, floor]);
  const power = (round: (x: number) => number, value: number) => 10 ** round(Math.log10(value));
  const frame = drawFrame(pen, {
    x: { range: [0, Math.max(4, ...updates)], ticks: "whole", label: view.say(strings.updates) },
    y: { range: [power(Math.floor, low / 1.5), power(Math.ceil, high)], log: true },
  });
  const [{ x, y, width, height }, level] = [frame.box, frame.y(floor)];
  pen.rect(
    { x, y: level, width, height: y + height - level },
    { fill: pen.theme.neutral, alpha: 0.14 },
  );
  drawRule(frame, { y: floor }, { dash: DASH });
  const name = view.say(strings.floor, { error: short(state.pcaError, 3) });
  pen.text(name, [x + width - 2, level - 10], { align: "right", halo: true });
  drawCurve(frame, updates, errors, { stroke: pen.theme.neutral, width: 1.25 });
  drawCurve(frame, updates, errors.slice(0, state.step + 1), { width: 2 });
  drawNow(frame, state.updates, Math.max(least, state.error));
}

/** One line a weight: orange if positive, blue if negative, and thicker if larger. */
export function drawNetwork(pen: Pen, view: NetworkView): void {
  const { theme, box } = pen;
  const sizes = Array.from(view.scene.state.sizes);
  const weights = view.mix(({ state }) => state.weights);
  const middle = (sizes.length - 1) / 2;
  const room = box.height - 18;
  const gap = Math.min(30, room / Math.max(...sizes));
  const across = (layer: number) => 10 + ((box.width - 20) * layer) / (sizes.length - 1);
  const place = (layer: number, unit: number): Point => [
    across(layer),
    room / 2 + gap * (unit - (sizes[layer] - 1) / 2),
  ];
  let at = 0;
  for (let layer = 1; layer < sizes.length; layer++) {
    // The extra increment skips each unit's bias.
    for (let unit = 0; unit < sizes[layer]; unit++, at++) {
      for (let input = 0; input < sizes[layer - 1]; input++, at++) {
        const stroke = weights[at] < 0 ? theme.negative : theme.positive;
        const width = clamp(Math.abs(weights[at]) * (sizes.length > 3 ? 1.4 : 3), 0.2, 4);
        pen.line([place(layer - 1, input), place(layer, unit)], { stroke, width, alpha: 0.7 });
      }
    }
  }
  sizes.forEach((count, layer) => {
    const fill = layer === middle ? theme.accent : theme.card;
    for (let unit = 0; unit < count; unit++) {
      pen.circle(place(layer, unit), Math.min(6, gap * 0.38), {
        fill,
        stroke: theme.ink,
        width: 1.2,
      });
    }
  });
  const names = ["x", view.say(strings.encoder), "z", view.say(strings.decoder), "x̂"];
  names.forEach((name, i) => {
    const type = i % 2 ? { size: 11 } : { bold: true, color: theme.ink };
    pen.text(name, [across((i * middle) / 2), box.height - 8], { align: "center", ...type });
  });
}
