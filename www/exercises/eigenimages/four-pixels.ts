import { toRows } from "../../common/rows.ts";
import { fill, known, list, num, numeric, point } from "../kit/index.ts";

const PIXELS = ["1", "2", "3", "4"];
const PATTERNS = [
  [0.5, 0.5, 0.5, 0.5],
  [0.5, 0.5, -0.5, -0.5],
  [0.5, -0.5, 0.5, -0.5],
  [0.5, -0.5, -0.5, 0.5],
];

const strings = {
  question: {
    en: "These pictures have four pixels. The table gives the mean picture, the first two components and a new picture $x$. Encode $x$ in two numbers, and rebuild it.",
    zh: "这里的图片只有四个像素。下表给出平均图片、前两个主成分和一张新图片 $x$。请把 $x$ 编码为两个数，再重构它。",
  },
  pixel: { en: "Pixel", zh: "像素" },
  scores: { en: "The scores", zh: "得分" },
  rebuilt: { en: "The rebuilt picture $\\hat x$", zh: "重构的图片 $\\hat x$" },
  notCentered: {
    en: "You projected $x$ itself. Subtract the mean picture first.",
    zh: "你直接投影了 $x$。应先减去平均图片。",
  },
  noMean: { en: "You did not add the mean picture back.", zh: "你没有把平均图片加回去。" },
  original: {
    en: "That is $x$ itself. Two components of four cannot give all of it back.",
    zh: "这是 $x$ 本身。四个主成分只用两个，无法把它完全还原。",
  },
  encode: {
    en: "$x - \\mu$ = {{offset}}. Its dot products with $w_1$ and $w_2$ are **{{scores}}**.",
    zh: "$x - \\mu$ = {{offset}}，它与 $w_1$、$w_2$ 的点积为 **{{scores}}**。",
  },
  decode: {
    en: "Then $\\hat x = \\mu + z_1 w_1 + z_2 w_2$ = **{{rebuilt}}**. What is left, {{residual}}, is orthogonal to both components.",
    zh: "于是 $\\hat x = \\mu + z_1 w_1 + z_2 w_2$ = **{{rebuilt}}**。剩下的 {{residual}} 与两个主成分都正交。",
  },
};

export const fourPixels = numeric({
  title: { en: "A picture of four pixels", zh: "四个像素的图片" },
  async draw(random, engine) {
    const mean = PIXELS.map(() => random.integer(3, 6));
    const x = PIXELS.map(() => random.integer(0, 9));
    // Training pictures with that mean, which vary along two of the patterns.
    const pictures = random
      .distinct(2, 0, 3)
      .flatMap((pattern, j) =>
        [4 - 2 * j, 2 * j - 4].map((z) => mean.map((m, i) => m + z * PATTERNS[pattern][i])),
      );
    const run = await engine.open("Pca", pictures, { components: 2 });
    const [w1, w2] = toRows(known((await run.end()).components), 4);
    const encode = async (row: number[]) => (await run.call("transform", [row], {})).values;
    const scores = await encode(x);
    if (scores.some((z) => Math.abs(z) < 0.9 || num(z).includes("."))) return null;
    const rebuilt = (await run.call("reconstruct", [[...scores]], {})).values;
    const residual = (await engine.call("residual", x, rebuilt)).values;
    const uncentered = await encode(x.map((value, i) => value + mean[i]));
    const lessMean = (picture: ArrayLike<number>) => mean.map((m, i) => picture[i] - m);
    return {
      question: [
        { text: strings.question },
        {
          header: [strings.pixel, ...PIXELS],
          table: [
            [["$\\mu$"], ...mean],
            [["$w_1$"], ...w1.map(num)],
            [["$w_2$"], ...w2.map(num)],
            [["$x$"], ...x],
          ],
        },
      ],
      fields: [
        {
          label: strings.scores,
          columns: ["$z_1$", "$z_2$"],
          answer: scores,
          slips: [{ name: "not-centered", answer: uncentered, says: strings.notCentered }],
        },
        {
          label: strings.rebuilt,
          columns: PIXELS,
          answer: rebuilt,
          slips: [
            { name: "mean-not-restored", answer: lessMean(rebuilt), says: strings.noMean },
            { name: "original", answer: x, says: strings.original },
          ],
        },
      ],
      solution: [
        { text: fill(strings.encode, { offset: point(lessMean(x)), scores: list(scores) }) },
        { text: fill(strings.decode, { rebuilt: point(rebuilt), residual: point(residual) }) },
      ],
    };
  },
});
