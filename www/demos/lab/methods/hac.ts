import { drawColumn } from "../../../plot/bars.ts";
import { short } from "../../../plot/format.ts";
import { drawFrame } from "../../../plot/frame.ts";
import type { Pen } from "../../../plot/pen.ts";
import { inheritColors, type Merge, readMerges } from "../../../plot/tree.ts";
import { fill } from "../../../shell/kit.ts";
import { columnsOf } from "../../shared/sheets.ts";
import { MOST_CLUSTERS } from "../parameters.ts";
import { spreadLabels } from "../spread.ts";
import { forLongWork, sampleOf } from "../subject.ts";
import { clusters, type Method, type MethodInput, type Say } from "./method.ts";

const strings = {
  start: {
    en: "**Start.** Each of {{n}} rows is a cluster of its own.",
    zh: "**开始。**{{n}} 行各自成为一个簇。",
  },
  merged: {
    en: "**Merged** down to {{k}} {{k|cluster|clusters}}, at a height of {{height}}.",
    zh: "**已合并**到 {{k}} 个簇，高度为 {{height}}。",
  },
  sampled: {
    en: "Only a seeded sample of {{m}} rows is clustered: the work grows as $n^2$.",
    zh: "计算量按 $n^2$ 增长，因此只对按种子抽取的 {{m}} 行聚类。",
  },
  next: { en: "Merge to {{k}}", zh: "合并到 {{k}} 个" },
  height: { en: "Height of the latest merge", zh: "最近一次合并的高度" },
  left: { en: "clusters left after the merge", zh: "合并后剩下的簇数" },
};

/** The whole tree of the sample. */
export async function growTree({ engine, subject, data, parameters }: Omit<MethodInput, "step">) {
  const sample = sampleOf(engine, subject, data);
  const host = forLongWork(engine, sample);
  const run = await host.open("Hac", sample, { linkage: parameters.linkage });
  const { merges: rows } = await run.end();
  return { run, sample, rows, merges: engine.memo(readMerges, rows) };
}

export const hac: Method = {
  title: { en: "Hierarchical", zh: "层次聚类" },
  parameters: ["k", "linkage"],
  /** The first step makes every merge down to as many clusters as can be told apart. */
  async fit(input) {
    const { engine, subject, parameters } = input;
    const { run, sample, rows, merges } = await growTree(input);
    const m = subject.sample.length;
    const first = Math.max(parameters.k, Math.min(MOST_CLUSTERS, m - 1));
    const last = first - parameters.k + 1;
    const step = Math.min(input.step, last);
    const k = first + 1 - step;
    const cut = step > 0 ? await run.call("cut", k) : null;
    const labels = cut && engine.memo(keepingColors, cut, rows, k, subject.sample, subject.n);
    const height = cut && (merges[m - k - 1]?.height ?? 0);
    const values = { n: short(m), k, height: short(height) };
    const phase = step > 0 ? "merge" : "start";
    return {
      state: { step, phase, stop: step === last ? "converged" : null, notices: [] },
      last,
      figures: { height },
      groups: clusters(labels, k),
      onSample: true,
      sentence: [
        fill(step > 0 ? strings.merged : strings.start, values),
        subject.sampled ? fill(strings.sampled, { m: short(m) }) : [],
      ],
      next: fill(strings.next, { k: k - 1 }),
      chart: {
        heading: { stat: strings.height, value: values.height },
        draw: (pen, say) => drawHeights(pen, say, merges, step > 0 ? k : Infinity),
      },
      sheets: () => [{ name: "merges", columns: mergeColumns(rows) }],
      recipe: async (_, columns) => ({
        method: "hac",
        data: sample,
        columns,
        linkage: parameters.linkage,
        heights: merges.map((merge) => merge.height),
        k: parameters.k,
      }),
    };
  },
};

/** Renumbers a cut so that a cluster keeps its colour from merge to merge, with −1 outside the sample. */
function keepingColors(
  cut: Int32Array,
  rows: Float64Array,
  k: number,
  sample: Int32Array,
  n: number,
) {
  const merges = readMerges(rows);
  const [m, colors] = [cut.length, inheritColors(merges)];
  const leafOf = (node: number) => {
    let at = node;
    while (at >= m) at = merges[at - m].children[0];
    return at;
  };
  const renumbered = new Int32Array(k);
  for (const node of merges.slice(m - k).flatMap(({ children }) => children)) {
    if (node < 2 * m - k) renumbered[cut[leafOf(node)]] = colors[node];
  }
  const labels = cut.map((cluster) => renumbered[cluster]);
  return spreadLabels(labels, sample, n);
}

function mergeColumns(rows: Float64Array) {
  const fromOne = rows.map((value, at) => (at % 4 < 2 ? value + 1 : value));
  return columnsOf(fromOne, ["first node", "second node", "height", "size"]);
}

function drawHeights(pen: Pen, say: Say, merges: readonly Merge[], k: number): void {
  const heights = merges.slice(-MOST_CLUSTERS).map(({ height }) => height);
  const frame = drawFrame(pen, {
    x: { range: [0.5, heights.length + 0.5], ticks: "whole", label: say(strings.left) },
    y: { range: [0, heights.at(-1) || 1] },
  });
  heights.forEach((height, i) => {
    const left = heights.length - i;
    const fill = left === k ? pen.theme.accent : pen.theme.neutral;
    drawColumn(frame, [left - 0.4, left + 0.4], height, { fill, alpha: left < k ? 0.3 : 1 });
  });
}
