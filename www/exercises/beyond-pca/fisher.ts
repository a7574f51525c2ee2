import { fill, known, num, numeric, point } from "../kit/index.ts";

const strings = {
  question: {
    en: "Two classes of equal size have means {{first}} and {{second}}. Within each, the features are uncorrelated, with variances {{a}} and {{b}}.",
    zh: "两个类大小相同，均值分别为 {{first}} 和 {{second}}。在每一类内部，两个特征不相关，方差分别为 {{a}} 和 {{b}}。",
  },
  slope: { en: "The slope $w_2 / w_1$ of Fisher’s direction", zh: "Fisher 方向的斜率 $w_2 / w_1$" },
  criterion: { en: "$J$ along it", zh: "沿该方向的 $J$" },
  joined: {
    en: "That is the line through the means. Multiply by $S_W^{-1}$.",
    zh: "这是均值的连线，还要左乘 $S_W^{-1}$。",
  },
  notInverted: {
    en: "You multiplied by $S_W$, not by its inverse.",
    zh: "你乘的是 $S_W$，而不是它的逆。",
  },
  wholeGap: {
    en: "Each mean lies only half the gap from the overall mean, so $S_B$ has a factor of 1/4.",
    zh: "每个均值到总均值的距离只有间距的一半，所以 $S_B$ 带有因子 1/4。",
  },
  direction: {
    en: "The means differ by $\\delta$ = {{gap}}. As $S_W$ is diagonal, $w = S_W^{-1}\\delta$ divides each entry by its variance: {{w}}, with slope **{{slope}}**.",
    zh: "两个均值之差为 $\\delta$ = {{gap}}。由于 $S_W$ 是对角矩阵，$w = S_W^{-1}\\delta$ 就是把每个元素除以相应的方差，得 {{w}}，斜率为 **{{slope}}**。",
  },
  value: {
    en: "With $S_B = \\delta\\delta^\\top / 4$ and $S_W w = \\delta$, the ratio is $J = w^\\top \\delta / 4$ = **{{J}}**.",
    zh: "由 $S_B = \\delta\\delta^\\top / 4$ 和 $S_W w = \\delta$，比值为 $J = w^\\top \\delta / 4$ = **{{J}}**。",
  },
};

export const fisher = numeric({
  title: { en: "Fisher’s direction on paper", zh: "纸上的 Fisher 方向" },
  async draw(random, engine) {
    const [p, q] = random.pick([
      [1, 2],
      [2, 1],
      [1, 3],
      [3, 1],
    ]);
    const [a, b] = [p * p, q * q];
    const first = random.distinct(2, 0, 5);
    const gap = [p * random.integer(1, 4), q * random.pick([-3, -2, -1, 1, 2, 3])];
    const second = first.map((x, j) => x + gap[j]);
    const rows = [first, second].flatMap(([x, y]) =>
      [-p, p].flatMap((dx) => [-q, q].map((dy) => [x + dx, y + dy])),
    );
    const fit = await (await engine.open("Lda", rows, { labels: [0, 0, 0, 0, 1, 1, 1, 1] })).end();
    const [[w1, w2], [J]] = [known(fit.components), known(fit.eigenvalues)];
    const slope = w2 / w1;
    const given = { first: point(first), second: point(second), a, b };
    const w = point([gap[0] / a, gap[1] / b]);
    return {
      question: [{ text: fill(strings.question, given) }],
      fields: [
        {
          label: strings.slope,
          answer: slope,
          slips: [
            { name: "joined-means", answer: gap[1] / gap[0], says: strings.joined },
            {
              name: "not-inverted",
              answer: (b * gap[1]) / (a * gap[0]),
              says: strings.notInverted,
            },
          ],
        },
        {
          label: strings.criterion,
          answer: J,
          slips: [{ name: "whole-gap", answer: 4 * J, says: strings.wholeGap }],
        },
      ],
      solution: [
        { text: fill(strings.direction, { gap: point(gap), w, slope: num(slope) }) },
        { text: fill(strings.value, { J: num(J) }) },
      ],
    };
  },
});
