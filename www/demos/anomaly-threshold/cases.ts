// Which rows are anomalies, and how many of each kind go to each set.
import type { Points } from "../../data/data-set.ts";
import { type Engine, fill, problem } from "../../shell/kit.ts";
import { HELD_OUT, type Options, sources } from "./options.ts";
import { strings } from "./strings.ts";

/** Normal cases, then anomalies. */
type Counts = [number, number];

export async function loadCases(engine: Engine, options: Options) {
  const points = await sources[options.source].load(engine);
  const { labels, normal, counts } = engine.memo(markAnomalies, points);
  const name = points.classes?.[normal] ?? "";
  const sizes = (training: Counts, heldOut: Counts) => ({
    points,
    labels,
    name,
    training,
    heldOut,
  });
  if (options.source !== "own")
    return sizes([options.training, options.contamination], [HELD_OUT, options.anomalies]);

  if (counts[0] < 3 || counts[1] < 2) {
    const values = { name, normal: counts[0], others: counts[1] };
    throw problem("too-few-points", fill(strings.tooFew, values));
  }
  const held = Math.max(1, Math.floor(counts[0] / 5));
  return sizes([counts[0] - 2 * held, 0], [held, Math.floor(counts[1] / 2)]);
}

/** The commonest class is normal, and every other is an anomaly. */
function markAnomalies({ labels = new Int32Array(), classes = [] }: Points) {
  const sizes = classes.map((_, k) => labels.filter((label) => label === k).length);
  const most = Math.max(0, ...sizes);
  const normal = sizes.indexOf(most);
  const counts: Counts = [most, labels.length - most];
  return { labels: labels.map((label) => Number(label !== normal)), normal, counts };
}
