import { short } from "../../../plot/format.ts";
import { type Engine, fill, type Table, verbatim } from "../../../shell/kit.ts";
import { componentSheet, gmmRecipe } from "../../shared/mixture-results.ts";
import { drawProgress } from "../../shared/progress.ts";
import { columnsOf, numbered } from "../../shared/sheets.ts";
import type { Parameters } from "../parameters.ts";
import { bestSeed } from "./kmeans.ts";
import { basics, clusters, type Method } from "./method.ts";

const strings = {
  start: {
    en: "**Start.** {{k}} {{k|Gaussian|Gaussians}}, fitted to k-means’ clusters: $\\ell = {{l}}$.",
    zh: "**开始。**用 k-means 的簇拟合出 {{k}} 个高斯分布，$\\ell = {{l}}$。",
  },
  e: {
    en: "**E step.** Each row is shared among the Gaussians, at $\\ell = {{l}}$.",
    zh: "**E 步。**每一行按责任度分给各个高斯分布，$\\ell = {{l}}$。",
  },
  m: {
    en: "**M step.** Each Gaussian is refitted to its shares, and $\\ell = {{l}}$.",
    zh: "**M 步。**每个高斯分布按所得份额重新拟合，$\\ell = {{l}}$。",
  },
  converged: {
    en: "**EM converged** at $\\ell = {{l}}$, with a BIC of {{bic}}.",
    zh: "**EM 已收敛**，$\\ell = {{l}}$，BIC 为 {{bic}}。",
  },
  eKey: { en: "E step", zh: "E 步" },
  mKey: { en: "M step", zh: "M 步" },
  likelihood: { en: "Log-likelihood $\\ell$, step by step", zh: "每一步的对数似然 $\\ell$" },
};

/** A looser `tol` than the engine's, whose last rounds on a large table change nothing in sight. */
export async function mixtureOptions(engine: Engine, data: Table, parameters: Parameters) {
  const { k, covariance } = parameters;
  return { k, covariance, seed: await bestSeed(engine, data, parameters), tol: 1e-4 };
}

export const gmm: Method = {
  title: { en: "Gaussian mixture", zh: "高斯混合" },
  parameters: ["k", "covariance", "starts", "seed"],
  async fit({ engine, data, parameters, step }) {
    const { k } = parameters;
    const options = await mixtureOptions(engine, data, parameters);
    // A round costs d times as much as one of k-means.
    const host = data.values.length * data.cols > 100_000 ? engine.heavy : engine;
    const run = await host.open("Gmm", data, options);
    const { state, trace, last } = await run.at(step, ["logLikelihood"]);
    const { logLikelihood, bic, responsibilities } = state;
    const values = { k, l: short(logLikelihood, 5), bic: short(bic, 5) };
    return {
      state: basics(state),
      last,
      figures: { logLikelihood, bic },
      groups: clusters(state.labels, k),
      centers: state.means,
      covariances: state.covariances,
      sentence: fill(strings[state.stop === "converged" ? state.stop : state.phase], values),
      next: state.phase === "e" ? strings.mKey : strings.eKey,
      chart: {
        heading: { stat: strings.likelihood, value: values.l },
        draw(pen, say) {
          const phases = [say(strings.eKey), say(strings.mKey)] as const;
          drawProgress(pen, { values: trace.map((s) => s.logLikelihood), last, phases });
        },
      },
      sheets(features) {
        const columns = columnsOf(responsibilities, numbered("r", k));
        const shares = columns.length ? [{ name: "responsibilities", samples: true, columns }] : [];
        return [componentSheet("gaussians", features, state), ...shares];
      },
      recipe: (engine, features) =>
        gmmRecipe(engine, { data, columns: features.map(verbatim) }, options),
    };
  },
};
