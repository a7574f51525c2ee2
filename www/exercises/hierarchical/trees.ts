import { least } from "d3-array";
import { toRows } from "../../common/rows.ts";
import type hac from "../../demos/hac/index.ts";
import type { Scene } from "../../demos/hac/scene.ts";
import { challenge, fill, known, prediction } from "../kit/index.ts";
import { agreement } from "../shared/agreement.ts";
import { linkages } from "./linkages.ts";

function smallerSide({ tree: { holders }, n }: Scene): number {
  const size = holders.filter((holder) => holder === holders[0]).length;
  return Math.min(size, n - size);
}

const isLopsided = (scene: Scene) => smallerSide(scene) < 0.1 * scene.n;
/** The bridge's stones have labels of their own, and may go either way. */
const findsGroups = ({ tree, points }: Scene) =>
  agreement(known(points.labels), tree.holders, 2) >= 0.95;

const strings = {
  question: {
    en: "Your eye sees two groups here. The faint tree is that of average linkage. We switch to **{{linkage}}**, and merge until two clusters are left. What are they?",
    zh: "肉眼看来这里有两组点。图中浅色的树来自平均连接。现在改用**{{linkage}}**一直合并到只剩两个簇，它们会是什么？",
  },
  sizes: {
    en: "The two clusters have {{a}} and {{b}} points.",
    zh: "两个簇分别有 {{a}} 和 {{b}} 个点。",
  },
  chains: {
    en: "Single linkage follows any chain of near neighbours, and breaks only at the widest gap. That traces thin shapes, but a bridge defeats it.",
    zh: "单连接沿着近邻组成的链条一路合并，只在最宽的空隙处断开。它能追踪细长的形状，却会被一座“桥”骗过。",
  },
  compact: {
    en: "This linkage favours compact clusters. It ignores a thin bridge, but would rather cut a long, curved group than keep it whole.",
    zh: "这种连接准则偏爱紧凑的簇。它不理会细细的“桥”，但宁可切开细长弯曲的一组点，也不愿保持其完整。",
  },
  together: {
    en: "The two clusters are {{a}} and {{b}}, and every point is still with its nearest neighbour.",
    zh: "两个簇是 {{a}} 和 {{b}}，每个点仍与自己的最近邻在一起。",
  },
  parted: {
    en: "The clusters are {{a}} and {{b}}, although {{point}} is nearest to {{neighbor}}. Complete linkage judged {{neighbor}}’s cluster by its farthest member. Single linkage would have joined them.",
    zh: "两个簇是 {{a}} 和 {{b}}，尽管离 {{point}} 最近的是 {{neighbor}}。全连接是按最远的成员来衡量 {{neighbor}} 所在的簇的；换成单连接就会把它们连在一起。",
  },
  alone: {
    en: "The clusters are {{a}} and {{b}}. Each must have two points.",
    zh: "两个簇是 {{a}} 和 {{b}}。每个簇必须各有两个点。",
  },
};

export const twoClusters = prediction<typeof hac>({
  title: { en: "The last two clusters", zh: "最后剩下的两个簇" },
  demo: "hac",
  question: ({ linkage }) => fill(strings.question, { linkage: linkages[linkage] }),
  // The demo shows the tree to come, so it waits on a linkage that is never asked about.
  start: (random) => `source=${random.pick(["bridge", "rings", "moons"])}&linkage=average`,
  change: (random) => `linkage=${random.pick(["single", "single", "complete", "ward"])}`,
  until: ({ n }) => n - 2,
  choices: {
    groups: {
      label: { en: "The two groups that I see.", zh: "正是我看到的那两组。" },
      holds: findsGroups,
    },
    stragglers: {
      label: { en: "A few stragglers, and all the rest.", zh: "零星几个点，和其余所有的点。" },
      holds: isLopsided,
    },
    across: {
      label: { en: "Two large parts that cut across the groups.", zh: "横切这两组的两大块。" },
      holds: (end) => !findsGroups(end) && !isLopsided(end),
    },
  },
  explain: (end, _, { linkage }) => [
    fill(strings.sizes, { a: end.n - smallerSide(end), b: smallerSide(end) }),
    linkage === "single" ? strings.chains : strings.compact,
  ],
});

export const partedNeighbors = challenge<typeof hac>({
  title: { en: "Part a point from its neighbour", zh: "拆散最近邻" },
  demo: "hac",
  question: {
    en: "This is complete linkage, cut into two clusters. Drag the points until the clusters have **two points each**, and some point is **not with its nearest neighbour**.",
    zh: "这是全连接，切成两个簇。请拖动各点，使两个簇**各有两个点**，并且有一个点**没有和它的最近邻在一起**。",
  },
  start: "source=four-points&linkage=complete&step=2",
  free: ["moved", "cut", "flipped"],
  judge({ points, merges, letters }) {
    const names = known(letters);
    const [a, b] = merges[2].children.map((cluster) => names[cluster]);
    if (a.length !== b.length) return { met: false, says: fill(strings.alone, { a, b }) };
    const places = toRows(points.data.values, 2).map(([x, y], i) => ({ x, y, name: names[i] }));
    for (const { x, y, name } of places) {
      const others = places.filter((other) => other.name !== name);
      const neighbor = known(least(others, (other) => Math.hypot(other.x - x, other.y - y))).name;
      if (a.includes(name) === a.includes(neighbor)) continue;
      return { met: true, says: fill(strings.parted, { a, b, point: name, neighbor }) };
    }
    return { met: false, says: fill(strings.together, { a, b }) };
  },
  hints: [
    {
      en: "A and B merge first. After that, is C’s distance to them measured to B, or to A?",
      zh: "A 和 B 最先合并。此后 C 到它们的距离，是量到 B，还是量到 A？",
    },
    {
      en: "Put D farther from C than B is, but nearer to C than A is.",
      zh: "让 D 到 C 的距离大于 B 到 C 的距离，但小于 A 到 C 的距离。",
    },
  ],
  solution: "moved=1,1.6,0;2,4,0&step=2",
});
