// Dragging by mouse, finger and keyboard. A drawing declares its targets anew in every frame.
import { type Box, clamp, contains, type Point } from "./pen.ts";

export interface Move {
  /** Which of the handles; 0 in an area. */
  index: number;
  /** Where the handle or the pointer now is. */
  at: Point;
  /** Where it was at the move before. */
  from: Point;
  /** The first move of a gesture. */
  first: boolean;
}

interface Gestures {
  /** Tells the target apart from the canvas's others, from frame to frame. */
  id: string;
  drag?(move: Move): void;
  click?(move: Move): void;
  /** Called with null when the pointer or the focus leaves. */
  hover?(move: Move | null): void;
  cursor?: string;
  /** Pixels for each press of an arrow key. */
  nudge?: number;
}

export interface Handles extends Gestures {
  count: number;
  at(index: number): Point;
  /** What a screen reader calls it. */
  label(index: number): string;
  radius?: number;
}

/** With `drag` and no `click`, a press is already the first move, so that a dot can be drawn. */
export interface Area extends Gestures {
  box: Box;
  label: string;
  /** Gets no tab stop, because a handle does the same for the keyboard. */
  pointerOnly?: boolean;
}

export type Target = Handles | Area;

export interface DragListener {
  /** A gesture with the pointer began or ended. */
  dragging(active: boolean): void;
}

export interface Hit {
  target: Target;
  index: number;
}

/** The topmost target under a point. `reach` widens handles for fingers. */
export function hitTest(targets: readonly Target[], point: Point, reach = 1): Hit | undefined {
  for (const target of [...targets].reverse()) {
    if ("box" in target) {
      if (contains(target.box, point)) return { target, index: 0 };
      continue;
    }
    let [index, least] = [-1, (target.radius ?? 14) * reach];
    for (let i = 0; i < target.count; i++) {
      const [x, y] = target.at(i);
      const distance = Math.hypot(x - point[0], y - point[1]);
      if (distance <= least) [index, least] = [i, distance];
    }
    if (index >= 0) return { target, index };
  }
}

export function keepInside(box: Box, [x, y]: Point): Point {
  return [clamp(x, box.x, box.x + box.width), clamp(y, box.y, box.y + box.height)];
}

const FINGER_REACH = 1.5;
/** A press that moves fewer pixels than this is a click. */
const CLICK_SLACK = 4;

interface Gesture extends Hit {
  pointer: number;
  pressed: Point;
  /** From the pointer to the handle's middle, so that the handle does not jump when grabbed. */
  offset: Point;
  previous: Point;
  moved: boolean;
}

export function listenToPointer(
  canvas: HTMLElement,
  targets: () => readonly Target[],
  listener: DragListener,
): void {
  let gesture: Gesture | undefined;
  let hovered: Target | undefined;

  // Measured against the layout size, because a host may scale the page, as slides do.
  const locate = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [scaleX, scaleY] = [canvas.clientWidth / width, canvas.clientHeight / height];
    return [(clientX - left) * scaleX, (clientY - top) * scaleY];
  };

  const move = (active: Gesture, [x, y]: Point) => {
    const at: Point = [x + active.offset[0], y + active.offset[1]];
    const first = !active.moved;
    if (first) listener.dragging(true);
    active.moved = true;
    const target = targets().find(({ id }) => id === active.target.id) ?? active.target;
    target.drag?.({ index: active.index, at, from: active.previous, first });
    active.previous = at;
  };

  const hover = (point: Point | null) => {
    const hit = point ? hitTest(targets(), point) : undefined;
    if (hovered && hovered.id !== hit?.target.id) hovered.hover?.(null);
    hovered = hit?.target;
    canvas.style.cursor =
      hovered?.cursor ?? (hovered?.drag ? "grab" : hovered?.click ? "pointer" : "");
    if (hit && point) hovered?.hover?.({ index: hit.index, at: point, from: point, first: false });
  };

  // Only a touch that starts on something draggable is taken, so that the page still scrolls.
  canvas.addEventListener(
    "touchstart",
    (event) => {
      const hit = hitTest(targets(), locate(event.changedTouches[0]), FINGER_REACH);
      if (hit?.target.drag && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  canvas.addEventListener("pointerdown", (event) => {
    const pressed = locate(event);
    const hit = hitTest(targets(), pressed, event.pointerType === "touch" ? FINGER_REACH : 1);
    if (!hit || gesture || event.button !== 0) return;
    const previous = "box" in hit.target ? pressed : hit.target.at(hit.index);
    const offset: Point = [previous[0] - pressed[0], previous[1] - pressed[1]];
    gesture = { ...hit, pointer: event.pointerId, pressed, offset, previous, moved: false };
    canvas.setPointerCapture(event.pointerId);
    if ("box" in hit.target && hit.target.drag && !hit.target.click) move(gesture, pressed);
  });

  canvas.addEventListener("pointermove", (event) => {
    const point = locate(event);
    if (!gesture) return hover(point);
    if (event.pointerId !== gesture.pointer) return;
    const travel = Math.hypot(point[0] - gesture.pressed[0], point[1] - gesture.pressed[1]);
    if (gesture.target.drag && (gesture.moved || travel > CLICK_SLACK)) move(gesture, point);
  });

  const release = (event: PointerEvent) => {
    if (event.pointerId !== gesture?.pointer) return;
    const { target, index, previous, moved } = gesture;
    gesture = undefined;
    if (moved) listener.dragging(false);
    else if (event.type === "pointerup") {
      target.click?.({ index, at: previous, from: previous, first: true });
    }
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => hover(null));
}
