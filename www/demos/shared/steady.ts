import type { View } from "../../shell/kit.ts";

/** The view without its animation, unless the previous scene is `alike` enough to move from. */
export function steady<Options, Scene>(
  view: View<Options, Scene>,
  alike: (previous: Scene, scene: Scene) => boolean,
): View<Options, Scene> {
  const { scene } = view;
  // Asked only when needed, since a drawing that reads `previous` is redrawn all through an animation.
  const moves = () => alike(view.previous, scene);
  const mix: typeof view.mix = (select) => (moves() ? view.mix(select) : select(scene));
  return Object.create(view, {
    previous: { get: () => (moves() ? view.previous : scene) },
    t: { get: () => (moves() ? view.t : 1) },
    mix: { value: mix },
  });
}

/** For `steady`: only a change within one data set is animated. */
export function sameData<Scene extends { points: { data: unknown } }>(a: Scene, b: Scene): boolean {
  return a.points.data === b.points.data;
}
