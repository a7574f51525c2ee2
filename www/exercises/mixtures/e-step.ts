import { fill, num, numeric } from "../kit/index.ts";

const strings = {
  question: {
    en: "A mixture on the line has these two components. Do the E step for the point $x = {{x}}$.",
    zh: "直线上的一个混合模型有如下两个分量。请对点 $x = {{x}}$ 做 E 步。",
  },
  component: { en: "Component", zh: "分量" },
  weight: { en: "Weight $\\phi_k$", zh: "权重 $\\phi_k$" },
  mean: { en: "Mean $\\mu_k$", zh: "均值 $\\mu_k$" },
  variance: { en: "Variance $\\sigma_k^2$", zh: "方差 $\\sigma_k^2$" },
  density: { en: "Density at $x$", zh: "$x$ 处的密度" },
  weighted: { en: "Times $\\phi_k$", zh: "乘以 $\\phi_k$" },
  asked: { en: "The responsibility of component 1", zh: "分量 1 的责任度" },
  noPrior: {
    en: "You compared the densities without the prior: multiply each by its weight $\\phi_k$.",
    zh: "你只比较了密度，漏掉了先验：每个密度都要乘以权重 $\\phi_k$。",
  },
  noScale: {
    en: "You dropped the factor $1/\\sigma_k$ of the density. It cancels only when the variances are equal.",
    zh: "你丢掉了密度中的因子 $1/\\sigma_k$。只有方差相等时它才能约去。",
  },
  asDeviation: {
    en: "You took the variances for standard deviations.",
    zh: "你把方差当成了标准差。",
  },
  notNormalized: {
    en: "That is only the numerator. Divide by the sum over both components.",
    zh: "这只是分子，还要除以两个分量的总和。",
  },
  formula: {
    en: "Each density is $e^{-(x - \\mu)^2 / 2\\sigma^2} / \\sqrt{2\\pi\\sigma^2}$.",
    zh: "每个密度都按 $e^{-(x - \\mu)^2 / 2\\sigma^2} / \\sqrt{2\\pi\\sigma^2}$ 计算。",
  },
  share: {
    en: "Component 1’s share of the total is {{own}} / {{total}} = **{{r}}**.",
    zh: "分量 1 在总和中所占的份额为 {{own}} / {{total}} = **{{r}}**。",
  },
};

export const eStep = numeric({
  title: { en: "An E step", zh: "一次 E 步" },
  async draw(random, engine) {
    const tenths = random.integer(2, 8);
    const weights = [tenths / 10, (10 - tenths) / 10];
    const variances = random.pick([
      [1, 4],
      [4, 1],
      [4, 9],
      [9, 4],
    ]);
    const x = random.integer(2, 6);
    const means = [x - random.integer(1, 3), x + random.integer(1, 3)];
    const at = (phi: number[], spreads: number[]) =>
      engine.call("mixtureAt", [[x]], {
        weights: phi,
        means: means.map((mean) => [mean]),
        covariances: spreads.map((variance) => [[variance]]),
      });
    const first = async (phi: number[], spreads = variances) =>
      (await at(phi, spreads)).responsibilities[0];
    const { densities, total, responsibilities } = await at(weights, variances);
    const terms = weights.map((weight, k) => weight * densities[k]);
    const [own, other] = terms.map((term, k) => term * Math.sqrt(variances[k]));
    const header = [strings.component, "1", "2"];
    const r = responsibilities[0];
    return {
      question: [
        { text: fill(strings.question, { x }) },
        {
          header,
          table: [
            [strings.weight, ...weights.map(num)],
            [strings.mean, ...means.map(num)],
            [strings.variance, ...variances],
          ],
        },
      ],
      fields: [
        {
          label: strings.asked,
          answer: r,
          slips: [
            { name: "no-prior", answer: await first([0.5, 0.5]), says: strings.noPrior },
            { name: "no-scale-factor", answer: own / (own + other), says: strings.noScale },
            {
              name: "variance-as-deviation",
              answer: await first(
                weights,
                variances.map((variance) => variance * variance),
              ),
              says: strings.asDeviation,
            },
            { name: "not-normalized", answer: terms[0], says: strings.notNormalized },
          ],
        },
      ],
      solution: [
        { text: strings.formula },
        {
          header,
          table: [
            [strings.density, ...Array.from(densities, num)],
            [strings.weighted, ...terms.map(num)],
          ],
        },
        { text: fill(strings.share, { own: num(terms[0]), total: num(total), r: num(r) }) },
      ],
    };
  },
});
