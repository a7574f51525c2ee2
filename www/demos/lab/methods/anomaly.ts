import { drawCurve, drawRule } from "../../../plot/curve.ts";
import { percent, short } from "../../../plot/format.ts";
import { drawFrame, extent } from "../../../plot/frame.ts";
import type { Pen } from "../../../plot/pen.ts";
import { clusterColor } from "../../../plot/theme.ts";
import { fill } from "../../../shell/kit.ts";
import { gaussianColumns } from "../../shared/mixture-results.ts";
import { basics, type Fit, type Method, type Say } from "./method.ts";

const strings = {
  start: {
    en: "**Start.** One Gaussian will be fitted to all the rows.",
    zh: "**开始。**将用一个高斯分布拟合所有的行。",
  },
  mean: {
    en: "**Mean.** The Gaussian is centred on the average row.",
    zh: "**均值。**高斯分布以各行的平均为中心。",
  },
  covariance: {
    en: "**Flagged** the least likely {{share}} of the rows: $\\log p(x) \\le {{threshold}}$.",
    zh: "**已标记**最不可能的 {{share}} 的行：$\\log p(x) \\le {{threshold}}$。",
  },
  fitMean: { en: "Fit the mean", zh: "拟合均值" },
  fitCovariance: { en: "Fit Σ and flag", zh: "拟合 Σ 并标记" },
  ordinary: { en: "ordinary", zh: "正常" },
  flagged: { en: "flagged", zh: "已标记" },
  score: { en: "log p(x)", zh: "log p(x)" },
  threshold: { en: "Threshold $\\log \\varepsilon$", zh: "阈值 $\\log \\varepsilon$" },
  rank: { en: "rank, least likely row first", zh: "名次（最不可能的行在前）" },
};

export const anomaly: Method = {
  title: { en: "Anomaly scores", zh: "异常评分" },
  parameters: ["detector", "flag"],
  async fit({ engine, data, parameters: { detector, flag }, step }) {
    const run = await engine.open("GaussianDetector", data, { covariance: detector });
    const { state } = await run.at(step);
    const { mean: means, covariance: covariances } = state;
    const values = state.stop && (await run.call("logDensities", data));
    const ranking = values && (await engine.call("rankAnomalies", values, { share: flag }));
    const score =
      values && ranking ? { name: strings.score, values, order: ranking.order } : undefined;
    const threshold = ranking?.threshold ?? null;
    return {
      state: basics(state),
      last: 2,
      figures: { threshold },
      groups: ranking && { labels: ranking.labels, names: [strings.ordinary, strings.flagged] },
      centers: means,
      covariances,
      score,
      sentence: fill(strings[state.phase], { share: percent(flag), threshold: short(threshold) }),
      next: state.step === 0 ? strings.fitMean : strings.fitCovariance,
      chart: {
        heading: { stat: strings.threshold, value: short(threshold) },
        draw: (pen, say) => drawRanks(pen, say, score, threshold),
      },
      sheets: (features) =>
        means && covariances
          ? [{ name: "gaussian", columns: gaussianColumns(features, { means, covariances }) }]
          : [],
    };
  },
};

const RANKS_DRAWN = 200;

/** The ranks are on a log scale, which gives the few odd rows most of the room. */
function drawRanks(pen: Pen, say: Say, score: Fit["score"], threshold: number | null): void {
  if (!score || threshold === null) return;
  const n = score.order.length;
  const spaced = Array.from({ length: RANKS_DRAWN + 1 }, (_, i) => n ** (i / RANKS_DRAWN));
  const ranks = [...new Set(spaced.map(Math.round))];
  const values = ranks.map((rank) => score.values[score.order[rank - 1]]);
  const frame = drawFrame(pen, {
    x: { range: [0.8, n], log: true, label: say(strings.rank) },
    y: { range: extent(values, 0.05), label: say(strings.score) },
  });
  drawRule(frame, { y: threshold });
  for (const flagged of [false, true]) {
    const some = values.map((value) => (value <= threshold === flagged ? value : null));
    drawCurve(frame, ranks, some, { stroke: clusterColor(pen.theme, Number(flagged)), dots: 2.2 });
  }
}
