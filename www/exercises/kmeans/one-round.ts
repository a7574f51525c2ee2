import { mean, sum } from "d3-array";
import { toRows } from "../../common/rows.ts";
import { added, fill, known, num, numeric, point } from "../kit/index.ts";

const NAMES = [..."ABCDE"];

const strings = {
  question: {
    en: "k-means starts from $\\mu_1 = {{first}}$ and $\\mu_2 = {{second}}$. Do one assignment and one update on these five points.",
    zh: "k-means 从 $\\mu_1 = {{first}}$ 和 $\\mu_2 = {{second}}$ 出发。对下面五个点做一次分配和一次更新。",
  },
  point: { en: "Point", zh: "点" },
  cluster: { en: "Cluster", zh: "簇" },
  labels: { en: "Each point’s cluster, 1 or 2", zh: "各点所属的簇（1 或 2）" },
  centers: { en: "The new centres, one in each row", zh: "新的中心，每行一个" },
  distortion: { en: "$J$ after the update", zh: "更新之后的 $J$" },
  withOldCenter: {
    en: "You averaged the old centre in with the points. A centre is not a data point.",
    zh: "你把旧中心也算进了平均值。中心不是数据点。",
  },
  overAll: {
    en: "You divided by all $n$ points. Divide each cluster’s sum by its own size, $n_k$.",
    zh: "你除以了总点数 $n$。每个簇的和应除以它自己的点数 $n_k$。",
  },
  notSquared: {
    en: "You added up the distances. $J$ adds up their squares.",
    zh: "你加的是距离，而 $J$ 加的是距离的平方。",
  },
  oldCenters: {
    en: "That is $J$ before the update: you measured to the old centres.",
    zh: "这是更新之前的 $J$：你量的是到旧中心的距离。",
  },
  averaged: {
    en: "That is the mean squared distance. $J$ is the sum.",
    zh: "这是距离平方的平均值，而 $J$ 是总和。",
  },
  assign: {
    en: "**Assign.** Each point takes the centre at the smaller squared distance.",
    zh: "**分配。**每个点归入距离平方较小的那个中心。",
  },
  update: {
    en: "**Update.** Each centre moves to the mean of its points: $\\mu_1 = {{first}}$ and $\\mu_2 = {{second}}$.",
    zh: "**更新。**每个中心移到所属各点的均值处：$\\mu_1 = {{first}}$，$\\mu_2 = {{second}}$。",
  },
  total: {
    en: "The squared distances to these new centres add up to $J$ = {{terms}} = **{{after}}**, down from {{before}}.",
    zh: "各点到新中心的距离平方之和为 $J$ = {{terms}} = **{{after}}**，更新之前是 {{before}}。",
  },
};

export const oneRound = numeric({
  title: { en: "One round of k-means", zh: "k-means 的一轮" },
  async draw(random, engine) {
    const places = random.distinct(7, 0, 63).map((at) => [at % 8, Math.floor(at / 8)]);
    const [points, init] = [places.slice(0, 5), places.slice(5)];
    const run = await engine.open("KMeans", points, { k: 2, init });
    const [assigned, updated] = [(await run.at(1)).state, (await run.at(2)).state];
    const [labels, counts] = [[...known(assigned.labels)], known(assigned.counts)];
    const centers = toRows(updated.centers, 2);
    const squaresTo = async (to: number[][]) =>
      toRows((await engine.call("squaredDistances", points, to)).values, 2);
    const squares = await squaresTo(init);
    const isAwkward = centers.flat().some((x) => !Number.isInteger(2 * x));
    if (Math.min(...counts) < 2 || isAwkward || squares.some(([a, b]) => a === b)) return null;

    const own = (await squaresTo(centers)).map((row, i) => row[labels[i]]);
    const [before, after] = [known(assigned.distortion), known(updated.distortion)];
    const both = ([first, second]: number[][]) => ({ first: point(first), second: point(second) });
    const fromSums = (divide: (total: number, k: number, j: number) => number) =>
      centers.map((center, k) => center.map((x, j) => divide(x * counts[k], k, j)));
    return {
      question: [
        { text: fill(strings.question, both(init)) },
        {
          header: [strings.point, ...NAMES],
          table: ["$x_1$", "$x_2$"].map((axis, j) => [[axis], ...points.map((p) => p[j])]),
        },
      ],
      fields: [
        {
          label: strings.labels,
          columns: NAMES,
          answer: labels.map((label) => label + 1),
          forgive: ["names"],
        },
        {
          label: strings.centers,
          columns: ["$x_1$", "$x_2$"],
          answer: centers,
          forgive: ["order"],
          slips: [
            {
              name: "old-center-in-mean",
              answer: fromSums((total, k, j) => (total + init[k][j]) / (counts[k] + 1)),
              says: strings.withOldCenter,
            },
            { name: "divided-by-n", answer: fromSums((total) => total / 5), says: strings.overAll },
          ],
        },
        {
          label: strings.distortion,
          answer: after,
          slips: [
            { name: "not-squared", answer: sum(own, Math.sqrt), says: strings.notSquared },
            { name: "old-centers", answer: before, says: strings.oldCenters },
            { name: "mean-for-sum", answer: known(mean(own)), says: strings.averaged },
          ],
        },
      ],
      solution: [
        { text: strings.assign },
        {
          header: [strings.point, ...NAMES],
          table: [
            [["$\\|x - \\mu_1\\|^2$"], ...squares.map(([first]) => num(first))],
            [["$\\|x - \\mu_2\\|^2$"], ...squares.map(([, second]) => num(second))],
            [strings.cluster, ...labels.map((label) => label + 1)],
          ],
        },
        { text: fill(strings.update, both(centers)) },
        {
          text: fill(strings.total, { terms: added(own), after: num(after), before: num(before) }),
        },
      ],
    };
  },
});
