import { ascending } from "d3-array";
import { toRows } from "../../common/rows.ts";
import { added, fill, known, list, num, numeric } from "../kit/index.ts";

const strings = {
  question: {
    en: "Five healthy machines gave the readings {{readings}}. Fit a Gaussian to them by maximum likelihood. A new machine reads $x = {{x}}$.",
    zh: "五台正常机器的读数为 {{readings}}。请用最大似然法拟合一个高斯分布。一台新机器的读数是 $x = {{x}}$。",
  },
  variance: { en: "The variance $\\sigma^2$", zh: "方差 $\\sigma^2$" },
  density: { en: "The density $p(x)$", zh: "密度 $p(x)$" },
  lessOne: {
    en: "Your variance divides by $n - 1$. Maximum likelihood divides by $n$.",
    zh: "你的方差除以了 $n - 1$。最大似然估计除以 $n$。",
  },
  deviation: { en: "That is the standard deviation. Square it.", zh: "这是标准差，还要再平方。" },
  undivided: { en: "You did not divide by $n$.", zh: "你没有除以 $n$。" },
  noFactor: {
    en: "That is only the exponential. Divide it by $\\sqrt{2\\pi\\sigma^2}$.",
    zh: "这只是指数部分，还要除以 $\\sqrt{2\\pi\\sigma^2}$。",
  },
  noHalf: { en: "You left the 2 out of the exponent.", zh: "你漏掉了指数中的 2。" },
  standard: {
    en: "That is the density of the standardised reading. Divide it by $\\sigma$.",
    zh: "这是标准化读数的密度，还要除以 $\\sigma$。",
  },
  solveVariance: {
    en: "The mean is {{mean}}, so $\\sigma^2$ = ({{terms}}) / 5 = **{{variance}}**.",
    zh: "均值为 {{mean}}，所以 $\\sigma^2$ = ({{terms}}) / 5 = **{{variance}}**。",
  },
  solveDensity: {
    en: "The exponent is $-(x - \\mu)^2 / 2\\sigma^2$ = {{exponent}}, and the peak is $1 / \\sqrt{2\\pi\\sigma^2}$ = {{peak}}. So $p(x)$ = {{peak}} × {{fall}} = **{{density}}**.",
    zh: "指数为 $-(x - \\mu)^2 / 2\\sigma^2$ = {{exponent}}，峰值为 $1 / \\sqrt{2\\pi\\sigma^2}$ = {{peak}}，所以 $p(x)$ = {{peak}} × {{fall}} = **{{density}}**。",
  },
};

export const fit = numeric({
  title: { en: "Fit, then score", zh: "先拟合，再打分" },
  async draw(random, engine) {
    const readings = random.distinct(5, 10, 20).sort(ascending);
    const x = random.pick([readings[0] - 2, readings[0] - 1, readings[4] + 1, readings[4] + 2]);
    const fitted = async (ddof: number) => {
      const run = await engine.open("GaussianDetector", toRows(readings, 1), { ddof });
      const { mean, covariance, logPeak } = await run.end();
      const [logDensity] = await run.call("logDensities", [[x]]);
      const [density, peak] = [logDensity, known(logPeak)].map(Math.exp);
      return { mean: known(mean)[0], variance: known(covariance)[0], density, peak };
    };
    const [{ mean, variance, density, peak }, unbiased] = [await fitted(0), await fitted(1)];
    const fall = density / peak;
    if (num(mean).includes(".") || fall < 0.01) return null;
    const terms = added(readings.map((reading) => (reading - mean) ** 2));
    const working = { exponent: num(Math.log(fall)), peak: num(peak), fall: num(fall) };
    return {
      question: [{ text: fill(strings.question, { readings: list(readings), x }) }],
      fields: [
        {
          label: strings.variance,
          answer: variance,
          slips: [
            { name: "n-minus-one", answer: unbiased.variance, says: strings.lessOne },
            { name: "deviation", answer: Math.sqrt(variance), says: strings.deviation },
            { name: "not-divided", answer: 5 * variance, says: strings.undivided },
          ],
        },
        {
          label: strings.density,
          answer: density,
          slips: [
            { name: "n-minus-one", answer: unbiased.density, says: strings.lessOne },
            { name: "no-normalizer", answer: fall, says: strings.noFactor },
            { name: "no-half", answer: density * fall, says: strings.noHalf },
            {
              name: "no-scale-factor",
              answer: density * Math.sqrt(variance),
              says: strings.standard,
            },
          ],
        },
      ],
      solution: [
        { text: fill(strings.solveVariance, { mean: num(mean), terms, variance: num(variance) }) },
        { text: fill(strings.solveDensity, { ...working, density: num(density) }) },
      ],
    };
  },
});
