import { added, fill, known, list, num, numeric } from "../kit/index.ts";

const strings = {
  question: {
    en: "A document has the topic weights {{weights}}. The table gives its word counts, and the two topics. Do one round of pLSA for this document.",
    zh: "一篇文档的主题权重是 {{weights}}。表中给出了它的词频和两个主题。请对这篇文档做一轮 pLSA。",
  },
  count: { en: "count", zh: "次数" },
  topic: { en: "topic {{k}}", zh: "主题 {{k}}" },
  shares: { en: "Topic 1’s share of each word", zh: "每个词分给主题 1 的份额" },
  weight: { en: "The new weight of topic 1", zh: "主题 1 的新权重" },
  noPrior: {
    en: "That compares the topics alone. Multiply each by the document’s weight for it first.",
    zh: "这只比较了两个主题。要先各自乘上文档给它的权重。",
  },
  unnormalized: {
    en: "Those are the products. Divide each by the sum over both topics.",
    zh: "这些只是乘积，还要除以两个主题的乘积之和。",
  },
  noCounts: {
    en: "That counts each word once. A word that occurs three times has three votes.",
    zh: "这样每个词只算了一次。出现三次的词应该有三票。",
  },
  e: {
    en: "**E step.** For the first word, the products are {{own}} and {{other}}, so topic 1 gets {{share}}. The three shares are **{{shares}}**.",
    zh: "**E 步。**第一个词的两个乘积是 {{own}} 和 {{other}}，所以主题 1 分到 {{share}}。三个份额依次是 **{{shares}}**。",
  },
  m: {
    en: "**M step.** Count × share, over all the words, gives ({{terms}}) / {{total}} = **{{weight}}**.",
    zh: "**M 步。**把各词的“次数 × 份额”加起来再除以总词数：({{terms}}) / {{total}} = **{{weight}}**。",
  },
};

const WORDS = [
  { en: "cake", zh: "蛋糕" },
  { en: "apple", zh: "苹果" },
  { en: "phone", zh: "手机" },
];

export const splitWord = numeric({
  title: { en: "Split the words", zh: "把词分给主题" },
  async draw(random, engine) {
    const weight = random.pick([0.2, 0.25, 0.4, 0.6, 0.75, 0.8]);
    const topic = () => {
      const [most, middle] = [random.integer(5, 6), random.integer(2, 3)];
      return [most / 10, middle / 10, (10 - most - middle) / 10];
    };
    const [topics, weights] = [
      [topic(), topic().reverse()],
      [weight, 1 - weight],
    ];
    const counts = WORDS.map(() => random.integer(1, 4));
    const run = await engine.open("Plsa", [counts], { k: 2, init: { weights: [weights], topics } });
    const { state } = await run.at(2);
    const shares = WORDS.map((_, w) => known(state.responsibilities)[2 * w]);
    const [own, other] = topics.map((chances, k) => chances.map((chance) => weights[k] * chance));
    const rows = topics.map((chances, k) => [
      fill(strings.topic, { k: k + 1 }),
      ...chances.map(num),
    ]);
    const sums = {
      terms: added(shares.map((share, w) => share * counts[w])),
      total: counts[0] + counts[1] + counts[2],
    };
    return {
      question: [
        { text: fill(strings.question, { weights: list(weights) }) },
        { table: [[strings.count, ...counts], ...rows], header: ["", ...WORDS] },
      ],
      fields: [
        {
          label: strings.shares,
          answer: shares,
          columns: WORDS,
          slips: [
            {
              name: "no-prior",
              answer: topics[0].map((p, w) => p / (p + topics[1][w])),
              says: strings.noPrior,
            },
            { name: "not-normalised", answer: own, says: strings.unnormalized },
          ],
        },
        {
          label: strings.weight,
          answer: state.weights[0],
          slips: [
            {
              name: "no-counts",
              answer: (shares[0] + shares[1] + shares[2]) / 3,
              says: strings.noCounts,
            },
          ],
        },
      ],
      solution: [
        {
          text: fill(strings.e, {
            own: num(own[0]),
            other: num(other[0]),
            share: num(shares[0]),
            shares: list(shares),
          }),
        },
        { text: fill(strings.m, { ...sums, weight: num(state.weights[0]) }) },
      ],
    };
  },
});
