import type { Pen } from "../../plot/pen.ts";
import type { View } from "../../shell/kit.ts";
import * as shared from "../shared/choosing-k.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";

type Curve = Omit<shared.AgainstK, "k" | "choose">;

/** Here K is the step. */
export function drawAgainstK(
  pen: Pen,
  { scene, say, set }: View<Options, Scene>,
  curve: Curve,
): void {
  shared.drawAgainstK(pen, say, { ...curve, k: scene.state.k, choose: (k) => set({}, k - 1) });
}

export function drawSilhouettes(pen: Pen, view: View<Options, Scene>): void {
  const { state, silhouette, probe } = view.scene;
  shared.drawSilhouettes(pen, view.say, {
    silhouette,
    labels: state.labels,
    k: state.k,
    marked: view.highlight ?? probe,
    hover: view.setHighlight,
    click: (probe) => view.set({ probe }),
  });
}
