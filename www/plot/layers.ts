type Context = CanvasRenderingContext2D;

interface Layer {
  inputs: readonly unknown[];
  /** Whether it was the same in the last two frames. */
  isStill: boolean;
  isPictured: boolean;
  picture?: Context;
}

/** Pictures of the parts of a moving drawing that hold still, told apart by their order in it. */
export class Layers {
  private kept: Layer[] = [];
  private next = 0;

  /** Before each frame. */
  rewind(): void {
    this.next = 0;
  }

  draw(ctx: Context, inputs: readonly unknown[], draw: (ctx: Context) => void): void {
    const { width, height } = ctx.canvas;
    const now = [width, height, ...inputs];
    this.kept[this.next] ??= { inputs: [], isStill: false, isPictured: false };
    const layer = this.kept[this.next++];
    const isSame =
      layer.inputs.length === now.length && now.every((input, i) => input === layer.inputs[i]);
    // A picture is worth making only of what holds still, now or until a moment ago.
    const isWorthIt = isSame || layer.isStill;
    const isPictured = isSame && layer.isPictured;
    Object.assign(layer, { inputs: now, isStill: isSame, isPictured: isWorthIt });
    if (!isWorthIt) {
      draw(ctx);
      return;
    }
    layer.picture ??= document.createElement("canvas").getContext("2d") as Context;
    if (!isPictured) {
      // Setting the size also wipes it.
      Object.assign(layer.picture.canvas, { width, height });
      layer.picture.setTransform(ctx.getTransform());
      draw(layer.picture);
    }
    ctx.save();
    ctx.resetTransform();
    ctx.drawImage(layer.picture.canvas, 0, 0);
    ctx.restore();
  }
}
