import { sum } from "d3-array";
import { added, fill, list, num, numeric } from "../kit/index.ts";

const CLUSTERS = ["1", "2", "3"];

const strings = {
  question: {
    en: "A mixture has three clusters. The table gives their weights, and each one’s density at a new bird $x$.",
    zh: "一个混合模型有三个簇。下表给出各簇的权重，以及各簇在一只新企鹅 $x$ 处的密度。",
  },
  cluster: { en: "Cluster $k$", zh: "簇 $k$" },
  density: { en: "The density $p(x)$", zh: "密度 $p(x)$" },
  shares: { en: "The bird’s shares $z_k$", zh: "这只企鹅的份额 $z_k$" },
  unweighted: {
    en: "You added the densities without their weights $\\phi_k$.",
    zh: "你直接把密度相加，漏掉了权重 $\\phi_k$。",
  },
  noPrior: {
    en: "You left out the weights $\\phi_k$. A common cluster is likelier before we even look at the bird.",
    zh: "你漏掉了权重 $\\phi_k$。还没看这只企鹅之前，常见的簇就已经更有可能。",
  },
  notNormalized: {
    en: "These do not sum to 1. Divide each by $p(x)$.",
    zh: "这些数的和不是 1，还要各自除以 $p(x)$。",
  },
  total: {
    en: "Weight each density, and add: $p(x)$ = {{terms}} = **{{total}}**.",
    zh: "把各密度乘以权重再相加：$p(x)$ = {{terms}} = **{{total}}**。",
  },
  divide: {
    en: "Each share is its own term divided by that total: **{{shares}}**.",
    zh: "每个份额等于自己那一项除以总和：**{{shares}}**。",
  },
};

export const shares = numeric({
  title: { en: "Share a bird out", zh: "把一只企鹅分给各簇" },
  async draw(random, engine) {
    const [low, high] = random.distinct(2, 1, 9).sort();
    const weights = [low, high - low, 10 - high].map((tenths) => tenths / 10);
    const given = random.distinct(3, 1, 8).map((tenths) => tenths / 10);
    // Gaussians about x whose peaks are the densities in the question.
    const { total, responsibilities } = await engine.call("mixtureAt", [[0]], {
      weights,
      means: given.map(() => [0]),
      covariances: given.map((peak) => [[1 / (2 * Math.PI * peak * peak)]]),
    });
    const terms = given.map((density, k) => weights[k] * density);
    return {
      question: [
        { text: strings.question },
        {
          header: [strings.cluster, ...CLUSTERS],
          table: [
            [["$\\phi_k$"], ...weights.map(num)],
            [["$p_k(x)$"], ...given.map(num)],
          ],
        },
      ],
      fields: [
        {
          label: strings.density,
          answer: total,
          slips: [{ name: "no-prior", answer: sum(given), says: strings.unweighted }],
        },
        {
          label: strings.shares,
          columns: CLUSTERS,
          answer: responsibilities,
          slips: [
            { name: "no-prior", answer: given.map((p) => p / sum(given)), says: strings.noPrior },
            { name: "not-normalized", answer: terms, says: strings.notNormalized },
          ],
        },
      ],
      solution: [
        { text: fill(strings.total, { terms: added(terms), total: num(total) }) },
        { text: fill(strings.divide, { shares: list(responsibilities) }) },
      ],
    };
  },
});
