// A threshold to drag: a level or upright line, with a labelled grip at one end.
import type { Move } from "./drag.ts";
import { clamp, type Pen, type Point } from "./pen.ts";

export interface Grip {
  id: string;
  /** The middle of the grip. */
  at: Point;
  /** The far end of the line. */
  to: Point;
  /** Written on the grip. */
  text: string;
  /** What a screen reader calls it. */
  label: string;
  drag(to: Point): void;
}

const HEIGHT = 20;
/** How near to the line a press must be. */
const REACH = 5;

export function drawGrip(pen: Pen, { id, at, to, text, label, drag }: Grip): void {
  const { ink, card } = pen.theme;
  const isLevel = at[1] === to[1];
  const type = { align: "center", bold: true, color: card } as const;
  const written = `${isLevel ? "↕" : "↔"}\ufe0e ${text}`;
  const width = pen.measure(written, type) + 14;
  const x = clamp(at[0], width / 2, pen.box.width - width / 2);
  pen.line([at, to], { stroke: ink, width: 1.5, dash: [6, 4] });
  pen.rect(
    { x: x - width / 2, y: at[1] - HEIGHT / 2, width, height: HEIGHT },
    { fill: ink },
    HEIGHT / 2,
  );
  pen.text(written, [x, at[1] + 0.5], type);

  const gestures = {
    cursor: isLevel ? "ns-resize" : "ew-resize",
    drag: (move: Move) => drag(move.at),
  };
  const [left, top] = [Math.min(at[0], to[0]) - REACH, Math.min(at[1], to[1]) - REACH];
  const size = {
    width: Math.abs(at[0] - to[0]) + 2 * REACH,
    height: Math.abs(at[1] - to[1]) + 2 * REACH,
  };
  pen.area({
    id: `${id} line`,
    box: { x: left, y: top, ...size },
    label,
    pointerOnly: true,
    ...gestures,
  });
  pen.handles({ id, count: 1, at: () => at, label: () => label, radius: width / 2, ...gestures });
}
