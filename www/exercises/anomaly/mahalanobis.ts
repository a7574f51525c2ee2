import { fill, known, num, numeric, point } from "../kit/index.ts";

const strings = {
  question: {
    en: "Two features each have variance {{variance}}, and their covariance is {{covariance}}. A new point lies at $x - \\mu = {{offset}}$. Find its squared Mahalanobis distance under each model.",
    zh: "两个特征的方差都是 {{variance}}，协方差为 {{covariance}}。一个新点位于 $x - \\mu = {{offset}}$。求它在两种模型下的马氏距离的平方。",
  },
  diagonal: {
    en: "$\\Delta^2$ with one Gaussian for each feature",
    zh: "每个特征各用一个高斯分布时的 $\\Delta^2$",
  },
  full: { en: "$\\Delta^2$ with the full covariance", zh: "使用完整协方差时的 $\\Delta^2$" },
  euclidean: {
    en: "That is the squared Euclidean distance. Divide each term by its variance.",
    zh: "这是欧氏距离的平方。每一项还要除以相应的方差。",
  },
  notSquared: { en: "That is $\\Delta$. Square it.", zh: "这是 $\\Delta$，还要再平方。" },
  ignored: { en: "You ignored the covariance.", zh: "你忽略了协方差。" },
  notInverted: {
    en: "You multiplied by $\\Sigma$, not by its inverse.",
    zh: "你乘的是 $\\Sigma$，而不是它的逆。",
  },
  crossSign: {
    en: "The cross term has the wrong sign. Inverting a 2 × 2 matrix negates its off-diagonal entries.",
    zh: "交叉项的符号错了。2 × 2 矩阵求逆时，非对角元要变号。",
  },
  solveDiagonal: {
    en: "Feature by feature, $\\Delta^2$ = {{length}} / {{variance}} = **{{diagonal}}**.",
    zh: "逐个特征计算，$\\Delta^2$ = {{length}} / {{variance}} = **{{diagonal}}**。",
  },
  solveFull: {
    en: "The eigenvectors of $\\Sigma$ are $(1, 1)/\\sqrt2$ and $(1, -1)/\\sqrt2$, with eigenvalues {{first}} and {{second}}. The squared offsets along them are {{along}} and {{across}}. So $\\Delta^2$ = {{along}} / {{first}} + {{across}} / {{second}} = **{{full}}**.",
    zh: "$\\Sigma$ 的特征向量是 $(1, 1)/\\sqrt2$ 和 $(1, -1)/\\sqrt2$，特征值为 {{first}} 和 {{second}}。沿这两个方向的偏移的平方为 {{along}} 和 {{across}}，所以 $\\Delta^2$ = {{along}} / {{first}} + {{across}} / {{second}} = **{{full}}**。",
  },
};

export const mahalanobis = numeric({
  title: { en: "How far, for this cloud?", zh: "对这团数据而言有多远？" },
  async draw(random, engine) {
    const [variance, covariance] = [random.integer(2, 6), random.integer(-4, 4)];
    const [u, v] = [random.integer(1, 4), random.integer(-4, 4)];
    const [first, second] = [variance + covariance, variance - covariance];
    if (first < 1 || second < 1) return null;
    // Four points with that covariance.
    const [a, b] = [first, second].map(Math.sqrt);
    const data = [
      [a, a],
      [-a, -a],
      [b, -b],
      [-b, b],
    ];
    const squared = async (model: "full" | "diagonal", offset: number[]) => {
      const run = await engine.open("GaussianDetector", data, { covariance: model });
      const [logDensity] = await run.call("logDensities", [offset]);
      return 2 * (known((await run.end()).logPeak) - logDensity);
    };
    const [diagonal, full] = [await squared("diagonal", [u, v]), await squared("full", [u, v])];
    const [length, along, across] = [u * u + v * v, (u + v) ** 2 / 2, (u - v) ** 2 / 2];
    return {
      question: [
        {
          text: fill(strings.question, {
            variance,
            covariance: num(covariance),
            offset: point([u, v]),
          }),
        },
      ],
      fields: [
        {
          label: strings.diagonal,
          answer: diagonal,
          slips: [
            { name: "euclidean", answer: length, says: strings.euclidean },
            { name: "not-squared", answer: Math.sqrt(diagonal), says: strings.notSquared },
          ],
        },
        {
          label: strings.full,
          answer: full,
          slips: [
            { name: "covariance-ignored", answer: diagonal, says: strings.ignored },
            {
              name: "not-inverted",
              answer: along * first + across * second,
              says: strings.notInverted,
            },
            {
              name: "cross-term-sign",
              answer: await squared("full", [u, -v]),
              says: strings.crossSign,
            },
            { name: "not-squared", answer: Math.sqrt(full), says: strings.notSquared },
          ],
        },
      ],
      solution: [
        { text: fill(strings.solveDiagonal, { length, variance, diagonal: num(diagonal) }) },
        { text: fill(strings.solveFull, { first, second, along, across, full: num(full) }) },
      ],
    };
  },
});
