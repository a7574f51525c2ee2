import { fixed, percent, significant } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { panels } from "./panels.ts";
import { results } from "./results.ts";
import { compute, options, PHASES, type Scene } from "./scene.ts";
import { moves, sentences, strings } from "./strings.ts";

function narrate({ state, sample, current, truth, fitted }: Scene): Phrase {
  if (state.notices.length > 0 || (fitted && fitted.length < truth.length)) return strings.tooFew;
  const i = current ?? 0;
  const z = sample.labels[i];
  const errors = fitted?.map(({ center: [x, y] }, k) =>
    Math.hypot(x - truth[k].center[0], y - truth[k].center[1]),
  );
  return fill(sentences[state.phase], {
    count: truth.length,
    n: state.drawn,
    i: i + 1,
    z: z + 1,
    roll: fixed(sample.rolls[i]),
    weight: percent(truth[z].weight, 0),
    x: fixed(sample.data.values[2 * i]),
    y: fixed(sample.data.values[2 * i + 1]),
    error: significant(Math.max(0, ...(errors ?? [])), 2),
  });
}

export default defineDemo({
  chapter: "mixtures",
  title: { en: "How a mixture makes data", zh: "混合模型如何生成数据" },
  options,
  presets: {
    "few-points": {
      title: { en: "Few points", zh: "点很少" },
      about: {
        en: "Even with the labels known, a small sample gives rough ellipses. Try other seeds.",
        zh: "即使标签已知，样本太小，椭圆也很粗糙。换几个种子试试。",
      },
      options: { n: 24 },
      step: "end",
    },
    "many-points": {
      title: { en: "Many points", zh: "点很多" },
      about: {
        en: "The errors shrink like one over the square root of the number of points.",
        zh: "误差大致与点数的平方根成反比。",
      },
      options: { n: 2000 },
      step: "end",
    },
    overlapping: {
      title: { en: "Overlapping", zh: "彼此重叠" },
      about: {
        en: "Three components share one centre. No distance to a centre could tell them apart, but their shapes do.",
        zh: "三个分量共用一个中心。靠到中心的距离无法区分它们，靠形状却可以。",
      },
      options: {
        n: 500,
        components: [
          [0.4, 0, 0, 1.6, 0.22, 0.6],
          [0.4, 0, 0, 1.6, 0.22, -0.6],
          [0.2, 0, 0, 0.22, 1.2, 0],
        ],
      },
      step: PHASES.indexOf("hide"),
    },
  },
  compute,
  narrate,
  nextMove({ state }) {
    const next = PHASES[state.step + 1];
    return next === "start" ? moves.roll : moves[next];
  },
  results,
  layout: {
    wide: `"plane die" 104px "plane tally" auto "plane record" 1fr "hint record" auto / 1fr 190px`,
    narrow: `"plane plane" 280px "die tally" minmax(104px, auto) "record record" auto "hint hint" auto / 1fr 1fr`,
  },
  panels,
});
