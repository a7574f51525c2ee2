// Gives a canvas's targets to the keyboard and to screen readers, as buttons laid over them.
import { keepInside, type Target } from "./drag.ts";
import type { Point } from "./pen.ts";

/** Up to this many handles are each a tab stop. More share one, and `[` and `]` choose among them. */
const MOST_STOPS = 10;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const TURNS: Record<string, number> = { "[": -1, PageUp: -1, "]": 1, PageDown: 1 };

/** How to use each kind of stop, in the reader's language. */
export type KeyHints = Record<"handle" | "button" | "group" | "area", string>;

class Stop {
  readonly button = document.createElement("button");
  /** In an area: the keyboard's own pointer, and whether it is in the middle of a stroke. */
  private cursor: Point | undefined;
  private stroking = false;

  constructor(
    private target: Target,
    private index: number,
  ) {
    this.button.className = "handle";
    this.button.type = "button";
    this.button.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.press(event)) return;
      event.preventDefault();
      event.stopPropagation();
      this.place();
    });
    this.button.addEventListener("click", () => this.target.click?.(this.moveTo(this.at(), true)));
    this.button.addEventListener("blur", () => this.target.hover?.(null));
  }

  update(target: Target, hints: KeyHints): void {
    this.target = target;
    if (!("box" in target)) this.index = Math.min(this.index, target.count - 1);
    this.button.classList.toggle("movable", !!target.drag);
    this.button.dataset.hint = hints[kindOf(target)];
    this.button.setAttribute("aria-description", this.button.dataset.hint);
    this.place();
  }

  private at(): Point {
    if (!("box" in this.target)) return this.target.at(this.index);
    const { box } = this.target;
    return keepInside(box, this.cursor ?? [box.x + box.width / 2, box.y + box.height / 2]);
  }

  private place(): void {
    const { target, button } = this;
    const [x, y] = this.at();
    button.style.cssText = `left:${x}px;top:${y}px`;
    button.setAttribute("aria-label", "box" in target ? target.label : target.label(this.index));
  }

  private moveTo(at: Point, first: boolean) {
    return { index: this.index, at, from: this.at(), first };
  }

  private press({ key, shiftKey }: KeyboardEvent): boolean {
    const { target } = this;
    const turn = TURNS[key] ?? (target.drag ? undefined : ARROWS[key]?.reduce((a, b) => a + b));
    if (turn && !("box" in target) && isGroup(target)) {
      this.index = (this.index + turn + target.count) % target.count;
      target.hover?.(this.moveTo(this.at(), false));
      return true;
    }
    const arrow = ARROWS[key];
    if (!arrow) return false;
    const distance = (target.nudge ?? 6) * (shiftKey && !("box" in target) ? 5 : 1);
    const [x, y] = this.at();
    const to: Point = [x + arrow[0] * distance, y + arrow[1] * distance];
    if (!("box" in target)) {
      target.drag?.(this.moveTo(to, true));
      return true;
    }
    if (shiftKey && !this.stroking) target.drag?.(this.moveTo(this.at(), true));
    (shiftKey ? target.drag : target.hover)?.(this.moveTo(to, false));
    this.stroking = shiftKey;
    this.cursor = to;
    return true;
  }
}

function isGroup(target: Target): boolean {
  return !("box" in target) && target.count > MOST_STOPS;
}

function kindOf(target: Target): keyof KeyHints {
  if ("box" in target) return "area";
  if (isGroup(target)) return "group";
  return target.drag ? "handle" : "button";
}

export class KeyboardLayer {
  private stops = new Map<string, Stop>();

  constructor(private parent: HTMLElement) {}

  /** Keeps the buttons that are still wanted, so that focus survives a redraw. */
  update(targets: readonly Target[], hints: KeyHints): void {
    const stale = new Set(this.stops.keys());
    for (const target of [...targets].reverse()) {
      if ("box" in target && target.pointerOnly) continue;
      const count = "box" in target || isGroup(target) ? 1 : target.count;
      for (let index = 0; index < count; index++) {
        const key = `${target.id} ${index}`;
        const stop = this.stops.get(key) ?? new Stop(target, index);
        if (!stale.delete(key)) this.parent.append(stop.button);
        this.stops.set(key, stop);
        stop.update(target, hints);
      }
    }
    for (const key of stale) {
      this.stops.get(key)?.button.remove();
      this.stops.delete(key);
    }
  }
}
