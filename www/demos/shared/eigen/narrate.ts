import { fixed, percent, short } from "../../../plot/format.ts";
import { fill, type Phrase } from "../../../shell/kit.ts";
import type { EigenOptions } from "./options.ts";
import type { EigenScene } from "./scene.ts";
import { strings } from "./strings.ts";

/** An error below this many grey levels is written as 0.0. */
const UNSEEN = 0.05;

export function narrate(
  { state, scores, map, spectrum, last }: EigenScene,
  options: EigenOptions,
): Phrase {
  const [k, error] = [state.step, fixed(state.error, 1)];
  if (last === 0) return strings.noVariance;
  if (map) {
    const [x, y] = Array.from(map.spot, (score) => fixed(score, 0));
    const kept = spectrum.kept[2];
    const verdict = last <= 2 ? strings.wholeMap : fill(strings.partMap, { kept: percent(kept) });
    return [fill(strings.onMap, { x, y }), verdict];
  }
  if (k === 0) return fill(strings.started, { n: short(state.samples), error });
  if (options.scores.some(([component]) => component <= k)) return fill(strings.edited, { error });
  if (state.stop)
    return fill(state.error < UNSEEN ? strings.exact : strings.outOfReach, { k, error });
  if (k === state.needed) {
    const [share, lost] = [percent(options.share, 0), percent(1 - state.kept, 2)];
    return fill(strings.enough, { k, share, lost, error });
  }
  return fill(strings.added, { k, z: short(scores[k - 1], 3), d: state.picture.length, error });
}
