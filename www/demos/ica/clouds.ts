// The samples as points, mixed and whitened, and how far from Gaussian each direction is.
import { onceForEach } from "../../common/remember.ts";
import { bearing, betweenAngles, Ray } from "../../plot/angles.ts";
import { drawCurve, drawRule } from "../../plot/curve.ts";
import { keepInside } from "../../plot/drag.ts";
import { short, subscript } from "../../plot/format.ts";
import { drawFrame, type Frame } from "../../plot/frame.ts";
import { largestMagnitude } from "../../plot/image.ts";
import { drawScatter } from "../../plot/marks.ts";
import { clamp, inset, type Pen, type Point } from "../../plot/pen.ts";
import type { Table } from "../../shell/kit.ts";
import { drawBarePlane } from "../shared/bare-plane.ts";
import { DEGREES, outputAngle, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";
import { type IcaView, sourceColor } from "./waves.ts";

const MOST_DOTS = 2400;
/** The planes show this many standard deviations, and an arrow is this many long. */
const [REACH, ARROW] = [4.2, 3];

const thinned = onceForEach(({ values }: Table) => {
  // Odd, so as not to fall into step with a period that divides the sampling rate.
  const stride = Math.ceil(values.length / 2 / MOST_DOTS) | 1;
  const length = 2 * Math.floor(values.length / 2 / stride);
  return new Float64Array(length).map((_, at) => values[2 * stride * (at >> 1) + (at % 2)]);
});

function drawCloud(pen: Pen, values: ArrayLike<number>, [x, y]: string[], reach = REACH): Frame {
  const box = inset(pen.box, 1, 1, 17, 17);
  const frame = drawBarePlane(pen, box, [-reach, reach], [-reach, reach]);
  pen.text(x, [box.x + box.width / 2, pen.box.height - 7], {
    align: "center",
    maxWidth: box.width,
  });
  pen.text(y, [7, box.y + box.height / 2], {
    align: "center",
    upright: true,
    maxWidth: box.height,
  });
  const dots = values.length > 800 ? { radius: 0.8, alpha: 0.5 } : { radius: 2 };
  frame.clipped(() => drawScatter(frame, { values, cols: 2 }, { color: pen.theme.muted, ...dots }));
  return frame;
}

export function drawMixed(pen: Pen, view: IcaView): void {
  const { scene, say, options } = view;
  const dots = view.mix(({ signals }) => thinned(signals.heard.data));
  const frame = drawCloud(
    pen,
    dots,
    scene.columns.map((name) => say(name)),
  );
  if (!scene.played) return;
  const { names } = scene.played;
  const tip = (j: number) =>
    keepInside(frame.box, frame.at(ARROW * options.mixing[0][j], ARROW * options.mixing[1][j]));
  for (const j of [0, 1]) {
    const color = sourceColor(pen.theme, j);
    pen.circle(tip(j), 9, { fill: color, alpha: 0.22 });
    pen.arrow(frame.at(0, 0), tip(j), color, 2.5);
  }
  pen.handles({
    id: "mixing",
    count: 2,
    at: tip,
    label: (j) => say(strings.arrow, { sound: names[j] }),
    drag({ index, at }) {
      const column = frame.invert(at).map((x) => Number(clamp(x / ARROW, -10, 10).toFixed(2)));
      const replaced = (row: number[], i: number) =>
        row.map((x, j) => (j === index ? column[i] : x));
      view.set(({ mixing }) => ({ mixing: mixing.map(replaced) }), "keep");
    },
  });
}

/** Whitens, and turns w₁ to this angle by hand. */
function turnTo(view: IcaView, degrees: number): void {
  view.set({ angle: ((Math.round(degrees) + 540) % 360) - 180 }, 1);
}

function angleNow({ previous, scene, t }: IcaView, j: number): number {
  const [from, to] = [outputAngle(previous, j), outputAngle(scene, j)];
  return betweenAngles(from, to, t);
}

function drawKnob(pen: Pen, j: number, at: Point): void {
  pen.circle(at, 10, { fill: pen.theme.ink, stroke: pen.theme.card, width: 1.5 });
  pen.text(`w${subscript(j + 1)}`, at, {
    align: "center",
    bold: true,
    size: 11,
    color: pen.theme.card,
  });
}

export function drawWhitened(pen: Pen, view: IcaView): void {
  const isWhite = ({ state }: Scene) => state.step > 0;
  const dots = view.mix((scene) => thinned(scene.signals[isWhite(scene) ? "pca" : "heard"].data));
  const shown = Math.min(REACH, 1.3 * Math.max(1, largestMagnitude(dots)));
  const frame = drawCloud(pen, dots, isWhite(view.scene) ? ["z₁", "z₂"] : ["x₁", "x₂"], shown);
  if (!isWhite(view.scene)) return;
  const center = frame.at(0, 0);
  const reach = Math.min(frame.box.width, frame.box.height) / 2 - 11;
  const rays = [0, 1].map((j) => new Ray(center, angleNow(view, j)));
  frame.clipped(() => {
    for (const { ends } of rays) pen.line(ends, { stroke: pen.theme.accent, width: 1.5 });
  });
  for (const j of [0, 1]) drawKnob(pen, j, rays[j].at(reach));
  pen.handles({
    id: "rotation",
    count: 2,
    at: (j) => rays[j].at(reach),
    label: (j) => view.say(strings.direction, { j: subscript(j + 1) }),
    drag: ({ index, at }) => turnTo(view, bearing(center, at) - 90 * index),
  });
}

export function drawLandscape(pen: Pen, view: IcaView): void {
  const { state, landscape, isFlat } = view.scene;
  const { theme } = pen;
  const values = isFlat ? [] : Array.from(view.mix((scene) => scene.landscape.values));
  // A flat curve must look flat, not be magnified into hills.
  const top = 1.25 * Math.max(...values, 0.001, landscape.chance);
  const frame = drawFrame(pen, {
    x: { range: [0, 180], ticks: [0, 45, 90, 135, 180], format: (x) => `${x}°` },
    y: { range: [-top / 12, top], format: (y) => short(y, 2) },
    box: inset(pen.box, 0, 4, 0, 0),
  });
  if (isFlat) return;
  if (landscape.chance > top / 20) {
    drawRule(frame, { y: landscape.chance });
    pen.text(view.say(strings.chance), [frame.x(180), frame.y(landscape.chance) - 8], {
      align: "right",
    });
  }
  const paint = { stroke: state.step > 0 ? theme.ink : theme.neutral };
  drawCurve(frame, [...DEGREES, 180], [...values, values[0]], paint);
  if (!state.nonGaussianity) return;

  const heights = view.mix((scene) => scene.state.nonGaussianity ?? []);
  const halfTurns = (j: number) => Math.floor(angleNow(view, j) / 180 + 1e-9);
  const at = (j: number) => frame.at(angleNow(view, j) - 180 * halfTurns(j), heights[j]);
  for (const j of [0, 1]) drawKnob(pen, j, at(j));
  pen.handles({
    id: "angle",
    count: 2,
    at,
    cursor: "ew-resize",
    label: (j) => view.say(strings.angle, { j: subscript(j + 1) }),
    drag: ({ index, at }) =>
      turnTo(view, Math.min(179, frame.invert(at)[0]) + 180 * halfTurns(index) - 90 * index),
  });
}
