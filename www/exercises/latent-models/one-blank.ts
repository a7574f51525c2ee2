import { added, fill, known, num, numeric, point } from "../kit/index.ts";

const strings = {
  question: {
    en: "The points are {{points}} and ({{x}}, ?). With the column’s mean in the blank, $\\mu = {{mean}}$, $\\Sigma_{xx} = {{xx}}$, $\\Sigma_{xy} = {{xy}}$ and $\\Sigma_{yy} = {{yy}}$. Do one round of EM.",
    zh: "四个点是 {{points}} 和 ({{x}}, ?)。在空缺处填上列均值后，$\\mu = {{mean}}$，$\\Sigma_{xx} = {{xx}}$，$\\Sigma_{xy} = {{xy}}$，$\\Sigma_{yy} = {{yy}}$。请做一轮 EM。",
  },
  guess: { en: "The guess $\\hat y$", zh: "猜测值 $\\hat y$" },
  doubt: { en: "Its variance $V$", zh: "它的方差 $V$" },
  variance: { en: "The new $\\Sigma_{yy}$", zh: "新的 $\\Sigma_{yy}$" },
  uncentred: {
    en: "The slope multiplies $x - \\mu_x$, and not $x$ itself.",
    zh: "与斜率相乘的是 $x - \\mu_x$，而不是 $x$ 本身。",
  },
  marginal: {
    en: "That is the variance before looking at $x$. Take away the part that $x$ explains.",
    zh: "这是还没看到 $x$ 时的方差。要减去 $x$ 能解释的那部分。",
  },
  noDoubt: {
    en: "That treats the guess as data. Add $V$ to the sum of squares.",
    zh: "这是把猜测当成了数据。平方和里还要加上 $V$。",
  },
  e: {
    en: "**E step.** The slope is $\\Sigma_{xy} / \\Sigma_{xx} = {{slope}}$. So $\\hat y = \\mu_y + {{slope}} \\cdot (x - \\mu_x)$ = **{{guess}}**, and $V = \\Sigma_{yy} - \\Sigma_{xy}^2 / \\Sigma_{xx}$ = **{{doubt}}**.",
    zh: "**E 步。**斜率是 $\\Sigma_{xy} / \\Sigma_{xx} = {{slope}}$，所以 $\\hat y = \\mu_y + {{slope}} \\cdot (x - \\mu_x)$ = **{{guess}}**，$V = \\Sigma_{yy} - \\Sigma_{xy}^2 / \\Sigma_{xx}$ = **{{doubt}}**。",
  },
  m: {
    en: "**M step.** The new $\\mu_y$ is {{mean}}. The squared deviations from it, and $V$, give $\\Sigma_{yy}$ = ({{terms}}) / 4 = **{{variance}}**.",
    zh: "**M 步。**新的 $\\mu_y$ 是 {{mean}}。各离差的平方再加上 $V$，得 $\\Sigma_{yy}$ = ({{terms}}) / 4 = **{{variance}}**。",
  },
};

export const oneBlank = numeric({
  title: { en: "One round with a blank", zh: "带空缺的一轮 EM" },
  async draw(random, engine) {
    // The last of each is chosen so that the means are whole.
    const ending = (firsts: number[]) => {
      const [count, sum] = [firsts.length + 1, firsts.reduce((sum, x) => sum + x)];
      return [...firsts, count * random.integer(1, 2) - (sum % count)];
    };
    const xs = ending(random.distinct(3, 0, 6));
    const ys = ending([random.integer(0, 9), random.integer(0, 9)]);
    const rows = xs.map((x, i) => [x, ys[i] ?? Number.NaN]);
    const run = await engine.open("MissingData", rows);
    const { mean, covariance } = (await run.at(0)).state;
    const [xx, xy, , yy] = covariance;
    const slope = xy / xx;
    if (slope < 0.4 || !Number.isInteger(20 * slope) || xs[3] === mean[0]) return null;

    const next = (await run.at(2)).state;
    const [guess, doubt, variance] = [next.filled[7], known(next.variances)[7], next.covariance[3]];
    const given = { mean: point(mean), xx: num(xx), xy: num(xy), yy: num(yy) };
    const terms = added([...[...ys, guess].map((y) => (y - next.mean[1]) ** 2), doubt]);
    const points = rows.slice(0, 3).map(point).join(", ");
    return {
      question: [{ text: fill(strings.question, { points, x: xs[3], ...given }) }],
      fields: [
        {
          label: strings.guess,
          answer: guess,
          slips: [{ name: "uncentred", answer: mean[1] + slope * xs[3], says: strings.uncentred }],
        },
        {
          label: strings.doubt,
          answer: doubt,
          slips: [{ name: "marginal", answer: yy, says: strings.marginal }],
        },
        {
          label: strings.variance,
          answer: variance,
          slips: [{ name: "guess-as-data", answer: variance - doubt / 4, says: strings.noDoubt }],
        },
      ],
      solution: [
        { text: fill(strings.e, { slope: num(slope), guess: num(guess), doubt: num(doubt) }) },
        { text: fill(strings.m, { mean: num(next.mean[1]), terms, variance: num(variance) }) },
      ],
    };
  },
});
