import type kmeans from "../../demos/kmeans/index.ts";
import type { Scene } from "../../demos/kmeans/scene.ts";
import { challenge, fill, known, list, num, prediction } from "../kit/index.ts";

const sizes = ({ state }: Scene) => [...known(state.counts)];
const hasEmpty = (scene: Scene) => sizes(scene).includes(0);
/** The blobs have 50 points each. */
const isOneEach = (scene: Scene) => sizes(scene).every((size) => Math.abs(size - 50) < 5);

const strings = {
  ended: {
    en: "The clusters end with {{sizes}} points, and $J = {{J}}$.",
    zh: "各簇最终分别有 {{sizes}} 个点，$J = {{J}}$。",
  },
  lucky: {
    en: "This start was lucky: every centre found a blob that no other held on to.",
    zh: "这次的起点很幸运：每个中心都找到了一个没被别的中心占住的点团。",
  },
  stuck: {
    en: "A centre only ever moves to the mean of its own points, so a spare one cannot cross empty space to where it is needed.",
    zh: "中心只会移到自己那些点的均值处，所以多余的中心无法越过空白地带，去到需要它的地方。",
  },
  stranded: {
    en: "A centre that wins no point has no mean to move to, and stays where it is.",
    zh: "分不到点的中心没有均值可去，只能留在原地。",
  },
  unfinished: {
    en: "The run has not finished. Play it to the end, then check.",
    zh: "运行还没有结束。请播放到最后再检查。",
  },
  empty: {
    en: "A centre has no points. Every cluster must keep at least one.",
    zh: "有一个中心没有分到点。每个簇至少要有一个点。",
  },
  tooGood: {
    en: "This run ends at $J = {{J}}$, the best there is. Look for a worse end.",
    zh: "这次运行止于 $J = {{J}}$，已是最优。请找一个更差的结局。",
  },
  trapped: {
    en: "It stops at $J = {{J}}$. Every point is with its nearest centre and every centre is at its mean, so neither move can help: a local optimum.",
    zh: "运行止于 $J = {{J}}$。每个点都归最近的中心，每个中心都在均值处，两个动作都无能为力：这就是局部最优。",
  },
};

export const whereItEnds = prediction<typeof kmeans>({
  title: { en: "Where will this start end?", zh: "这个起点会走到哪里？" },
  demo: "kmeans",
  question: {
    en: "There are five blobs, and five centres dropped at random. Follow the centres in your head. How does k-means end?",
    zh: "图中有五个点团，和随机放下的五个中心。在脑中推演这些中心的走向：k-means 会怎样结束？",
  },
  start: (random) => `source=blobs&k=5&init=uniform&seed=${random.integer(0, 9999)}`,
  until: "end",
  choices: {
    "one-each": {
      label: { en: "Each blob has a centre of its own.", zh: "每个点团各有一个中心。" },
      holds: isOneEach,
    },
    shared: {
      label: {
        en: "Every centre has points, but some blob is split.",
        zh: "每个中心都有点，但有点团被拆开。",
      },
      holds: (end) => !isOneEach(end) && !hasEmpty(end),
    },
    empty: {
      label: { en: "Some centre has no points at all.", zh: "有中心一个点也分不到。" },
      holds: hasEmpty,
    },
  },
  explain: (end) => [
    fill(strings.ended, { sizes: list(sizes(end)), J: num(known(end.state.distortion)) }),
    isOneEach(end) ? strings.lucky : hasEmpty(end) ? strings.stranded : strings.stuck,
  ],
});

export const badStart = challenge<typeof kmeans>({
  title: { en: "Trap k-means", zh: "困住 k-means" },
  demo: "kmeans",
  question: {
    en: "From this start, three centres on the points 0, 2, 4, 10 and 12 end with $J = 4$. Drag the centres to a start that ends with **$J$ above 5** and no empty cluster, and run it to the end.",
    zh: "从图中的起点出发，三个中心在 0、2、4、10、12 这五个点上止于 $J = 4$。请拖动中心，找一个最终 **$J$ 大于 5** 且没有空簇的起点，并运行到最后。",
  },
  start: "source=five-points&k=3&centers=0,1;5,1;11,1",
  free: ["centers", "probe"],
  judge(scene) {
    if (!scene.state.stop) return { met: false, says: strings.unfinished };
    if (hasEmpty(scene)) return { met: false, says: strings.empty };
    const J = known(scene.state.distortion);
    return { met: J > 5, says: fill(J > 5 ? strings.trapped : strings.tooGood, { J: num(J) }) };
  },
  hints: [
    {
      en: "The points form two groups, and there are three centres. Which group gains less from a second centre?",
      zh: "这些点分成两组，而中心有三个。哪一组从第二个中心得到的好处更少？",
    },
    {
      en: "No centre will cross the gap between 4 and 10. Start two of them on its right.",
      zh: "中心不会越过 4 与 10 之间的空隙。让其中两个从空隙右侧出发。",
    },
  ],
  solution: "centers=1,1;9.5,1;12.5,1&step=end",
});
