import { ascending } from "d3-array";
import { fill, known, list, num, numeric } from "../kit/index.ts";

const strings = {
  question: {
    en: "In a validation set, the faulty engines have $\\log p(x)$ = {{faulty}}. The sound ones have {{sound}}. The threshold is $\\log \\varepsilon = {{threshold}}$.",
    zh: "验证集中，故障发动机的 $\\log p(x)$ 为 {{faulty}}；正常发动机的为 {{sound}}。阈值是 $\\log \\varepsilon = {{threshold}}$。",
  },
  rates: { en: "The detector’s scores", zh: "检测器的成绩" },
  precision: { en: "Precision", zh: "精确率" },
  recall: { en: "Recall", zh: "召回率" },
  swapped: {
    en: "You swapped them. Precision is a share of the flagged, and recall a share of the faulty.",
    zh: "你把两者弄反了。精确率的分母是被标记的个数，召回率的分母是故障的个数。",
  },
  above: {
    en: "You flagged the engines above the threshold. An anomaly has a low density.",
    zh: "你标记了高于阈值的发动机。异常的密度是偏低的。",
  },
  arithmetic: {
    en: "That is the plain mean of precision and recall. $F_1$ is their harmonic mean.",
    zh: "这是精确率和召回率的算术平均，而 $F_1$ 是它们的调和平均。",
  },
  accuracy: {
    en: "That is the accuracy. $F_1$ gives no credit for sound engines that pass.",
    zh: "这是准确率。$F_1$ 不会因为放过正常的发动机而加分。",
  },
  count: {
    en: "Below the threshold lie {{tp}} of the faulty engines and {{fp}} of the sound ones, and {{fn}} of the faulty are missed. Precision is {{tp}} / {{flagged}} = **{{precision}}**, and recall is {{tp}} / {{all}} = **{{recall}}**.",
    zh: "低于阈值的有 {{tp}} 台故障发动机和 {{fp}} 台正常发动机，另有 {{fn}} 台故障被漏掉。精确率为 {{tp}} / {{flagged}} = **{{precision}}**，召回率为 {{tp}} / {{all}} = **{{recall}}**。",
  },
  combine: {
    en: "$F_1 = 2PR / (P + R)$ = **{{f1}}**.",
    zh: "$F_1 = 2PR / (P + R)$ = **{{f1}}**。",
  },
};

export const f1 = numeric({
  title: { en: "Score a threshold", zh: "给阈值打分" },
  async draw(random, engine) {
    const faulty = random.distinct(random.integer(3, 5), -14, -4).sort(ascending);
    const sound = random.distinct(7, -10, -1).sort(ascending);
    const logEpsilon = random.integer(-10, -5) + 0.5;
    const labels = [...faulty.map(() => 1), ...sound.map(() => 0)];
    const judge = (sign: number) =>
      engine.call(
        "confusion",
        [...faulty, ...sound].map((score) => sign * score),
        labels,
        { logEpsilon: sign * logEpsilon },
      );
    const [right, upsideDown] = [await judge(1), await judge(-1)];
    const { truePositives: tp, falsePositives: fp, falseNegatives: fn } = right;
    if (tp * fp * fn === 0) return null;
    const [precision, recall, score] = [right.precision, right.recall, right.f1].map(known);
    const counts = { tp, fp, fn, flagged: tp + fp, all: faulty.length };
    const setting = { faulty: list(faulty), sound: list(sound), threshold: num(logEpsilon) };
    return {
      question: [{ text: fill(strings.question, setting) }],
      fields: [
        {
          label: strings.rates,
          columns: [strings.precision, strings.recall],
          answer: [precision, recall],
          slips: [
            { name: "swapped", answer: [recall, precision], says: strings.swapped },
            {
              name: "flagged-above",
              answer: [upsideDown.precision, upsideDown.recall].map(known),
              says: strings.above,
            },
          ],
        },
        {
          label: "$F_1$",
          answer: score,
          slips: [
            { name: "arithmetic-mean", answer: (precision + recall) / 2, says: strings.arithmetic },
            { name: "accuracy", answer: known(right.accuracy), says: strings.accuracy },
          ],
        },
      ],
      solution: [
        {
          text: fill(strings.count, { ...counts, precision: num(precision), recall: num(recall) }),
        },
        { text: fill(strings.combine, { f1: num(score) }) },
      ],
    };
  },
});
