import type { Area, Handles, Target } from "./drag.ts";
import type { Layers } from "./layers.ts";
import type { Theme } from "./theme.ts";

export type Point = readonly [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Paint {
  fill?: string;
  stroke?: string;
  /** Of the stroke. Many strokes are several times as fast at 1, the default, as at any more. */
  width?: number;
  dash?: number[];
  alpha?: number;
}

export interface Type {
  color?: string;
  size?: number;
  bold?: boolean;
  align?: CanvasTextAlign;
  baseline?: CanvasTextBaseline;
  /** Outlines the letters in the card's colour, to stay legible over marks. */
  halo?: boolean;
  /** Reads upwards. */
  upright?: boolean;
  maxWidth?: number;
}

/** Draws one frame on one canvas, in CSS pixels, and collects what can be dragged in it. */
export class Pen {
  readonly targets: Target[] = [];

  constructor(
    public ctx: CanvasRenderingContext2D,
    readonly box: Box,
    readonly theme: Theme,
    private layers?: Layers,
  ) {}

  /** Fills, then strokes, whatever path `trace` adds. */
  path(trace: (ctx: CanvasRenderingContext2D) => void, paint: Paint): void {
    const { ctx } = this;
    ctx.beginPath();
    trace(ctx);
    ctx.globalAlpha = paint.alpha ?? 1;
    if (paint.fill) {
      ctx.fillStyle = paint.fill;
      ctx.fill();
    }
    if (paint.stroke) {
      ctx.strokeStyle = paint.stroke;
      ctx.lineWidth = paint.width ?? 1;
      ctx.lineJoin = "round";
      ctx.setLineDash(paint.dash ?? []);
      ctx.stroke();
    }
    ctx.globalAlpha = 1;
  }

  line(points: readonly Point[], paint: Paint): void {
    this.path((ctx) => {
      for (let i = 0; i < points.length; i++) ctx.lineTo(points[i][0], points[i][1]);
    }, paint);
  }

  /** Many separate strokes at the cost of one. */
  segments(pairs: Iterable<readonly [Point, Point]>, paint: Paint): void {
    this.path((ctx) => {
      for (const pair of pairs) {
        ctx.moveTo(pair[0][0], pair[0][1]);
        ctx.lineTo(pair[1][0], pair[1][1]);
      }
    }, paint);
  }

  arrow(from: Point, to: Point, color: string, width = 2): void {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.hypot(dx, dy);
    if (length < 1) return;
    const head = Math.min(length, 5 + 2.2 * width) / length;
    const neck: Point = [to[0] - dx * head, to[1] - dy * head];
    const barb = (side: number): Point => [neck[0] - side * dy * head, neck[1] + side * dx * head];
    this.line([from, neck], { stroke: color, width });
    this.line([barb(0.45), to, barb(-0.45)], { fill: color });
  }

  circle([x, y]: Point, radius: number, paint: Paint): void {
    this.path((ctx) => ctx.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI), paint);
  }

  rect({ x, y, width, height }: Box, paint: Paint, radius = 0): void {
    this.path((ctx) => {
      if (radius > 0) ctx.roundRect(x, y, width, height, radius);
      else ctx.rect(x, y, width, height);
    }, paint);
  }

  text(text: string, [x, y]: Point, type: Type = {}): void {
    const { ctx } = this;
    if (type.upright) {
      ctx.save();
      ctx.transform(0, -1, 1, 0, x, y);
      this.text(text, [0, 0], { ...type, upright: false });
      ctx.restore();
      return;
    }
    ctx.font = font(type, this.theme);
    ctx.textAlign = type.align ?? "left";
    ctx.textBaseline = type.baseline ?? "middle";
    if (type.halo) {
      Object.assign(ctx, { strokeStyle: this.theme.card, lineWidth: 4, lineJoin: "round" });
      ctx.setLineDash([]);
      ctx.strokeText(text, x, y, type.maxWidth);
    }
    ctx.fillStyle = type.color ?? this.theme.muted;
    ctx.fillText(text, x, y, type.maxWidth);
  }

  measure(text: string, type: Type = {}): number {
    this.ctx.font = font(type, this.theme);
    return this.ctx.measureText(text).width;
  }

  /**
   * For a costly part of a drawing: while the rest moves, it is copied from a picture until one of
   * its `inputs` is another. It must not declare targets.
   */
  layer(inputs: readonly unknown[], draw: () => void): void {
    const { ctx, layers } = this;
    if (!layers) {
      draw();
      return;
    }
    layers.draw(ctx, [this.theme, ...inputs], (onto) => {
      [this.ctx, this.layers] = [onto, undefined];
      draw();
    });
    [this.ctx, this.layers] = [ctx, layers];
  }

  /** To whole pixels, since a soft edge slows everything that is drawn within it. */
  clipped({ x, y, width, height }: Box, draw: () => void): void {
    const [left, top, right, bottom] = [x, y, x + width, y + height].map(Math.round);
    this.ctx.save();
    this.ctx.beginPath();
    this.ctx.rect(left, top, right - left, bottom - top);
    this.ctx.clip();
    draw();
    this.ctx.restore();
  }

  /** Things to drag or click. Later targets lie on top of earlier ones. */
  handles(handles: Handles): void {
    this.targets.push(handles);
  }

  /** A region to draw in, turn, click or point at. */
  area(area: Area): void {
    this.targets.push(area);
  }
}

export function font({ size = 12, bold }: Type, { sans }: Theme): string {
  return `${bold ? 600 : 400} ${size}px ${sans}`;
}

export function inset(box: Box, top: number, right = top, bottom = top, left = right): Box {
  const [width, height] = [box.width - left - right, box.height - top - bottom];
  return {
    x: box.x + left,
    y: box.y + top,
    width: Math.max(1, width),
    height: Math.max(1, height),
  };
}

export function contains(box: Box, [x, y]: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}
