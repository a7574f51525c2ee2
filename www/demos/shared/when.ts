// For demos whose scenes are of several kinds, each with panels of its own.
import type { Pen } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import { steady } from "./steady.ts";

/** A drawing for one kind of scene. Nothing is animated from a scene of another kind. */
export function when<Options, Scene extends { kind: string }, const Kind extends Scene["kind"]>(
  kind: Kind,
  draw: (
    pen: Pen,
    view: View<NoInfer<Options>, Extract<NoInfer<Scene>, { kind: NoInfer<Kind> }>>,
  ) => void,
): (pen: Pen, view: View<Options, Scene>) => void {
  return (pen, view) => {
    if (view.scene.kind !== kind) return;
    draw(pen, steady(view, (previous) => previous.kind === kind) as never);
  };
}
