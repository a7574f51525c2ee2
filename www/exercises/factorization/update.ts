import { fill, numeric, point } from "../kit/index.ts";

const strings = {
  question: {
    en: "NMF has the parts $w_1$ = {{w1}} and $w_2$ = {{w2}}. The sample $x$ = {{x}} has the scores $z$ = {{z}}. Make one multiplicative update of these scores.",
    zh: "NMF 的两个部件是 $w_1$ = {{w1}} 和 $w_2$ = {{w2}}，样本 $x$ = {{x}} 的得分是 $z$ = {{z}}。请对这组得分做一次乘法更新。",
  },
  rebuilt: { en: "The reconstruction before the update", zh: "更新前的重构" },
  scores: { en: "The new scores", zh: "新的得分" },
  inverted: {
    en: "The ratio is upside down. The overlap with the sample goes on top.",
    zh: "比值写倒了，与样本的重叠应当在分子上。",
  },
  ratios: {
    en: "Those are the ratios. Each must still multiply its old score.",
    zh: "这只是比值，还要分别乘以原来的得分。",
  },
  solveRebuilt: {
    en: "The reconstruction is $z_1 w_1 + z_2 w_2$ = **{{rebuilt}}**.",
    zh: "重构为 $z_1 w_1 + z_2 w_2$ = **{{rebuilt}}**。",
  },
  solveScores: {
    en: "The parts’ dot products with $x$ are {{above}}, and with the reconstruction {{below}}. Each score is multiplied by the first over the second, which gives **{{scores}}**.",
    zh: "两个部件与 $x$ 的内积是 {{above}}，与重构的内积是 {{below}}。每个得分乘以前者与后者之比，得到 **{{scores}}**。",
  },
};

export const update = numeric({
  title: { en: "One multiplicative update", zh: "一次乘法更新" },
  async draw(random, engine) {
    const parts = [
      [random.integer(2, 3), random.integer(0, 1)],
      [1, random.integer(2, 3)],
    ];
    const [x, z] = [random.distinct(2, 1, 9), random.distinct(2, 1, 3)];
    const run = await engine.open("Nmf", [x], {
      components: 2,
      init: { scores: [z], components: parts },
    });
    const { scores } = (await run.at(1)).state;
    const rebuilt = (await engine.call("combineParts", [z], parts)).values;
    const [above, below] = [x, rebuilt].map((v) => parts.map(([a, b]) => a * v[0] + b * v[1]));
    const written = {
      rebuilt: point(rebuilt),
      above: point(above),
      below: point(below),
      scores: point(scores),
    };
    return {
      question: [
        {
          text: fill(strings.question, {
            w1: point(parts[0]),
            w2: point(parts[1]),
            x: point(x),
            z: point(z),
          }),
        },
      ],
      fields: [
        { label: strings.rebuilt, answer: rebuilt },
        {
          label: strings.scores,
          answer: scores,
          columns: ["$z_1$", "$z_2$"],
          slips: [
            {
              name: "inverted",
              answer: z.map((old, j) => (old * below[j]) / above[j]),
              says: strings.inverted,
            },
            {
              name: "ratios-only",
              answer: above.map((b, j) => b / below[j]),
              says: strings.ratios,
            },
          ],
        },
      ],
      solution: [
        { text: fill(strings.solveRebuilt, written) },
        { text: fill(strings.solveScores, written) },
      ],
    };
  },
});
