import { type DragListener, listenToPointer, type Target } from "./drag.ts";
import { KeyboardLayer, type KeyHints } from "./keys.ts";
import { Layers } from "./layers.ts";
import { Pen } from "./pen.ts";
import type { Theme } from "./theme.ts";

/** A canvas that fills its element, is sharp at any pixel ratio, and takes input. */
export class Surface {
  readonly element = document.createElement("div");
  readonly canvas = document.createElement("canvas");
  private keyboard = new KeyboardLayer(this.element);
  private layers: Layers | undefined;
  /** As last painted. */
  private size: number[] | undefined;
  private targets: readonly Target[] = [];

  constructor(listener: DragListener) {
    this.element.className = "surface";
    this.canvas.setAttribute("role", "img");
    this.element.append(this.canvas);
    listenToPointer(this.canvas, () => this.targets, listener);
  }

  /** `moving` says that another frame will soon follow. */
  paint(theme: Theme, moving: boolean, draw: (pen: Pen) => void): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    this.size = [width, height];
    const ctx = this.canvas.getContext("2d");
    if (!ctx || width === 0 || height === 0) return;
    // Slides and present mode enlarge the page with a transform. A miniature gains nothing from
    // more than twice the pixels that it shows.
    const scale = Math.round((8 * this.element.getBoundingClientRect().width) / width) / 8 || 1;
    const zoom = Math.max(scale, Math.min(1, 2 * scale));
    const [across, down] = [width, height].map((size) =>
      Math.round(size * zoom * devicePixelRatio),
    );
    if (this.canvas.width !== across || this.canvas.height !== down) {
      Object.assign(this.canvas, { width: across, height: down });
    }
    this.layers = moving ? (this.layers ?? new Layers()) : undefined;
    this.layers?.rewind();
    const pen = new Pen(ctx, { x: 0, y: 0, width, height }, theme, this.layers);
    ctx.save();
    try {
      ctx.clearRect(0, 0, across, down);
      ctx.scale(across / width, down / height);
      draw(pen);
    } finally {
      ctx.restore();
    }
    this.targets = pen.targets;
  }

  isResized(): boolean {
    const { clientWidth, clientHeight } = this.element;
    return !!this.size && (clientWidth !== this.size[0] || clientHeight !== this.size[1]);
  }

  /** Brings the keyboard's buttons up to date with the latest drawing. */
  offerKeys(hints: KeyHints): void {
    this.keyboard.update(this.targets, hints);
  }
}
