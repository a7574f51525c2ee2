import { fill, num, numeric, point } from "../kit/index.ts";

const [RATE, PENALTY] = [0.1, 0.5];

const strings = {
  question: {
    en: "A person with factors $p$ = {{p}} gives {{x}} {{x|star|stars}} to a film with factors $q$ = {{q}}. The model has no mean and no biases. Take one gradient step, with $\\eta = 0.1$ and $\\alpha = 0.5$.",
    zh: "某人的因子是 $p$ = {{p}}，给一部因子为 $q$ = {{q}} 的电影打了 {{x}} 星。模型不含平均分和偏置。取 $\\eta = 0.1$、$\\alpha = 0.5$，做一步梯度下降。",
  },
  error: { en: "The error $e$", zh: "误差 $e$" },
  person: { en: "The new $p$", zh: "新的 $p$" },
  film: { en: "The new $q$", zh: "新的 $q$" },
  backwards: { en: "The error is the rating minus the prediction.", zh: "误差是评分减去预测值。" },
  noPenalty: {
    en: "You left out the penalty, which pulls each factor towards zero.",
    zh: "你漏掉了惩罚项，它会把每个因子拉向零。",
  },
  newPerson: {
    en: "You used the new $p$. Both vectors move from their old values.",
    zh: "你用了新的 $p$。两个向量都应当根据旧值更新。",
  },
  solveError: {
    en: "The prediction is $p^\\top q$ = {{predicted}}, so $e$ = **{{e}}**.",
    zh: "预测值为 $p^\\top q$ = {{predicted}}，所以 $e$ = **{{e}}**。",
  },
  solveStep: {
    en: "Then $p + \\eta\\,(e q - \\alpha p)$ = **{{p}}**, and $q + \\eta\\,(e p - \\alpha q)$ = **{{q}}**.",
    zh: "于是 $p + \\eta\\,(e q - \\alpha p)$ = **{{p}}**，$q + \\eta\\,(e p - \\alpha q)$ = **{{q}}**。",
  },
};

export const gradientStep = numeric({
  title: { en: "One rating, one step", zh: "一个评分，一步更新" },
  async draw(random, engine) {
    const [p, q, x] = [random.distinct(2, -2, 3), random.distinct(2, -2, 3), random.integer(1, 5)];
    const predicted = p[0] * q[0] + p[1] * q[1];
    const e = x - predicted;
    if (predicted < 0 || predicted > 6) return null;
    const init = { userFactors: [p], itemFactors: [q] };
    const run = await engine.open("FunkSvd", [[0, 0, x]], {
      components: 2,
      rate: RATE,
      penalty: PENALTY,
      biases: false,
      init,
    });
    const { userFactors, itemFactors } = (await run.at(1)).state.model;
    const moved = (own: number[], other: ArrayLike<number>, penalty: number) =>
      own.map((entry, j) => entry + RATE * (e * other[j] - penalty * entry));
    return {
      question: [{ text: fill(strings.question, { p: point(p), q: point(q), x }) }],
      fields: [
        {
          label: strings.error,
          answer: e,
          slips: [{ name: "backwards", answer: -e, says: strings.backwards }],
        },
        {
          label: strings.person,
          answer: userFactors,
          slips: [{ name: "no-penalty", answer: moved(p, q, 0), says: strings.noPenalty }],
        },
        {
          label: strings.film,
          answer: itemFactors,
          slips: [
            { name: "no-penalty", answer: moved(q, p, 0), says: strings.noPenalty },
            {
              name: "new-factors",
              answer: moved(q, userFactors, PENALTY),
              says: strings.newPerson,
            },
          ],
        },
      ],
      solution: [
        { text: fill(strings.solveError, { predicted, e: num(e) }) },
        { text: fill(strings.solveStep, { p: point(userFactors), q: point(itemFactors) }) },
      ],
    };
  },
});
