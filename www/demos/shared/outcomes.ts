// Many runs of k-means: the histogram of where they ended, and the replay of one of them.
import type { RunTally, Seeding } from "../../engine/generated/bindings.js";
import { drawColumn } from "../../plot/bars.ts";
import type { Frame, Range } from "../../plot/frame.ts";
import { type Engine, problem, type Table, type View } from "../../shell/kit.ts";
import { trailOf } from "./clusters.ts";
import { traceAhead } from "./progress.ts";

const strings = {
  tooLarge: {
    en: "These values are too large for their distortions to be compared. Standardise them, or use a larger unit.",
    zh: "这些数值太大，无法比较各次运行的失真。请先标准化，或改用更大的单位。",
  },
  bar: {
    en: "{{count}} {{count|run|runs}}: show one",
    zh: "{{count}} 次运行：查看其中一次",
  },
};

export const finalDistortion = { en: "J at the end of the run", zh: "运行结束时的 J" };

/** The engine takes no number whose square would overflow, and J is a square already. */
const LARGEST_J = 1e149;

/** Judges some runs against the best of `all`. */
export function tallyRuns(engine: Engine, distortions: Float64Array, all: Float64Array | number[]) {
  if (Math.max(...all) > LARGEST_J) throw problem("bad-value", strings.tooLarge);
  return engine.call("tallyRuns", distortions, all);
}

/** Run `r` of `KMeansRestarts` with these options, as far as `step`. */
export async function replay(
  engine: Engine,
  data: Table,
  { k, init, seed }: { k: number; init: Seeding; seed: number },
  r: number,
  step: number,
) {
  const run = await engine.open("KMeans", data, { k, init, seed: (seed + r) % 2 ** 32 });
  const ahead = (await traceAhead(engine, run, ["distortion"])).map(({ distortion }) => distortion);
  const position = await run.at(step, ["centers", "distortion"]);
  return { ...position, ahead, trail: trailOf(position.trace, position.state.step) };
}

export interface Bins {
  /** The good runs have the first bin to themselves, and the others start at this J. */
  limit: number;
  width: number;
  /** For the axis. */
  range: Range;
}

export function binsFor({ limit }: RunTally, worst: number, count: number): Bins {
  const width = Math.max(worst - limit, limit / 4) / count || 1;
  return { limit, width, range: [limit - 1.6 * width, limit + (count + 0.6) * width] };
}

/** The runs in each bin that has any, from the lowest J up. */
export function binned(distortions: Float64Array, { limit, width }: Bins) {
  const runs = new Map<number, number[]>();
  distortions.forEach((j, r) => {
    const bin = j <= limit ? 0 : Math.max(1, Math.ceil((j - limit) / width - 1e-9));
    runs.set(bin, [...(runs.get(bin) ?? []), r]);
  });
  return [...runs]
    .sort(([a], [b]) => a - b)
    .map(([bin, runs]) => {
      const span: Range = [limit + (bin - 1) * width, limit + bin * width];
      return { good: bin === 0, span, runs };
    });
}

export interface Outcomes {
  id: string;
  bars: ReturnType<typeof binned>;
  /** The run on show, if it is one of these. */
  shown: number | null;
  pick(run: number): void;
}

/** Good runs are green. Clicking a bar again goes on to its next run. */
export function drawOutcomes(
  frame: Frame,
  { say }: Pick<View<never, never>, "say">,
  { id, bars, shown, pick }: Outcomes,
): void {
  const { pen, box } = frame;
  const { clusters, neutral, accent, ink, border } = pen.theme;
  const floor = box.y + box.height;
  pen.rect({ ...box, y: floor, height: 1 }, { fill: border });
  const lowest = (2.5 * frame.yAxis.range[1]) / box.height;
  bars.forEach(({ good, span, runs }, i) => {
    const isShown = shown !== null && runs.includes(shown);
    const fill = good ? clusters[2] : isShown ? accent : neutral;
    const paint = { fill, stroke: isShown ? ink : undefined, width: 1.5 };
    const bar = drawColumn(frame, span, Math.max(lowest, runs.length), paint);
    if (good || isShown || pen.measure(String(runs.length), { size: 11 }) <= bar.width + 1) {
      const type = { align: "center", size: 11, bold: good || isShown, halo: true } as const;
      pen.text(String(runs.length), [bar.x + bar.width / 2, bar.y - 8], type);
    }
    pen.area({
      id: `${id}-${i}`,
      box: { x: bar.x - 1, y: box.y, width: bar.width + 2, height: box.height + 4 },
      label: say(strings.bar, { count: runs.length }),
      click: () => pick(runs[(runs.indexOf(shown ?? -1) + 1) % runs.length]),
    });
  });
}
