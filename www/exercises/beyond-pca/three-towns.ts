import { fill, known, list, num, numeric } from "../kit/index.ts";

const strings = {
  towns: {
    en: "Three towns have the distances $\\delta_{12} = {{a}}$, $\\delta_{23} = {{b}}$ and $\\delta_{13} = {{c}}$. Do classical MDS in one dimension.",
    zh: "三个城镇的距离为 $\\delta_{12} = {{a}}$，$\\delta_{23} = {{b}}$，$\\delta_{13} = {{c}}$。请做一维的经典 MDS。",
  },
  row: { en: "The first row of $B$", zh: "$B$ 的第一行" },
  eigenvalue: { en: "The largest eigenvalue of $B$", zh: "$B$ 的最大特征值" },
  map: { en: "The towns’ coordinates", zh: "三个城镇的坐标" },
  noHalf: { en: "You left out the factor $\\frac12$.", zh: "你漏掉了系数 $\\frac12$。" },
  noMinus: { en: "You left out the minus sign.", zh: "你漏掉了负号。" },
  variance: {
    en: "That is the variance of the map. $B$ is not divided by $n$.",
    zh: "这是地图坐标的方差。$B$ 并没有除以 $n$。",
  },
  unit: {
    en: "That is the unit eigenvector. Multiply it by $\\sqrt\\lambda$.",
    zh: "这是单位特征向量，还要乘以 $\\sqrt\\lambda$。",
  },
  notCentered: {
    en: "The distances are right, but the classical map has mean zero.",
    zh: "距离都对，但经典解的均值为零。",
  },
  line: {
    en: "As $\\delta_{13} = \\delta_{12} + \\delta_{23}$, the towns lie on a line, at {{places}}. Less their mean, that is $z$ = **{{z}}**, or its negative.",
    zh: "由于 $\\delta_{13} = \\delta_{12} + \\delta_{23}$，三个城镇共线，位置为 {{places}}。减去均值得 $z$ = **{{z}}**，或其相反向量。",
  },
  products: {
    en: "Double centring gives the same as $B = zz^\\top$, whose first row is **{{row}}**. Its one non-zero eigenvalue is $z^\\top z$ = **{{eigenvalue}}**.",
    zh: "双中心化的结果与 $B = zz^\\top$ 相同，其第一行是 **{{row}}**。唯一的非零特征值是 $z^\\top z$ = **{{eigenvalue}}**。",
  },
};

export const threeTowns = numeric({
  title: { en: "A map of three towns", zh: "三个城镇的地图" },
  async draw(random, engine) {
    const [a, b] = random.distinct(2, 1, 13);
    const c = a + b;
    if ((a + c) % 3 !== 0) return null;
    const table = [
      [0, a, c],
      [a, 0, b],
      [c, b, 0],
    ];
    const run = await engine.open("Mds", table, { components: 1, maxIter: 0 });
    const { embedding: z, eigenvalues } = await run.end();
    const [[eigenvalue], row] = [known(eigenvalues), z.map((x) => x * z[0])];
    const rising = z.map((x) => (z[0] < 0 ? x : -x));
    return {
      question: [{ text: fill(strings.towns, { a, b, c }) }],
      fields: [
        {
          label: strings.row,
          answer: row,
          slips: [
            { name: "no-half", answer: row.map((x) => 2 * x), says: strings.noHalf },
            { name: "no-minus", answer: row.map((x) => -x), says: strings.noMinus },
          ],
        },
        {
          label: strings.eigenvalue,
          answer: eigenvalue,
          slips: [
            { name: "no-half", answer: 2 * eigenvalue, says: strings.noHalf },
            { name: "variance", answer: eigenvalue / 3, says: strings.variance },
          ],
        },
        {
          label: strings.map,
          answer: z,
          forgive: ["sign"],
          slips: [
            { name: "unit", answer: z.map((x) => x / Math.sqrt(eigenvalue)), says: strings.unit },
            { name: "not-centered", answer: [0, a, c], says: strings.notCentered },
          ],
        },
      ],
      solution: [
        { text: fill(strings.line, { places: list([0, a, c]), z: list(rising) }) },
        { text: fill(strings.products, { row: list(row), eigenvalue: num(eigenvalue) }) },
      ],
    };
  },
});
