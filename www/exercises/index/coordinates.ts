import { fill, num, numeric, point } from "../kit/index.ts";

const DIRECTIONS = [
  [0.6, 0.8],
  [0.8, 0.6],
  [-0.6, 0.8],
  [0.8, -0.6],
];

const strings = {
  question: {
    en: "The mean is $\\bar x = {{mean}}$, and the first direction is $w_1 = {{w}}$. Describe the point $x = {{x}}$ by one coordinate, and rebuild it from that alone.",
    zh: "均值为 $\\bar x = {{mean}}$，第一个方向为 $w_1 = {{w}}$。请只用一个坐标描述点 $x = {{x}}$，再仅凭这个坐标重构它。",
  },
  score: { en: "The coordinate $z_1$", zh: "坐标 $z_1$" },
  error: { en: "The squared error $\\|x - \\hat x\\|^2$", zh: "平方误差 $\\|x - \\hat x\\|^2$" },
  notCentered: {
    en: "You measured from the origin. Subtract the mean first.",
    zh: "你是从原点量起的。应先减去均值。",
  },
  notSquared: { en: "That is the distance. Square it.", zh: "这是距离，还要再平方。" },
  meanOnly: {
    en: "That is the error of the mean alone. The rebuilt point is $\\bar x + z_1 w_1$.",
    zh: "这是只用均值时的误差。重构的点是 $\\bar x + z_1 w_1$。",
  },
  encode: {
    en: "From the mean, the point lies at $x - \\bar x = {{offset}}$. Its dot product with $w_1$ is $z_1$ = **{{z}}**.",
    zh: "该点相对于均值的位置是 $x - \\bar x = {{offset}}$，它与 $w_1$ 的点积为 $z_1$ = **{{z}}**。",
  },
  decode: {
    en: "What is lost is at right angles to what is kept, so by Pythagoras the squared error is $\\|x - \\bar x\\|^2 - z_1^2$ = {{total}} − {{kept}} = **{{lost}}**.",
    zh: "丢掉的部分与保留的部分垂直，由勾股定理，平方误差为 $\\|x - \\bar x\\|^2 - z_1^2$ = {{total}} − {{kept}} = **{{lost}}**。",
  },
};

export const coordinates = numeric({
  title: { en: "One number in place of two", zh: "用一个数代替两个数" },
  async draw(random, engine) {
    const w = random.pick(DIRECTIONS);
    const [mean, x] = [random.distinct(2, 1, 5), random.distinct(2, 0, 9)];
    const offset = x.map((value, j) => value - mean[j]);
    if (offset.includes(0)) return null;
    const project = (row: number[]) => engine.call("projectOnLine", [row], w, { center: false });
    const { scores, kept, lost, total } = await project(offset);
    if (kept < 1) return null;
    const [uncentered] = (await project(x)).scores;
    return {
      question: [{ text: fill(strings.question, { mean: point(mean), w: point(w), x: point(x) }) }],
      fields: [
        {
          label: strings.score,
          answer: scores[0],
          slips: [{ name: "not-centered", answer: uncentered, says: strings.notCentered }],
        },
        {
          label: strings.error,
          answer: lost,
          slips: [
            { name: "not-squared", answer: Math.sqrt(lost), says: strings.notSquared },
            { name: "mean-only", answer: total, says: strings.meanOnly },
          ],
        },
      ],
      solution: [
        { text: fill(strings.encode, { offset: point(offset), z: num(scores[0]) }) },
        { text: fill(strings.decode, { total: num(total), kept: num(kept), lost: num(lost) }) },
      ],
    };
  },
});
