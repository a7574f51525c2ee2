import { short, significant } from "../../plot/format.ts";
import { fill, type Phrase } from "../../shell/kit.ts";
import { aboutK } from "../shared/any-points.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

export function narrate(scene: Scene, options: Options): Phrase {
  const empty = scene.state.counts?.indexOf(0) ?? -1;
  const k = scene.state.centers.length / 2;
  return [
    move(scene, options),
    empty < 0 ? [] : fill(strings.empty, { k: empty + 1 }),
    k > 0 && options.centers.length === 0 ? aboutK(k, options.k) : [],
  ];
}

function move({ state, before, points }: Scene, { k }: Options): Phrase {
  const { centers, counts, changed } = state;
  const [n, J] = [points.data.values.length / 2, short(state.distortion, 5)];
  if (centers.length === 0) return fill(strings.paintFirst, { k });
  if (!before || !counts) return fill(strings.started, { k: centers.length / 2 });
  if (state.stop === "converged") return fill(strings.converged, { J });
  if (state.step === 1) return fill(strings.firstAssigned, { J });
  if (state.phase === "assign") {
    return fill(strings.assigned, {
      changed: changed ?? 0,
      before: short(before.distortion, 5),
      J,
    });
  }

  const shift = (at: number) => centers[at] - before.centers[at];
  const travels = Array.from(counts, (_, c) => Math.hypot(shift(2 * c), shift(2 * c + 1)));
  const farthest = travels.indexOf(Math.max(...travels));
  if (travels[farthest] === 0) return fill(strings.stayed, { J });
  const [x, y] = [0, 1].map((j) => (n <= 12 ? short : significant)(centers[2 * farthest + j]));
  return fill(strings.updated, { k: farthest + 1, count: counts[farthest], x, y });
}
