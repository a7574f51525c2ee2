import { max, maxIndex } from "d3-array";
import type representations from "../../demos/representations/index.ts";
import type { Scene } from "../../demos/representations/scene.ts";
import { fixed, percent } from "../../plot/format.ts";
import { challenge, fill, known, prediction } from "../kit/index.ts";

const jumps = (after: Scene, before: Scene) => after.label !== before.label;
const shift = (after: Scene, before: Scene) =>
  known(max(after.state.memberships, (z, k) => Math.abs(z - before.state.memberships[k])));

const strings = {
  moved: {
    en: "The shares moved by up to {{shift}}, and $z_1$ went from {{from}} to {{to}}. Coordinates record every move, shares only moves near a border, and a label only the crossing of one.",
    zh: "份额最多变动了 {{shift}}，$z_1$ 从 {{from}} 变为 {{to}}。坐标记录每一次移动，份额只对边界附近的移动敏感，标签则只在越过边界时才变。",
  },
  compared: {
    en: "k-means gives it label {{label}}, and the mixture gives {{share}} of it to cluster {{k}}.",
    zh: "k-means 给它的标签是 {{label}}，混合模型把它的 {{share}} 分给簇 {{k}}。",
  },
  why: {
    en: "k-means asks only which centre is nearest. The mixture also knows how each cluster is stretched and tilted, so their borders differ.",
    zh: "k-means 只看哪个中心最近；混合模型还知道每个簇的伸展和倾斜，所以两者的边界不同。",
  },
};

export const longerBill = prediction<typeof representations>({
  title: { en: "Which codes notice?", zh: "哪些编码会察觉？" },
  demo: "representations",
  question: {
    en: "The marked bird’s bill was measured wrongly. We will move the bird sideways, to a bill length of −0.8. Which of its three codes will change? Count the shares as changed if one moves by 5 percentage points.",
    zh: "图中标出的企鹅喙长量错了。我们要把它水平移到喙长为 −0.8 的位置。它的三种编码中哪些会变？某个份额变动达 5 个百分点，才算份额变了。",
  },
  start: (random) =>
    `x=${random.pick([-1.8, -1.5, -0.1, 0.6, 1.1])}&y=${random.pick([-1, -0.7, -0.5])}&step=3`,
  change: "x=-0.8",
  until: 3,
  choices: {
    coordinates: {
      label: { en: "Only the coordinates.", zh: "只有坐标。" },
      holds: (after, before) => !jumps(after, before) && shift(after, before) < 0.05,
    },
    shares: {
      label: { en: "The coordinates and the shares.", zh: "坐标和份额。" },
      holds: (after, before) => !jumps(after, before) && shift(after, before) >= 0.05,
    },
    all: {
      label: { en: "The coordinates, the shares and the label.", zh: "坐标、份额和标签。" },
      holds: (after, before) => jumps(after, before) && shift(after, before) >= 0.05,
    },
  },
  explain: (after, before) =>
    fill(strings.moved, {
      shift: percent(shift(after, before)),
      from: fixed(before.state.coordinates[0]),
      to: fixed(after.state.coordinates[0]),
    }),
});

export const disagreement = challenge<typeof representations>({
  title: { en: "Make the methods disagree", zh: "让两种方法意见相左" },
  demo: "representations",
  question: {
    en: "Drag the bird to a place where k-means gives it one label, while the mixture gives **at least 90%** of it to another cluster.",
    zh: "把企鹅拖到这样一个位置：k-means 给它一个标签，而混合模型却把它的**至少 90%** 分给另一个簇。",
  },
  start: "preset=typical&step=2",
  free: ["x", "y"],
  judge({ label, state: { memberships } }) {
    const k = maxIndex(memberships);
    const met = k !== label && memberships[k] >= 0.9;
    const values = { label: label + 1, k: k + 1, share: percent(memberships[k]) };
    return { met, says: [fill(strings.compared, values), met ? strings.why : ""] };
  },
  hints: [
    {
      en: "They agree deep inside a cluster. Follow one of the straight borders of k-means, and watch the shares.",
      zh: "在簇的深处两者总是一致的。沿着 k-means 的某条直线边界移动，留意份额的变化。",
    },
    {
      en: "Go out along the long axis of an ellipse, until another centre is nearer.",
      zh: "沿某个椭圆的长轴向外走，直到另一个中心变得更近。",
    },
  ],
  solution: "x=2.3&y=0.9",
});
