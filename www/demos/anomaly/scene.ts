import type { DetectorPlane } from "../../engine/generated/bindings.js";
import { significant } from "../../plot/format.ts";
import type { Range } from "../../plot/frame.ts";
import { clamp } from "../../plot/pen.ts";
import { type Input, walkThrough } from "../../shell/kit.ts";
import { feasibleK } from "../shared/any-points.ts";
import { loadPoints } from "../shared/points.ts";
import { histogramsOf } from "./margins.ts";
import { type Options, sources } from "./options.ts";

export type Model = "diagonal" | "full";
export const MODELS = ["diagonal", "full"] as const;

const PHASES = ["start", "fit", "product", "rule", "full"] as const;

/** The ruler is laid out about the density 10^`decade`. */
const USUAL = { epsilon: 0.01, decade: -2 };

/** For the reader's data: a probe in a corner, and a tenth of the density of points spread evenly. */
function suitedTo([x, y]: readonly [Range, Range]) {
  const epsilon = Number(clamp(0.1 / (x[1] - x[0]) / (y[1] - y[0]), 1e-290, 1e290).toPrecision(1));
  const probe = [x[0] + 0.85 * (x[1] - x[0]), y[0] + 0.15 * (y[1] - y[0])];
  return { epsilon, decade: Math.round(Math.log10(epsilon)), probe };
}

export async function compute({ options, step, engine }: Input<Options>) {
  const source = sources[options.source];
  const points = await loadPoints(engine, source, options);
  const usual = source.probe ? { ...USUAL, probe: source.probe } : suitedTo(points.ranges);
  const epsilon = options.epsilon ?? usual.epsilon;
  const [x, y] = options.probe[0] ?? usual.probe;
  const probe: [number, number] = [x, y];
  const fit = (covariance: Model) =>
    engine.call("detectorPlane", points.data, {
      detector: { covariance, ddof: Number(options.ddof) },
      probe,
      epsilon,
    });
  const fits: Record<Model, DetectorPlane> = {
    diagonal: await fit("diagonal"),
    full: await fit("full"),
  };

  const { state, last } = walkThrough(step, PHASES);
  const reached = (phase: (typeof PHASES)[number]) => state.step >= PHASES.indexOf(phase);
  const shown = {
    marginals: reached("fit"),
    diagonal: reached("product"),
    rule: reached("rule"),
    full: reached("full"),
  };
  const scores = (model: Model) => (shown[model] ? fits[model].probeLogDensity : null);
  return {
    state: {
      ...state,
      epsilon,
      notices: fits[shown.full ? "full" : "diagonal"].notices,
      probeLogDensity: { diagonal: scores("diagonal"), full: scores("full") },
    },
    last,
    points,
    probe,
    fits,
    shown,
    decade: usual.decade,
    isOnePoint: engine.memo(feasibleK, points.data, 2) === 1,
    histograms: engine.memo(histogramsOf, points.data, points.ranges),
    logEpsilon: Math.log(epsilon),
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;

export function isFlagged({ shown, logEpsilon }: Scene, logDensity: number): boolean {
  return shown.rule && logDensity < logEpsilon;
}

/** A density from its logarithm, even one too small to be a number. */
export function densityText(logDensity: number): string {
  return logDensity < -690 ? `< ${significant(1e-299, 1)}` : significant(Math.exp(logDensity));
}
