type Context = CanvasRenderingContext2D;

/** Pictures of the parts of a moving drawing that hold still, told apart by their order in it. */
export class Layers {
  private kept: { inputs: readonly unknown[]; picture?: HTMLCanvasElement }[] = [];
  private next = 0;

  /** Before each frame. */
  rewind(): void {
    this.next = 0;
  }

  draw(ctx: Context, inputs: readonly unknown[], draw: (ctx: Context) => void): void {
    const { width, height } = ctx.canvas;
    const now = [width, height, ...inputs];
    const old = this.kept[this.next++];
    // A picture is worth making only of what has already held still for a frame.
    if (old?.inputs.length !== now.length || now.some((input, i) => input !== old.inputs[i])) {
      this.kept[this.next - 1] = { inputs: now };
      draw(ctx);
      return;
    }
    if (!old.picture) {
      old.picture = Object.assign(document.createElement("canvas"), { width, height });
      const own = old.picture.getContext("2d") as Context;
      own.setTransform(ctx.getTransform());
      draw(own);
    }
    ctx.save();
    ctx.resetTransform();
    ctx.drawImage(old.picture, 0, 0);
    ctx.restore();
  }
}
