import { descending, sum } from "d3-array";
import { percent } from "../../plot/format.ts";
import { added, fill, list, num, numeric } from "../kit/index.ts";

const strings = {
  question: {
    en: "There are {{n}} pictures of {{d}} pixels each. The eigenvalues of their covariance are {{eigenvalues}}, and the rest are 0. Keep the fewest components that hold at least {{target}} of the variance.",
    zh: "有 {{n}} 张图片，每张 {{d}} 个像素。其协方差矩阵的特征值为 {{eigenvalues}}，其余均为 0。请保留尽量少的主成分，使其至少包含 {{target}} 的方差。",
  },
  k: { en: "The number of components, $k$", zh: "主成分个数 $k$" },
  error: {
    en: "The mean of $\\|x - \\hat x\\|^2$ over the pictures",
    zh: "各图片 $\\|x - \\hat x\\|^2$ 的平均值",
  },
  stored: { en: "The numbers to store, to rebuild them all", zh: "重构全部图片需要存储多少个数" },
  short: { en: "That many fall just short of the target.", zh: "这么多还差一点才到目标。" },
  kept: {
    en: "That is the variance kept. The error is the variance dropped.",
    zh: "这是保留的方差，而误差等于丢掉的方差。",
  },
  squared: {
    en: "You squared the eigenvalues. They are variances, and so squares already.",
    zh: "你把特征值平方了。它们是方差，本身已经是平方量。",
  },
  scoresOnly: {
    en: "Those are only the scores. Decoding also needs the components and the mean.",
    zh: "这只是得分。解码还需要各主成分和平均图片。",
  },
  noMean: { en: "You forgot the mean picture.", zh: "你忘了平均图片。" },
  share: { en: "Kept", zh: "保留" },
  solveError: {
    en: "So $k$ = **{{k}}**. The mean squared error is the sum of the eigenvalues dropped: {{terms}} = **{{error}}**.",
    zh: "所以 $k$ = **{{k}}**。平均平方误差等于丢掉的特征值之和：{{terms}} = **{{error}}**。",
  },
  solveStored: {
    en: "Store the mean, $k$ components, and $k$ scores for each picture: $d + kd + nk$ = {{terms}} = **{{stored}}**, in place of {{raw}}.",
    zh: "需要存储平均图片、$k$ 个主成分，以及每张图片的 $k$ 个得分：$d + kd + nk$ = {{terms}} = **{{stored}}**，而原来是 {{raw}}。",
  },
};

export const budget = numeric({
  title: { en: "What compression costs and saves", zh: "压缩的得与失" },
  async draw(random, engine) {
    const eigenvalues = [...random.distinct(3, 10, 60), ...random.distinct(3, 1, 9)].sort(
      descending,
    );
    const [n, d] = [random.pick([50, 100, 200]), random.pick([16, 25, 64])];
    const target = random.pick([0.8, 0.9, 0.95]);
    const [k] = await engine.call("componentsNeeded", eigenvalues, [target]);
    const { kept, stored } = await engine.call("truncatedSpectrum", eigenvalues, n, d);
    if (k > 4 || kept.some((share) => Math.abs(share - target) < 0.01)) return null;
    const [total, dropped] = [sum(eigenvalues), eigenvalues.slice(k)];
    const error = total * (1 - kept[k]);
    const setting = { n, d, eigenvalues: list(eigenvalues), target: percent(target, 0) };
    const shown = [1, 2, 3, 4];
    return {
      question: [{ text: fill(strings.question, setting) }],
      fields: [
        {
          label: strings.k,
          answer: k,
          slips: [{ name: "one-too-few", answer: k - 1, says: strings.short }],
        },
        {
          label: strings.error,
          answer: error,
          slips: [
            { name: "variance-kept", answer: total - error, says: strings.kept },
            { name: "squared", answer: sum(dropped, (x) => x * x), says: strings.squared },
          ],
        },
        {
          label: strings.stored,
          answer: stored[k],
          slips: [
            { name: "scores-only", answer: n * k, says: strings.scoresOnly },
            { name: "no-mean", answer: stored[k] - d, says: strings.noMean },
          ],
        },
      ],
      solution: [
        {
          header: ["$k$", ...shown.map(String)],
          table: [[strings.share, ...shown.map((j) => percent(kept[j]))]],
        },
        { text: fill(strings.solveError, { k, terms: added(dropped), error: num(error) }) },
        {
          text: fill(strings.solveStored, {
            terms: added([d, k * d, n * k]),
            stored: num(stored[k]),
            raw: num(n * d),
          }),
        },
      ],
    };
  },
});
