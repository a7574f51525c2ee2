import type gmm from "../../demos/gmm/index.ts";
import type { Scene } from "../../demos/gmm/scene.ts";
import { fixed, percent } from "../../plot/format.ts";
import { challenge, fill, known, prediction } from "../kit/index.ts";
import { agreement } from "../shared/agreement.ts";

const matched = ({ points, fit }: Scene) =>
  agreement(known(points.labels), known(fit?.state.labels), 3);
const findsStripes = (scene: Scene) => matched(scene) >= 0.95;

const shapes = {
  full: { en: "a full covariance of its own", zh: "各自的完整协方差矩阵" },
  tied: { en: "one full covariance that all three share", zh: "三者共用的一个完整协方差矩阵" },
  diagonal: { en: "a diagonal covariance of its own", zh: "各自的对角协方差矩阵" },
  spherical: { en: "a spherical covariance of its own", zh: "各自的球形协方差矩阵" },
};

const strings = {
  question: {
    en: "k-means has cut across these three stripes. EM starts from its answer, and each component has **{{shape}}**. Where does EM end?",
    zh: "k-means 把这三条条带横着切开了。EM 从它的结果出发，各分量使用**{{shape}}**。EM 最终会怎样？",
  },
  matched: {
    en: "{{share}} of the points are in a component that mostly holds their own stripe.",
    zh: "有 {{share}} 的点落在以自己那条条带为主的分量里。",
  },
  tilts: {
    en: "These ellipses can tilt and stretch, and they turn until they lie along the stripes.",
    zh: "这些椭圆可以倾斜和拉长，于是一路转到与条带重合。",
  },
  cannotTilt: {
    en: "With no covariance between the features an ellipse cannot tilt, so no start would let it lie along a stripe.",
    zh: "特征之间没有协方差，椭圆就无法倾斜，无论从哪里出发都不能贴合条带。",
  },
  stuck: {
    en: "This shape could fit the stripes, but EM only climbs, and from this start it stops at a lower peak.",
    zh: "这种形状本可以拟合条带，但 EM 只会向上爬，从这个起点出发，它停在了一个较低的峰上。",
  },
  unfinished: {
    en: "The run has not finished. Play it to the end, then check.",
    zh: "运行还没有结束。请播放到最后再检查。",
  },
  low: { en: "This run ends at $\\ell = {{ell}}$.", zh: "这次运行止于 $\\ell = {{ell}}$。" },
  collapsed: {
    en: "It ends at $\\ell = {{ell}}$, with a component shrunk onto one point. Only the variance floor keeps that finite: the highest likelihood is not the best model.",
    zh: "运行止于 $\\ell = {{ell}}$，有一个分量缩到了单个点上。全靠方差下限它才是有限值：似然最高的并不是最好的模型。",
  },
};

export const stripes = prediction<typeof gmm>({
  title: { en: "Will EM find the stripes?", zh: "EM 能找到条带吗？" },
  demo: "gmm",
  question: ({ covariance }) => fill(strings.question, { shape: shapes[covariance] }),
  start: (random) => `preset=kmeans-fails&covariance=${random.pick(Object.keys(shapes))}`,
  until: "end",
  choices: {
    along: {
      label: { en: "With one component on each stripe.", zh: "每条条带上各有一个分量。" },
      holds: findsStripes,
    },
    across: {
      label: {
        en: "With components that still mix the stripes.",
        zh: "各分量仍然混着不同的条带。",
      },
      holds: (end) => !findsStripes(end),
    },
  },
  explain(end, _, { covariance }) {
    const whyNot = ["full", "tied"].includes(covariance) ? strings.stuck : strings.cannotTilt;
    const share = percent(matched(end), 0);
    return [fill(strings.matched, { share }), findsStripes(end) ? strings.tilts : whyNot];
  },
});

export const collapse = challenge<typeof gmm>({
  title: { en: "Beat the sensible fit", zh: "胜过那个合理的拟合" },
  demo: "gmm",
  question: {
    en: "From this start, EM puts one Gaussian on each pair of points. That looks unbeatable. Drag the Gaussians to a start that ends with **$\\ell$ above −4**, and run it to the end.",
    zh: "从图中的起点出发，EM 会在每一对点上各放一个高斯分布，看上去已无可超越。请拖动这两个高斯分布，找一个最终 **$\\ell$ 大于 −4** 的起点，并运行到最后。",
  },
  start: "preset=by-hand",
  free: ["start", "probe", "labels"],
  judge({ fit }) {
    const { stop, logLikelihood } = known(fit).state;
    if (!stop) return { met: false, says: strings.unfinished };
    const met = logLikelihood > -4;
    return {
      met,
      says: fill(met ? strings.collapsed : strings.low, { ell: fixed(logLikelihood) }),
    };
  },
  hints: [
    {
      en: "How high can a Gaussian’s density be at its own mean?",
      zh: "高斯分布在自己均值处的密度最高能有多高？",
    },
    {
      en: "Make one Gaussian responsible for a single point, and leave the other three points to the second.",
      zh: "让一个高斯分布只对一个点负责，其余三个点都交给另一个。",
    },
  ],
  solution: "start=1,-0.3,0,0.4,0.4,0;1,2.5,0,1.3,1.3,0&step=end",
});
