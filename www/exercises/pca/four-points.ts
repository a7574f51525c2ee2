import { toRows } from "../../common/rows.ts";
import { fill, known, num, numeric, point } from "../kit/index.ts";

const SLOPES = [
  [1, 2],
  [2, 1],
  [-1, 2],
  [2, -1],
  [1, 1],
  [1, -1],
];

const strings = {
  question: {
    en: "Do PCA on the four points {{points}}. As everywhere in this course, the covariance divides by $n$.",
    zh: "对四个点 {{points}} 做 PCA。与本课程其他地方一样，协方差除以 $n$。",
  },
  covariance: { en: "The covariance matrix $S$", zh: "协方差矩阵 $S$" },
  eigenvalues: { en: "Its two eigenvalues", zh: "它的两个特征值" },
  direction: { en: "The first component $w_1$", zh: "第一主成分 $w_1$" },
  lessOne: {
    en: "You divided by $n - 1$. Here we divide by $n$.",
    zh: "你除以了 $n - 1$，这里应除以 $n$。",
  },
  undivided: { en: "You did not divide by $n$.", zh: "你没有除以 $n$。" },
  notCentered: { en: "You did not subtract the mean first.", zh: "你没有先减去均值。" },
  diagonal: {
    en: "Those are the variances of the two features. They are the eigenvalues only when $S$ is diagonal.",
    zh: "这是两个特征各自的方差。只有 $S$ 是对角矩阵时，它们才是特征值。",
  },
  second: {
    en: "That is the eigenvector of the smaller eigenvalue.",
    zh: "这是较小特征值对应的特征向量。",
  },
  notUnit: {
    en: "The direction is right. Scale it to length 1.",
    zh: "方向对了，还要把长度缩放为 1。",
  },
  center: {
    en: "Less their mean {{mean}}, the points are {{offsets}}. The means of their products give $S_{11}$ = **{{a}}**, $S_{22}$ = **{{d}}** and $S_{12} = S_{21}$ = **{{b}}**.",
    zh: "减去均值 {{mean}} 后，各点为 {{offsets}}。对坐标的乘积取平均，得 $S_{11}$ = **{{a}}**，$S_{22}$ = **{{d}}**，$S_{12} = S_{21}$ = **{{b}}**。",
  },
  solve: {
    en: "The eigenvalues add up to the trace, {{trace}}, and multiply to the determinant, {{determinant}}. So they are **{{first}}** and **{{second}}**.",
    zh: "两个特征值之和等于迹 {{trace}}，之积等于行列式 {{determinant}}，所以它们是 **{{first}}** 和 **{{second}}**。",
  },
  normalize: {
    en: "$Sw = {{first}}\\, w$ holds along {{along}}. At length 1 that is **{{w}}**, or its negative.",
    zh: "$Sw = {{first}}\\, w$ 在 {{along}} 方向上成立。缩放为单位长度即 **{{w}}**，或其相反向量。",
  },
};

export const fourPoints = numeric({
  title: { en: "PCA on paper", zh: "纸上的 PCA" },
  async draw(random, engine) {
    const [p, q] = random.pick(SLOPES);
    const [long, middle] = [random.integer(2, 3), random.distinct(2, 2, 8)];
    const around = [
      [long * p, long * q],
      [-q, p],
      [-long * p, -long * q],
      [q, -p],
    ];
    const offsets = random.distinct(4, 0, 3).map((i) => around[i]);
    const points = offsets.map((offset) => offset.map((x, j) => x + middle[j]));
    const covarianceOf = async (center: boolean) => {
      const run = await engine.open("PowerIteration", points, { center });
      return (await run.at(0)).state.covariance;
    };
    const S = await covarianceOf(true);
    const fit = await (await engine.open("Pca", points, {})).end();
    const [eigenvalues, [w1, w2]] = [known(fit.eigenvalues), toRows(known(fit.components), 2)];
    const divisorSlips = (right: Float64Array) => [
      {
        name: "n-minus-one",
        answer: toRows(
          right.map((x) => (x * 4) / 3),
          2,
        ),
        says: strings.lessOne,
      },
      {
        name: "not-divided",
        answer: toRows(
          right.map((x) => x * 4),
          2,
        ),
        says: strings.undivided,
      },
    ];
    const written = (rows: number[][]) => rows.map(point).join(", ");
    const [[first, second], [a, b, , d]] = [Array.from(eigenvalues, num), Array.from(S, num)];
    const [trace, determinant] = [fit.totalVariance, eigenvalues[0] * eigenvalues[1]].map(num);
    return {
      question: [{ text: fill(strings.question, { points: written(points) }) }],
      fields: [
        {
          label: strings.covariance,
          answer: toRows(S, 2),
          slips: [
            ...divisorSlips(S),
            {
              name: "not-centered",
              answer: toRows(await covarianceOf(false), 2),
              says: strings.notCentered,
            },
          ],
        },
        {
          label: strings.eigenvalues,
          answer: eigenvalues,
          forgive: ["order"],
          slips: [
            ...divisorSlips(eigenvalues),
            { name: "diagonal", answer: [S[0], S[3]], says: strings.diagonal },
          ],
        },
        {
          label: strings.direction,
          answer: w1,
          forgive: ["sign"],
          slips: [
            { name: "second-component", answer: w2, says: strings.second },
            { name: "not-unit", answer: [p, q], says: strings.notUnit },
          ],
        },
      ],
      solution: [
        {
          text: fill(strings.center, { mean: point(fit.mean), offsets: written(offsets), a, b, d }),
        },
        { text: fill(strings.solve, { trace, determinant, first, second }) },
        { text: fill(strings.normalize, { first, along: point([p, q]), w: point(w1) }) },
      ],
    };
  },
});
