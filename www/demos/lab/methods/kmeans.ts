import type { KMeansState } from "../../../engine/index.ts";
import { short } from "../../../plot/format.ts";
import { type Engine, fill, type Phrase, type Table, verbatim } from "../../../shell/kit.ts";
import { kmeansRecipe } from "../../shared/cluster-results.ts";
import { moveKeys } from "../../shared/clusters.ts";
import { drawProgress } from "../../shared/progress.ts";
import { columnsOf, counting } from "../../shared/sheets.ts";
import type { Parameters } from "../parameters.ts";
import { basics, clusters, type Method } from "./method.ts";

const strings = {
  start: {
    en: "**Start.** k-means++ has picked {{k}} {{k|row as its centre|rows as centres}}.",
    zh: "**开始。**k-means++ 选出 {{k}} 行作为中心。",
  },
  assign: {
    en: "**Assign.** {{changed}} {{changed|row has|rows have}} a new centre, and $J = {{J}}$.",
    zh: "**分配。**{{changed}} 行有了新的中心，$J = {{J}}$。",
  },
  update: {
    en: "**Update.** Each centre moved to its rows’ mean, and $J = {{J}}$.",
    zh: "**更新。**每个中心移到所属各行的均值处，$J = {{J}}$。",
  },
  converged: {
    en: "**k-means converged** at $J = {{J}}$.",
    zh: "**k-means 已收敛**，$J = {{J}}$。",
  },
  nextAssign: { en: "Assign rows", zh: "分配各行" },
  nextUpdate: { en: "Move centres", zh: "移动中心" },
  distortion: { en: "Distortion $J$, step by step", zh: "每一步的失真 $J$" },
};

/** Spaced out, or neighbouring seeds would share all but one of their starts. */
export function restartOptions({ seed, starts }: Parameters) {
  return { seed: (seed * starts) % 2 ** 32, runs: starts };
}

/** The seed of the start that ends with the least J, which the player then replays. */
export async function bestSeed(engine: Engine, data: Table, parameters: Parameters) {
  const { seed, runs } = restartOptions(parameters);
  if (runs === 1) return seed;
  const host = runs * data.values.length > 50_000 ? engine.heavy : engine;
  const restarts = await host.open("KMeansRestarts", data, { k: parameters.k, seed, runs });
  return (seed + ((await restarts.at(runs)).state.best ?? 0)) % 2 ** 32;
}

export const kmeans: Method = {
  title: { en: "k-means", zh: "k-means" },
  parameters: ["k", "starts", "seed"],
  async fit({ engine, data, parameters, step }) {
    const { k } = parameters;
    const seed = await bestSeed(engine, data, parameters);
    const run = await engine.open("KMeans", data, { k, seed });
    const { state, trace, last } = await run.at(step, ["distortion"]);
    const { centers, distortion } = state;
    return {
      state: basics(state),
      last,
      figures: { distortion },
      groups: clusters(state.labels, k),
      centers,
      sentence: narrate(state, k),
      next: state.phase === "assign" ? strings.nextUpdate : strings.nextAssign,
      chart: {
        heading: { stat: strings.distortion, value: short(distortion, 5) },
        draw(pen, say) {
          const phases = [say(moveKeys.assign), say(moveKeys.update)] as const;
          drawProgress(pen, {
            values: trace.map((s) => s.distortion),
            last,
            phases,
            fromZero: true,
          });
        },
      },
      sheets: (features) => [
        { name: "centres", columns: [counting("cluster", k), ...columnsOf(centers, features)] },
      ],
      async recipe(engine, features) {
        const start = await (await engine.open("KMeans", data, { k, seed })).at(0);
        return kmeansRecipe(engine, { data, columns: features.map(verbatim) }, start.state.centers);
      },
    };
  },
};

function narrate({ phase, stop, changed, distortion }: KMeansState, k: number): Phrase {
  const values = { k, changed: short(changed), J: short(distortion, 5) };
  return fill(strings[stop === "converged" ? stop : phase], values);
}
