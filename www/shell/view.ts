import { fill, plainText } from "../text/phrase.ts";
import type { Look } from "./context.ts";
import type { SceneBasics, View } from "./demo.ts";
import type { Showing } from "./driver.ts";
import type { Options } from "./settings.ts";

export type AnyView = View<Options, SceneBasics>;

/** A scene, and the circumstances in which it is shown. */
export interface Moment {
  showing: Showing;
  look: Look;
  narrow: boolean;
  dragging: boolean;
}

/** What panels see of a moment. `moved` is called when one asks for what an animation changes. */
export function viewOf(
  { showing: { scene, options }, look, narrow }: Moment,
  { previous, t, ...rest }: Pick<AnyView, "previous" | "t" | "highlight" | "setHighlight" | "set">,
  moved = () => {},
): AnyView {
  return {
    ...rest,
    options,
    scene,
    narrow,
    get previous() {
      moved();
      return previous;
    },
    get t() {
      moved();
      return t;
    },
    mix(select) {
      const to = select(scene);
      const from = previous === scene ? to : select(previous);
      if (from === to || from.length !== to.length) return to;
      moved();
      return new Float64Array(to).map((value, i) => from[i] + t * (value - from[i]));
    },
    say: (text, values = {}) => plainText(fill(text, values), look.language),
  };
}
