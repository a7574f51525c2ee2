import type anomaly from "../../demos/anomaly/index.ts";
import { densityText, type Scene } from "../../demos/anomaly/scene.ts";
import { challenge, fill, num, prediction } from "../kit/index.ts";

/** Flipper length and body mass: along the cloud, and across it. */
const PROBES = ["23.3,6.1", "20.2,4", "22.6,4.4", "20.9,5.8", "22.1,5.3", "22.1,4.7"];

const fullFlags = ({ fits, logEpsilon }: Scene) => fits.full.probeLogDensity < logEpsilon;
const threshold = ({ logEpsilon }: Scene) => num(Math.exp(logEpsilon));
const raises = ({ fits }: Scene) => fits.full.probeLogDensity > fits.diagonal.probeLogDensity;

const strings = {
  densities: {
    en: "The probe’s density goes from {{diagonal}} to {{full}}, against $\\varepsilon = {{epsilon}}$.",
    zh: "探针处的密度从 {{diagonal}} 变为 {{full}}，而 $\\varepsilon = {{epsilon}}$。",
  },
  along: {
    en: "This bird is in proportion. The full model gathers its probability along the cloud, where the probe is.",
    zh: "这只企鹅体型匀称。完整协方差模型把概率集中在点云的走向上，探针正好在那里。",
  },
  across: {
    en: "This bird is out of proportion. It lies across the cloud, the direction in which the full model expects least spread.",
    zh: "这只企鹅比例失调。它偏离点云的方向，恰是完整协方差模型认为变化最小的方向。",
  },
  onlyOne: {
    en: "You have moved {{n}} birds. Start again, and move only one.",
    zh: "你移动了 {{n}} 只企鹅。请重新开始，只移动一只。",
  },
  density: {
    en: "The full model gives the probe a density of {{full}}, against $\\varepsilon = {{epsilon}}$.",
    zh: "完整协方差模型给探针的密度是 {{full}}，而 $\\varepsilon = {{epsilon}}$。",
  },
  masked: {
    en: "One wild row widened $\\Sigma$ in just the direction that gave the probe away. That is why the training data must be clean.",
    zh: "仅仅一条离谱的记录，就在恰好暴露探针的那个方向上撑宽了 $\\Sigma$。所以训练数据必须干净。",
  },
};

export const fullModel = prediction<typeof anomaly>({
  title: { en: "A second opinion", zh: "换个模型再看" },
  demo: "anomaly",
  question: {
    en: "The per-feature model has scored the probe, and drawn its boundary. Now the full covariance is fitted to the same birds, with the same $\\varepsilon$. What does it make of the probe?",
    zh: "逐特征模型已经给探针打了分，并画出了边界。现在对同一批企鹅拟合完整协方差，$\\varepsilon$ 不变。它会如何看待探针？",
  },
  start: (random) => `probe=${random.pick(PROBES)}&step=3`,
  until: "end",
  choices: {
    "higher-passed": {
      label: { en: "A higher density, and it passes.", zh: "密度更高，判为正常。" },
      holds: (end) => raises(end) && !fullFlags(end),
    },
    "higher-flagged": {
      label: { en: "A higher density, but it is flagged.", zh: "密度更高，但判为异常。" },
      holds: (end) => raises(end) && fullFlags(end),
    },
    "lower-passed": {
      label: { en: "A lower density, but it passes.", zh: "密度更低，但判为正常。" },
      holds: (end) => !raises(end) && !fullFlags(end),
    },
    "lower-flagged": {
      label: { en: "A lower density, and it is flagged.", zh: "密度更低，判为异常。" },
      holds: (end) => !raises(end) && fullFlags(end),
    },
  },
  explain: (end) => [
    fill(strings.densities, {
      diagonal: densityText(end.fits.diagonal.probeLogDensity),
      full: densityText(end.fits.full.probeLogDensity),
      epsilon: threshold(end),
    }),
    raises(end) ? strings.along : strings.across,
  ],
});

export const masking = challenge<typeof anomaly>({
  title: { en: "Hide an anomaly", zh: "掩盖一个异常" },
  demo: "anomaly",
  question: {
    en: "The full model flags the probe. Suppose that one training bird had been recorded wrongly. Leave the probe where it is, and drag **a single bird** so that the full model **lets the probe pass**.",
    zh: "完整协方差模型把探针判为异常。假设有一只训练用的企鹅记录有误。请不要动探针，只拖动**一只企鹅**，让完整协方差模型**放过探针**。",
  },
  start: "probe=22.45,4.43&step=end",
  free: ["moved"],
  judge(scene, { moved }) {
    if (moved.length > 1) return { met: false, says: fill(strings.onlyOne, { n: moved.length }) };
    const met = !fullFlags(scene);
    const full = densityText(scene.fits.full.probeLogDensity);
    return {
      met,
      says: [fill(strings.density, { full, epsilon: threshold(scene) }), met ? strings.masked : ""],
    };
  },
  hints: [
    {
      en: "The model keeps only a mean and a covariance, so a bird on top of the probe does little. In which direction must the ellipse grow?",
      zh: "模型只记住均值和协方差，所以把企鹅放在探针上作用不大。椭圆需要朝哪个方向变宽？",
    },
    {
      en: "A point adds to the variance by the square of its distance. Go far out, across the cloud.",
      zh: "一个点对方差的贡献与其距离的平方成正比。沿垂直于点云的方向，拖得远一些。",
    },
  ],
  solution: "moved=0,23.2,3.9&step=end",
});
