import { ascending } from "d3-array";
import { toRows } from "../../common/rows.ts";
import { fill, known, list, num, numeric } from "../kit/index.ts";

const strings = {
  question: {
    en: "Ward’s linkage has two clusters left on a line: A holds {{a}}, and B holds {{b}}. It now merges them.",
    zh: "Ward 连接在直线上只剩下两个簇：A 含 {{a}}，B 含 {{b}}。现在把它们合并。",
  },
  rise: { en: "The rise in distortion, $\\Delta J$", zh: "失真的增量 $\\Delta J$" },
  height: { en: "The height of the merge", zh: "这次合并的高度" },
  noSizes: {
    en: "You left out the sizes. The gap between the means is weighted by $n_A n_B / (n_A + n_B)$.",
    zh: "你漏掉了簇的大小。均值之间的差距还要按 $n_A n_B / (n_A + n_B)$ 加权。",
  },
  notSquared: {
    en: "You did not square the distance between the means.",
    zh: "你没有把均值之间的距离平方。",
  },
  whole: {
    en: "That is all of $J$ after the merge. Subtract what A and B had already.",
    zh: "这是合并后的全部 $J$，还要减去 A 和 B 原有的部分。",
  },
  noTwo: {
    en: "You left out the 2 in $\\sqrt{2 \\Delta J}$, which makes two lone points merge at their distance.",
    zh: "你漏掉了 $\\sqrt{2 \\Delta J}$ 中的 2。有了它，两个单点才恰好在它们的距离处合并。",
  },
  centroid: {
    en: "That is the plain distance between the means. Ward’s height also grows with the clusters’ sizes.",
    zh: "这只是均值之间的距离。Ward 高度还随簇的大小而增大。",
  },
  solveRise: {
    en: "The means are {{a}} and {{b}}, so $\\Delta J = \\frac{2 \\cdot 3}{2 + 3} \\cdot {{gap}}^2$ = **{{rise}}**. As a check, $J$ goes from {{before}} to {{after}}.",
    zh: "两个均值是 {{a}} 和 {{b}}，所以 $\\Delta J = \\frac{2 \\cdot 3}{2 + 3} \\cdot {{gap}}^2$ = **{{rise}}**。验算：$J$ 从 {{before}} 变为 {{after}}。",
  },
  solveHeight: {
    en: "The height is $\\sqrt{2 \\Delta J}$ = **{{height}}**.",
    zh: "高度为 $\\sqrt{2 \\Delta J}$ = **{{height}}**。",
  },
};

export const ward = numeric({
  title: { en: "The price of a merge", zh: "合并的代价" },
  async draw(random, engine) {
    const [a, b] = [random.distinct(2, 0, 5), random.distinct(3, 8, 16)].map((xs) =>
      xs.sort(ascending),
    );
    const summarize = async (xs: number[]) => {
      const { centers, distortion } = await (
        await engine.open("KMeans", toRows(xs, 1), { k: 1 })
      ).end();
      return { mean: centers[0], J: known(distortion) };
    };
    const [left, right, both] = await Promise.all([a, b, [...a, ...b]].map(summarize));
    const run = await engine.open("Hac", toRows([...a, ...b], 1), { linkage: "ward" });
    const isLastMerge = (await run.call("cut", 2)).join("") === "00111";
    if (!isLastMerge || !Number.isInteger(right.mean)) return null;
    const [, , height] = toRows((await run.end()).merges, 4)[3];
    const [gap, before] = [right.mean - left.mean, left.J + right.J];
    const rise = both.J - before;
    const working = { a: num(left.mean), b: num(right.mean), gap: num(gap), rise: num(rise) };
    return {
      question: [{ text: fill(strings.question, { a: list(a), b: list(b) }) }],
      fields: [
        {
          label: strings.rise,
          answer: rise,
          slips: [
            { name: "no-sizes", answer: gap * gap, says: strings.noSizes },
            { name: "not-squared", answer: rise / gap, says: strings.notSquared },
            { name: "whole-distortion", answer: both.J, says: strings.whole },
          ],
        },
        {
          label: strings.height,
          answer: height,
          slips: [
            { name: "no-factor-two", answer: Math.sqrt(rise), says: strings.noTwo },
            { name: "centroid-distance", answer: gap, says: strings.centroid },
          ],
        },
      ],
      solution: [
        { text: fill(strings.solveRise, { ...working, before: num(before), after: num(both.J) }) },
        { text: fill(strings.solveHeight, { height: num(height) }) },
      ],
    };
  },
});
