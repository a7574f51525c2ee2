import { descending, range, sum } from "d3-array";
import { added, fill, known, list, num, numeric } from "../kit/index.ts";

const strings = {
  question: {
    en: "A centred data matrix $X$ has $n = {{n}}$ rows and three columns. Its singular values are {{sigmas}}.",
    zh: "中心化后的数据矩阵 $X$ 有 $n = {{n}}$ 行、三列，奇异值为 {{sigmas}}。",
  },
  variance: { en: "The variance along the first component", zh: "第一主成分方向上的方差" },
  share: { en: "The share of all the variance that it keeps", zh: "它保留的方差占总方差的比例" },
  notSquared: {
    en: "You did not square the singular values. Those of $S$ are variances, but those of $X$ are not.",
    zh: "你没有把奇异值平方。$S$ 的奇异值是方差，$X$ 的奇异值却不是。",
  },
  lessOne: {
    en: "You divided by $n - 1$. Here we divide by $n$.",
    zh: "你除以了 $n - 1$，这里应除以 $n$。",
  },
  undivided: {
    en: "That is an eigenvalue of $X^\\top X$. Divide it by $n$.",
    zh: "这是 $X^\\top X$ 的特征值，还要除以 $n$。",
  },
  lost: { en: "That is the share that it loses.", zh: "这是它丢掉的比例。" },
  solveVariance: {
    en: "As $S = X^\\top X / n$, its eigenvalues are $\\sigma_j^2 / n$. The first is {{square}} / {{n}} = **{{variance}}**.",
    zh: "由于 $S = X^\\top X / n$，其特征值为 $\\sigma_j^2 / n$。第一个是 {{square}} / {{n}} = **{{variance}}**。",
  },
  solveShare: {
    en: "In the share, $n$ cancels: {{square}} / ({{squares}}) = **{{share}}**.",
    zh: "求比例时 $n$ 被约去：{{square}} / ({{squares}}) = **{{share}}**。",
  },
};

export const singularValues = numeric({
  title: { en: "From singular values to variances", zh: "从奇异值到方差" },
  async draw(random, engine) {
    const sigmas = random.distinct(3, 1, 12).sort(descending);
    const n = random.pick([8, 10, 16, 20]);
    // Such a matrix: two opposite points on each axis, and the rest at the origin.
    const data = range(n).map((i) =>
      sigmas.map((sigma, j) => (i >> 1 === j ? (i % 2 ? sigma : -sigma) * Math.SQRT1_2 : 0)),
    );
    const fit = await (await engine.open("Pca", data, {})).end();
    const [[variance], [share]] = [known(fit.eigenvalues), known(fit.ratios)];
    const squares = sigmas.map((sigma) => sigma * sigma);
    const [square] = squares;
    return {
      question: [{ text: fill(strings.question, { n, sigmas: list(sigmas) }) }],
      fields: [
        {
          label: strings.variance,
          answer: variance,
          slips: [
            { name: "not-squared", answer: sigmas[0] / n, says: strings.notSquared },
            { name: "singular-value", answer: sigmas[0], says: strings.notSquared },
            { name: "n-minus-one", answer: square / (n - 1), says: strings.lessOne },
            { name: "not-divided", answer: square, says: strings.undivided },
          ],
        },
        {
          label: strings.share,
          answer: share,
          slips: [
            { name: "not-squared", answer: sigmas[0] / sum(sigmas), says: strings.notSquared },
            { name: "share-lost", answer: 1 - share, says: strings.lost },
          ],
        },
      ],
      solution: [
        { text: fill(strings.solveVariance, { square, n, variance: num(variance) }) },
        { text: fill(strings.solveShare, { square, squares: added(squares), share: num(share) }) },
      ],
    };
  },
});
