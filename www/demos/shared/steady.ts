import type { View } from "../../shell/kit.ts";

/** The view without its animation, unless the previous scene is `alike` enough to move from. */
export function steady<Options, Scene>(
  view: View<Options, Scene>,
  alike: (previous: Scene, scene: Scene) => boolean,
): View<Options, Scene> {
  const { scene, previous } = view;
  if (alike(previous, scene)) return view;
  return { ...view, previous: scene, t: 1, mix: (select) => select(scene) };
}
