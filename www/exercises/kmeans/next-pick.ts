import { ascending, sum } from "d3-array";
import { added, fill, known, list, num, numeric } from "../kit/index.ts";

const strings = {
  question: {
    en: "k-means++ is choosing centres among the points {{points}} on a line. It picked {{first}}, and then {{second}}.",
    zh: "k-means++ 正在从直线上的点 {{points}} 中选取中心。它先选了 {{first}}，又选了 {{second}}。",
  },
  chance: { en: "The chance that it picks {{x}} next", zh: "下一个选中 {{x}} 的概率" },
  notSquared: {
    en: "You weighted each point by its distance $D$. k-means++ weights it by $D^2$.",
    zh: "你用距离 $D$ 作为权重，而 k-means++ 用的是 $D^2$。",
  },
  latestOnly: {
    en: "You measured to the latest centre only. $D$ is the distance to the nearest of all the centres so far.",
    zh: "你只量了到最新中心的距离。$D$ 是到已选的所有中心中最近那个的距离。",
  },
  uniform: {
    en: "That gives each remaining point the same chance. k-means++ favours the far ones.",
    zh: "这相当于让剩下的点机会均等，而 k-means++ 偏向远处的点。",
  },
  point: { en: "Point", zh: "点" },
  measure: {
    en: "Measure from each point to the nearer of the two centres, and square.",
    zh: "求出每个点到较近那个中心的距离，再平方。",
  },
  share: {
    en: "The chance is the point’s share of the total: {{own}} / ({{terms}}) = **{{chance}}**.",
    zh: "概率就是该点在总和中所占的份额：{{own}} / ({{terms}}) = **{{chance}}**。",
  },
};

export const nextPick = numeric({
  title: { en: "The next pick of k-means++", zh: "k-means++ 的下一次选取" },
  async draw(random, engine) {
    const xs = random.distinct(6, 0, 15).sort(ascending);
    const data = xs.map((x) => [x]);
    const run = await engine.open("KMeansPlusPlus", data, { k: 3, seed: random.integer(0, 9999) });
    const { chosen, probabilities, squaredDistances } = (await run.at(2)).state;
    const squares = [...known(squaredDistances)];
    const [first, second] = Array.from(chosen, (i) => xs[i]);
    const asked = random.pick([...xs.keys()].filter((i) => !chosen.includes(i)));
    const chance = known(probabilities)[asked];
    const shareOf = (weights: number[]) => weights[asked] / sum(weights);
    return {
      question: [{ text: fill(strings.question, { points: list(xs), first, second }) }],
      fields: [
        {
          label: fill(strings.chance, { x: xs[asked] }),
          answer: chance,
          slips: [
            {
              name: "not-squared",
              answer: shareOf(squares.map(Math.sqrt)),
              says: strings.notSquared,
            },
            {
              name: "latest-center-only",
              answer: shareOf(xs.map((x) => (x - second) ** 2)),
              says: strings.latestOnly,
            },
            { name: "uniform", answer: shareOf(squares.map(Math.sign)), says: strings.uniform },
          ],
        },
      ],
      solution: [
        { text: strings.measure },
        { header: [strings.point, ...xs.map(String)], table: [[["$D^2$"], ...squares.map(num)]] },
        {
          text: fill(strings.share, {
            own: num(squares[asked]),
            terms: added(squares.filter(Boolean)),
            chance: num(chance),
          }),
        },
      ],
    };
  },
});
