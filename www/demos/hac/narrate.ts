import { significant } from "../../plot/format.ts";
import type { Merge } from "../../plot/tree.ts";
import { sizeOf } from "../../plot/tree.ts";
import { fill, type Phrase, type Value } from "../../shell/kit.ts";
import type { Options } from "./options.ts";
import type { Scene } from "./scene.ts";
import { strings } from "./strings.ts";

/** With this many clusters or fewer, their sizes are worth listing. */
const MOST_SIZES = 6;

export function narrate(scene: Scene, options: Options): Phrase {
  const { latest, next, n, state, neighbors } = scene;
  if (n === 1) return strings.onePoint;
  if (scene.merges[n - 2].height === 0) return fill(strings.onePlace, { n });
  const K = n - state.step;
  const about = ({ children, height }: Merge) => {
    const names = children.map((child) => nameOf(scene, child));
    const [a, b] = scene.letters ? names.sort() : names;
    return { a, b, height: significant(height) };
  };
  if (options.neighbors) {
    const [a, b] = neighbors.leaves.map((leaf) => nameOf(scene, leaf));
    return fill(strings.neighbors, { a, b, gap: significant(neighbors.gap) });
  }
  const coming = next
    ? fill(strings.next, { ...about(next), rule: strings.rules[options.linkage] })
    : strings.done;
  if (scene.isCutByHand)
    return [fill(strings.cutAt, { height: significant(scene.cut), K, step: state.step }), coming];
  if (!latest) return [fill(strings.started, { n }), coming];
  if (scene.letters || K > MOST_SIZES || !next)
    return [fill(strings.merged, about(latest)), coming];
  const sizes = [...scene.tree.clusters].map((cluster) => sizeOf(scene.merges, cluster));
  return [fill(strings.sizes, { K, sizes: sizes.sort((a, b) => b - a).join(" + ") }), coming];
}

function nameOf({ letters, merges, n }: Scene, cluster: number): Value {
  if (letters) return letters[cluster];
  if (cluster < n) return fill(strings.point, { i: cluster + 1 });
  return fill(strings.cluster, { size: sizeOf(merges, cluster) });
}
