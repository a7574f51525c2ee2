import { ascending, descending, mean, range, sum } from "d3-array";
import { added, fill, known, num, numeric } from "../kit/index.ts";

/** Responsibilities are whole numbers of these parts. */
const PARTS = 10;

const strings = {
  question: {
    en: "A component had the mean {{old}}. The E step has given it these responsibilities for four points. Do its M step.",
    zh: "某个分量原来的均值是 {{old}}。E 步给出了它对四个点的责任度，见下表。请对它做 M 步。",
  },
  weight: { en: "The new weight $\\phi$", zh: "新的权重 $\\phi$" },
  mean: { en: "The new mean $\\mu$", zh: "新的均值 $\\mu$" },
  variance: { en: "The new variance $\\sigma^2$", zh: "新的方差 $\\sigma^2$" },
  count: {
    en: "That is the component’s soft count of points. Divide it by $n$.",
    zh: "这是该分量的“软”点数，还要除以 $n$。",
  },
  overAll: {
    en: "You divided by $n$. Divide by the sum of the responsibilities.",
    zh: "你除以了 $n$，应当除以责任度之和。",
  },
  hard: {
    en: "You gave each point wholly to one component, as k-means does. Weight all four by their responsibilities.",
    zh: "你像 k-means 那样把每个点整个分给了一个分量。四个点都应按责任度加权。",
  },
  oldMean: {
    en: "You measured the spread about the old mean. The M step uses the new one.",
    zh: "你是围绕旧均值计算方差的。M 步要用新的均值。",
  },
  lessOne: {
    en: "You took 1 off the divisor, as for a sample variance. Maximum likelihood does not.",
    zh: "你像算样本方差那样把除数减了 1。最大似然估计不减。",
  },
  deviation: {
    en: "That is the standard deviation. Square it.",
    zh: "这是标准差，还要再平方。",
  },
  solveWeight: {
    en: "The responsibilities sum to {{count}}, so $\\phi$ = {{count}} / 4 = **{{weight}}**.",
    zh: "责任度之和为 {{count}}，所以 $\\phi$ = {{count}} / 4 = **{{weight}}**。",
  },
  solveMean: {
    en: "Weight each point by its responsibility: $\\mu$ = ({{terms}}) / {{count}} = **{{mean}}**.",
    zh: "按责任度给各点加权：$\\mu$ = ({{terms}}) / {{count}} = **{{mean}}**。",
  },
  solveVariance: {
    en: "Do the same with the squared distances from this new mean: $\\sigma^2$ = ({{terms}}) / {{count}} = **{{variance}}**.",
    zh: "对各点到这个新均值的距离平方同样加权：$\\sigma^2$ = ({{terms}}) / {{count}} = **{{variance}}**。",
  },
};

export const mStep = numeric({
  title: { en: "An M step", zh: "一次 M 步" },
  async draw(random, engine) {
    const xs = random.distinct(4, 0, 9).sort(ascending);
    const parts = random.distinct(4, 1, PARTS - 1).sort(descending);
    const old = xs[0] - random.integer(0, 1);
    const r = parts.map((part) => part / PARTS);
    if (parts.includes(PARTS / 2) || r[0] < 0.5 || r[3] > 0.5 || sum(r) < 1.4) return null;
    // A point with responsibility 0.7 counts as ten copies, seven of them labelled as ours.
    const { weights, means, covariances } = await engine.call(
      "fitLabeledMixture",
      xs.flatMap((x) => range(PARTS).map(() => [x])),
      parts.flatMap((part) => range(PARTS).map((copy) => Number(copy >= part))),
      {},
    );
    const [weight, center, variance] = [weights[0], means[0], covariances[0]];
    if (Math.abs(10 * center - Math.round(10 * center)) > 1e-9) return null;

    const total = sum(r);
    const squaresAbout = (mu: number) => xs.map((x, i) => r[i] * (x - mu) ** 2);
    const count = num(total);
    return {
      question: [
        { text: fill(strings.question, { old: num(old) }) },
        { header: ["$x_i$", ...xs.map(num)], table: [[["$r_i$"], ...r.map(num)]] },
      ],
      fields: [
        {
          label: strings.weight,
          answer: weight,
          slips: [{ name: "count-for-weight", answer: total, says: strings.count }],
        },
        {
          label: strings.mean,
          answer: center,
          slips: [
            { name: "divided-by-n", answer: center * weight, says: strings.overAll },
            {
              name: "hard-labels",
              answer: known(mean(xs.filter((_, i) => r[i] > 0.5))),
              says: strings.hard,
            },
          ],
        },
        {
          label: strings.variance,
          answer: variance,
          slips: [
            { name: "old-mean", answer: sum(squaresAbout(old)) / total, says: strings.oldMean },
            { name: "divided-by-n", answer: variance * weight, says: strings.overAll },
            {
              name: "n-minus-one",
              answer: (variance * total) / (total - 1),
              says: strings.lessOne,
            },
            { name: "deviation", answer: Math.sqrt(variance), says: strings.deviation },
          ],
        },
      ],
      solution: [
        { text: fill(strings.solveWeight, { count, weight: num(weight) }) },
        {
          text: fill(strings.solveMean, {
            terms: added(xs.map((x, i) => r[i] * x)),
            count,
            mean: num(center),
          }),
        },
        {
          text: fill(strings.solveVariance, {
            terms: added(squaresAbout(center)),
            count,
            variance: num(variance),
          }),
        },
      ],
    };
  },
});
