import { ascending } from "d3-array";
import { toRows } from "../../common/rows.ts";
import { fill, list, num, numeric } from "../kit/index.ts";
import { linkages } from "./linkages.ts";

const LINKAGES = ["single", "complete", "average"] as const;

const strings = {
  question: {
    en: "Cluster the points {{points}} on a line by **{{linkage}}**.",
    zh: "用**{{linkage}}**对直线上的点 {{points}} 做层次聚类。",
  },
  heights: { en: "The heights of the four merges", zh: "四次合并的高度" },
  other: {
    en: "Those are the heights of {{other}}. Here the distance between two clusters is {{rule}}.",
    zh: "这是{{other}}的高度。本题中两个簇的距离是{{rule}}。",
  },
  squared: {
    en: "You squared the distances. A height is a plain distance.",
    zh: "你把距离平方了。高度就是距离本身。",
  },
  rule: {
    en: "Always merge the two nearest clusters, where the distance between two is {{rule}}.",
    zh: "每次都合并最近的两个簇，而两个簇的距离是{{rule}}。",
  },
  merge: { en: "Merge", zh: "合并" },
  height: { en: "Height", zh: "高度" },
};

const rules = {
  single: { en: "that of their nearest pair of points", zh: "最近一对点的距离" },
  complete: { en: "that of their farthest pair of points", zh: "最远一对点的距离" },
  average: { en: "the mean over all pairs, one point from each", zh: "所有跨簇点对距离的平均值" },
};

export const heights = numeric({
  title: { en: "Build the tree", zh: "动手建树" },
  async draw(random, engine) {
    const xs = random.distinct(5, 0, 24).sort(ascending);
    const linkage = random.pick(LINKAGES);
    const mergesOf = async (points: number[], by = linkage) => {
      const run = await engine.open("Hac", toRows(points, 1), { linkage: by });
      return toRows((await run.end()).merges, 4);
    };
    const heightsOf = (merges: number[][]) => merges.map(([, , height]) => height);
    const merges = await mergesOf(xs);
    const answer = heightsOf(merges);
    // Ties would allow another tree. They show as equal heights, or as a tree that depends on order.
    const backwards = heightsOf(await mergesOf(xs.toReversed()));
    if (new Set(answer).size < 4 || list(backwards) !== list(answer)) return null;

    const rule = rules[linkage];
    const others = LINKAGES.filter((other) => other !== linkage).map(async (other) => ({
      name: `${other}-linkage`,
      answer: heightsOf(await mergesOf(xs, other)),
      says: fill(strings.other, { other: linkages[other], rule }),
    }));
    const members = xs.map((x) => [x]);
    for (const [a, b] of merges) members.push([...members[a], ...members[b]].sort(ascending));
    const set = (cluster: number) => `{${list(members[cluster])}}`;
    return {
      question: [
        { text: fill(strings.question, { points: list(xs), linkage: linkages[linkage] }) },
      ],
      fields: [
        {
          label: strings.heights,
          answer,
          forgive: ["order"],
          slips: [
            ...(await Promise.all(others)),
            { name: "squared", answer: answer.map((h) => h * h), says: strings.squared },
          ],
        },
      ],
      solution: [
        { text: fill(strings.rule, { rule }) },
        {
          header: [strings.merge, strings.height],
          table: merges.map(([a, b, height]) => [`${set(a)} + ${set(b)}`, num(height)]),
        },
      ],
    };
  },
});
