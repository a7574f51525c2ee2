import { fixed, short } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { panels } from "./panels.ts";
import { results } from "./results.ts";
import { compute, type Options, options, POINTS, type Scene } from "./scene.ts";
import { onBound, onChord, strings } from "./strings.ts";

function narrate({ state, before, chord }: Scene, { view, point }: Options): Phrase {
  const sentences = view === "chord" ? onChord : onBound;
  return fill(state.stop === "converged" ? strings.stopped : sentences[state.phase], {
    x: short(POINTS[point]),
    theta: fixed(state.theta),
    l: fixed(state.logLikelihood, 3),
    gap: fixed(view === "chord" ? chord.kl : state.kl, 3),
    closed: fixed(before.kl, 3),
    boundGain: fixed(state.bound - before.bound, 3),
    gain: fixed(state.logLikelihood - before.logLikelihood, 3),
  });
}

export default defineDemo({
  chapter: "mixtures",
  title: { en: "EM’s lower bound", zh: "EM 的下界" },
  options,
  presets: {
    jensen: {
      title: { en: "Jensen’s chord", zh: "詹森不等式" },
      about: {
        en: "One point, two possible labels. The mean of the logs lies on the chord, under the log of the mean.",
        zh: "一个点，两种可能的标签。对数的平均值落在弦上，低于平均值的对数。",
      },
      options: { view: "chord", guesses: POINTS.map((x) => (x === 2.3 ? 0.75 : 0.25)) },
    },
    climb: {
      title: { en: "Touch and climb", zh: "相切与爬升" },
      about: {
        en: "Each E step builds a bound that touches ℓ. Each M step goes to that bound’s peak.",
        zh: "每个 E 步造出一个与 ℓ 相切的下界，每个 M 步走到这个下界的顶点。",
      },
      options: { theta: 0.6 },
    },
    gap: {
      title: { en: "A bad guess", zh: "糟糕的猜测" },
      about: {
        en: "Drag each dot to its dash. The gap and the KL divergence fall together, to zero.",
        zh: "把每个圆点拖到对应的短横上。间隙与 KL 散度会一同降到零。",
      },
      options: { theta: 2, guesses: [0.03, 0.03, 0.03, 0.5, 0.9, 0.1, 0.15, 0.1, 0.2, 0.05] },
    },
    "lower-hill": {
      title: { en: "The lower hill", zh: "较矮的山峰" },
      about: {
        en: "From just left of the valley, every step still goes up, but to the wrong summit.",
        zh: "从谷底稍左处出发，每一步仍在上升，登上的却是较矮的那座山。",
      },
      options: { theta: -0.8 },
      step: "end",
    },
  },
  compute,
  narrate,
  nextMove: ({ state }) => (state.phase === "e" ? strings.mStep : strings.eStep),
  formula({ state }, { view }) {
    if (view === "chord") return "jensen";
    return state.phase === "start" ? "gap" : state.phase;
  },
  results,
  layout: {
    wide: `"main ledger" 2fr "guesses hint" minmax(120px, 1fr) / 1fr 170px`,
    narrow: `"main" 250px "guesses" 150px "ledger" auto "hint" auto / 1fr`,
  },
  panels,
  pace: 0.9,
});
