import type projection from "../../demos/pca-projection/index.ts";
import type { Scene } from "../../demos/pca-projection/scene.ts";
import { angleOf, halfTurn } from "../../plot/angles.ts";
import { fixed } from "../../plot/format.ts";
import { challenge, fill, known, prediction } from "../kit/index.ts";

const onLine = (scene: Scene) => known(scene.kind === "line" ? scene : null);
const angle = (scene: Scene) => halfTurn(angleOf(onLine(scene).search.direction));
const isNear = (a: number, b: number) => Math.abs(a - b) < 0.5;

const strings = {
  turned: {
    en: "It turns from {{from}}° to {{to}}°. Standardised, both variances are 1, so $S$ treats the two features alike and its eigenvectors are the diagonals. The correlation decides only which diagonal, and how much it keeps.",
    zh: "它从 {{from}}° 转到了 {{to}}°。标准化后两个方差都是 1，$S$ 对两个特征一视同仁，特征向量就是两条对角线。相关系数只决定取哪一条，以及它保留多少方差。",
  },
  unfinished: {
    en: "Power iteration has not settled. Play it to the end, then check.",
    zh: "幂迭代还没有稳定下来。请播放到最后再检查。",
  },
  noRegression: {
    en: "All the points have the same $x$, so there is no regression line.",
    zh: "所有点的 $x$ 都相同，回归直线不存在。",
  },
  apart: { en: "The lines are {{gap}}° apart.", zh: "两条直线的夹角是 {{gap}}°。" },
  why: {
    en: "Regression predicts $y$ from $x$, so with little correlation it lies flat. PCA follows the spread, whichever way that runs.",
    zh: "回归是用 $x$ 预测 $y$，相关性很弱时它就趋于水平；PCA 则只跟随数据伸展的方向。",
  },
};

export const standardize = prediction<typeof projection>({
  title: { en: "After standardising", zh: "标准化之后" },
  demo: "pca-projection",
  question: {
    en: "In raw minutes, the first component of the Old Faithful data is almost vertical. The two features have a correlation of about 0.9. We now standardise both. At what angle will it lie?",
    zh: "以分钟为单位时，老忠实泉数据的第一主成分几乎是竖直的。两个特征的相关系数约为 0.9。现在把两者都标准化，第一主成分的角度会是多少？",
  },
  start: "preset=units",
  change: "standardize=true&step=0",
  until: "end",
  choices: {
    same: {
      label: { en: "As before: units do not matter.", zh: "和原来一样：单位无关紧要。" },
      holds: (after, before) => isNear(angle(after), angle(before)),
    },
    correlation: {
      label: { en: "About 42°, a slope of 0.9.", zh: "约 42°，即斜率为 0.9。" },
      holds: (after) => isNear(angle(after), 42),
    },
    diagonal: {
      label: { en: "Exactly 45°.", zh: "恰好 45°。" },
      holds: (after) => isNear(angle(after), 45),
    },
    steep: {
      label: { en: "Less steep, but well above 45°.", zh: "没那么陡，但仍远大于 45°。" },
      holds: (after, before) => angle(after) > 50 && angle(after) < angle(before) - 0.5,
    },
  },
  explain: (after, before) =>
    fill(strings.turned, { from: fixed(angle(before), 1), to: fixed(angle(after), 1) }),
});

export const notRegression = challenge<typeof projection>({
  title: { en: "Pull PCA and regression apart", zh: "把 PCA 与回归拉开" },
  demo: "pca-projection",
  question: {
    en: "Here the first component and the regression line nearly agree. Drag the four points until the two lines are **more than 60° apart**.",
    zh: "图中第一主成分与回归直线几乎重合。请拖动这四个点，使两条直线的**夹角大于 60°**。",
  },
  start: "source=four-points&regression=true&angle=20&step=end",
  free: ["moved", "angle"],
  judge(scene) {
    const slope = onLine(scene).line.regressionSlope;
    if (slope === null) return { met: false, says: strings.noRegression };
    if (!scene.state.stop) return { met: false, says: strings.unfinished };
    const turn = halfTurn(angle(scene) - angleOf([1, slope]));
    const gap = Math.min(turn, 180 - turn);
    const met = gap > 60;
    return { met, says: [fill(strings.apart, { gap: fixed(gap, 1) }), met ? strings.why : ""] };
  },
  hints: [
    {
      en: "What is the regression line when $x$ says nothing about $y$?",
      zh: "如果 $x$ 不含任何关于 $y$ 的信息，回归直线是什么样的？",
    },
    {
      en: "Make the cloud taller than it is wide, and hardly tilted: an upright diamond.",
      zh: "让点云高大于宽，而且几乎不倾斜：摆成一个竖立的菱形。",
    },
  ],
  solution: "moved=0,11,19.9;1,10.1,22;2,9,20.1;3,9.9,18&step=end",
});
