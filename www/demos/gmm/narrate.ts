import { fixed, significant } from "../../plot/format.ts";
import { fill, type Phrase } from "../../shell/kit.ts";
import { aboutK } from "../shared/any-points.ts";
import type { Options } from "./options.ts";
import type { Fit, Scene } from "./scene.ts";
import { strings } from "./strings.ts";

/** A point is torn when no component has this much of it. */
const SURE = 0.9;

export function narrate({ fit, isVast }: Scene, { k }: Options): Phrase {
  if (!fit) return fill(strings.paintFirst, { k });
  return [news(fit), aboutK(fit.components.length, k), isVast ? strings.vast : []];
}

function news(fit: Fit): Phrase {
  const warning = fit.state.notices.map(({ code }) => warnings[code]).find(Boolean);
  if (fit.probe && fit.state.phase !== "m") return fraction(fit.probe);
  if (!warning) return move(fit);
  return fill(warning, { l: significant(fit.state.logLikelihood, 4) });
}

const warnings: Record<string, typeof strings.floored | undefined> = {
  "covariance-floor": strings.floored,
  "empty-component": strings.empty,
};

function move({ state, before, kmeansLabels, components }: Fit): Phrase {
  const { responsibilities, labels, weights } = state;
  const [k, l] = [weights.length, significant(state.logLikelihood, 4)];
  const rounds = Math.floor(state.step / 2);
  if (!before || !responsibilities || !labels) {
    return fill(kmeansLabels ? strings.startedFromKMeans : strings.started, { k, l });
  }
  if (state.stop === "max-iter") return fill(strings.outOfRounds, { rounds, l });
  if (state.stop) {
    const hasTwins = new Set(components.map(({ center, radii }) => `${center} ${radii}`)).size < k;
    return fill(hasTwins ? strings.twins : strings.converged, { rounds, l });
  }
  if (state.phase === "e") {
    const torn = labels.filter((label, i) => responsibilities[i * k + label] < SURE).length;
    return fill(strings.expected, { torn, n: labels.length, l });
  }
  const [from, bound] = [before.logLikelihood, state.bound].map((value) => significant(value, 4));
  if (from === l)
    return fill(strings.crept, { gain: significant(Math.max(0, state.gain ?? 0), 2) });
  return fill(strings.maximized, { from, bound, l });
}

function fraction({
  row,
  weights,
  densities,
  total,
  responsibilities,
}: NonNullable<Fit["probe"]>): Phrase {
  const k = responsibilities.indexOf(Math.max(...responsibilities));
  const [weight, density, sum] = [weights[k], densities[k], total].map((value) =>
    significant(value),
  );
  return fill(strings.fraction, {
    i: row + 1,
    k: k + 1,
    weight,
    density,
    sum,
    r: fixed(responsibilities[k], 3),
  });
}
