import { toRows } from "../../common/rows.ts";
import type { MixtureParameters, Stop } from "../../engine/index.ts";
import { clamp } from "../../plot/pen.ts";
import {
  choice,
  type Engine,
  type Input,
  integer,
  number,
  numbers,
  type OptionValues,
} from "../../shell/kit.ts";

/** Synthetic: a small group, a thin middle and a larger group, so that ℓ has two hills. */
export const POINTS = [-4.1, -3.4, -2.6, -0.9, 0.5, 1.5, 2.3, 2.9, 3.6, 4.3];
const DATA = POINTS.map((x) => [x]);
export const RANGE: [number, number] = [-5.5, 5.5];

export const options = {
  view: choice({
    label: { en: "View", zh: "视图" },
    choices: {
      chord: { en: "Jensen’s chord", zh: "詹森不等式" },
      bound: { en: "The bound", zh: "下界" },
    },
    default: "bound",
    buttons: true,
    place: "toolbar",
    onChange: "keep",
  }),
  theta: number({
    label: { en: "Starting $\\theta$", zh: "初始 $\\theta$" },
    default: 0.4,
    min: RANGE[0],
    max: RANGE[1],
    step: 0.05,
  }),
  /** q(z = 2) for each point. */
  guesses: numbers({ label: { en: "Guesses", zh: "猜测" }, most: POINTS.length }),
  point: integer({
    label: { en: "Selected point", zh: "选中的点" },
    default: 6,
    min: 0,
    max: POINTS.length - 1,
    place: "none",
    onChange: "keep",
  }),
};

export type Options = OptionValues<typeof options>;

const USUAL_GUESS = 0.25;
/** Jensen's chord divides by q. */
const LEAST_GUESS = 1e-9;
const [MOST_ROUNDS, LEAST_GAIN] = [100, 1e-5];

/** A wide Gaussian that stays put, and a narrow one whose mean is θ. */
function mixtureWith(theta: number): MixtureParameters {
  return { weights: [0.5, 0.5], means: [[0], [theta]], covariances: [[[4]], [[1]]] };
}

function curvesOf(engine: Engine, q: number[][]) {
  return engine.call("boundCurves", DATA, q, { mixture: mixtureWith(0), range: RANGE });
}

/** The half steps of EM from the reader's θ and q, to the end or to beyond step `past`. */
async function climb(engine: Engine, { theta, guesses }: Options, past = Infinity) {
  const at = async (phase: "start" | "e" | "m", theta: number, q: number[][]) => ({
    phase,
    theta,
    q,
    ...(await engine.call("emBound", DATA, q, mixtureWith(theta))),
  });
  const shares = POINTS.map((_, i) =>
    clamp(guesses[i] ?? USUAL_GUESS, LEAST_GUESS, 1 - LEAST_GUESS),
  );
  let now = await at(
    "start",
    theta,
    shares.map((share) => [1 - share, share]),
  );
  const path = [now];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (path.length > past + 1) return { path, stop: null };
    const touching = await at("e", now.theta, toRows(now.posterior));
    const peak = await engine.call("boundPeak", DATA, touching.q, mixtureWith(0));
    now = await at("m", peak.theta, touching.q);
    path.push(touching, now);
    if (now.logLikelihood - touching.logLikelihood < LEAST_GAIN)
      return { path, stop: "converged" as Stop };
  }
  return { path, stop: "max-iter" as Stop };
}

export async function compute({ options, step, engine }: Input<Options>) {
  const { path, stop } = await climb(engine, options, step);
  const last = await engine.extra(
    "last",
    async () => (await climb(engine, options)).path.length - 1,
  );
  const index = Math.min(step, path.length - 1);
  const isLast = index === path.length - 1;
  const state = { ...path[index], step: index, stop: isLast ? stop : null, notices: [] };
  const mixture = mixtureWith(state.theta);
  const [x, q] = [[DATA[options.point]], state.q[options.point]];
  const earlier = path.slice(0, Math.max(0, index - 1)).filter(({ phase }) => phase === "e");
  return {
    state,
    last,
    before: path[Math.max(0, index - 1)],
    visited: path.slice(0, index),
    curves: await curvesOf(engine, state.q),
    earlierBounds: await Promise.all(
      earlier.map(async ({ q }) => (await curvesOf(engine, q)).bound),
    ),
    densities: await engine.call("mixtureCurves", { mixture, range: RANGE }),
    chord: {
      ...(await engine.call("jensenChord", x, q, mixture)),
      kl: (await engine.call("emBound", x, [q], mixture)).kl,
    },
  };
}

export type Scene = Awaited<ReturnType<typeof compute>>;
