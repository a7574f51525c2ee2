// For demos whose scenes are of several kinds, each with panels of its own.
import type { Pen } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { steady } from "./steady.ts";

/** A drawing for one kind of scene. Only a change from one of that kind and `alike` is animated. */
export function when<Options, Scene extends { kind: string }, const Kind extends Scene["kind"]>(
  kind: Kind,
  draw: (
    pen: Pen,
    view: View<NoInfer<Options>, Extract<NoInfer<Scene>, { kind: NoInfer<Kind> }>>,
  ) => void,
  alike: (previous: NoInfer<Scene>, scene: NoInfer<Scene>) => boolean = () => true,
): (pen: Pen, view: View<Options, Scene>) => void {
  return (pen, view) => {
    if (view.scene.kind !== kind) return;
    const moves = (previous: Scene) => previous.kind === kind && alike(previous, view.scene);
    draw(pen, steady(view, moves) as never);
  };
}
