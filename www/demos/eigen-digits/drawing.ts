// The drawing pad, and the option that carries its strokes in a link.
import { keepInside } from "../../plot/drag.ts";
import type { Pen, Point } from "../../plot/pen.ts";
import { type Option, text, type View } from "../../shell/kit.ts";
import { newPicture } from "../shared/eigen/options.ts";
import { below, drawLink, drawTitle, tilePlace } from "../shared/tiles.ts";
import { strings } from "./strings.ts";

/** Each is x₁, y₁, x₂, y₂, … in whole units from 0 to 99, with y downwards. */
export type Strokes = number[][];

const SIDE = 99;
const MOST_POINTS = 1000;
/** A point nearer than this to the one before would only lengthen the link. */
const LEAST_MOVE = 2;

const countPoints = (strokes: Strokes) => strokes.flat().length / 2;

/** Written as four digits a point, xxyy, with a hyphen between strokes. */
export const drawingOption: Option<Strokes> = {
  ...text({ label: strings.pad, default: "", most: 0, ...newPicture }),
  default: [],
  control: { kind: "none" },
  expected: strings.drawingForm,
  parse(written) {
    const parts = written.trim() ? written.trim().split("-") : [];
    if (!parts.every((part) => /^(\d{4})+$/.test(part))) return undefined;
    const strokes = parts.map((part) => Array.from(part.match(/../g) ?? [], Number));
    return countPoints(strokes) <= MOST_POINTS ? strokes : undefined;
  },
  format: (strokes) =>
    strokes.map((stroke) => stroke.map((x) => String(x).padStart(2, "0")).join("")).join("-"),
};

function extended(strokes: Strokes, [x, y]: Point, first: boolean): Strokes {
  const last = strokes.at(-1);
  if (countPoints(strokes) >= MOST_POINTS) return strokes;
  if (first || !last) return [...strokes, [x, y]];
  const [lastX, lastY] = last.slice(-2);
  if (Math.hypot(x - lastX, y - lastY) < LEAST_MOVE) return strokes;
  return [...strokes.slice(0, -1), [...last, x, y]];
}

/** The mean alone would not respond to the pen, so a first stroke brings in this many components. */
const FIRST_COMPONENTS = 30;

export function drawPad(pen: Pen, view: View<{ drawing: Strokes }, { state: { step: number } }>) {
  const { options, scene, say, set } = view;
  const { theme } = pen;
  const pad = tilePlace({ width: 1, height: 1 }, pen.box);
  const unit = pad.width / SIDE;
  pen.rect(pad, { fill: theme.wash, stroke: theme.neutral, dash: [5, 4] }, 8);
  drawTitle(pen, say(strings.pad), pad);

  pen.clipped(pad, () => {
    pen.ctx.lineCap = "round";
    for (const stroke of options.drawing) {
      const point = (i: number): Point => [
        pad.x + unit * stroke[2 * i],
        pad.y + unit * stroke[2 * i + 1],
      ];
      pen.circle(point(0), 4 * unit, { fill: theme.ink });
      const points = Array.from({ length: stroke.length / 2 }, (_, i) => point(i));
      pen.line(points, { stroke: theme.ink, width: 8 * unit });
    }
  });
  pen.area({
    id: "pad",
    box: pad,
    label: say(strings.pad),
    cursor: "crosshair",
    drag({ at, first }) {
      const [x, y] = keepInside(pad, at);
      const point: Point = [Math.round((x - pad.x) / unit), Math.round((y - pad.y) / unit)];
      const step = scene.state.step || FIRST_COMPONENTS;
      set(({ drawing }) => ({ drawing: extended(drawing, point, first) }), step);
    },
  });

  if (options.drawing.length > 0) {
    drawLink(pen, "clear", say(strings.clear), below(pad), () => set({ drawing: [] }));
  } else {
    const middle: Point = [pad.x + pad.width / 2, pad.y + pad.height / 2];
    pen.text(say(strings.drawHere), middle, { align: "center", size: 14, maxWidth: pad.width - 8 });
  }
}
