import type hmm from "../../demos/hmm/index.ts";
import type { Scene } from "../../demos/hmm/scene.ts";
import type ppca from "../../demos/ppca/index.ts";
import { fixed, percent } from "../../plot/format.ts";
import { challenge, fill, num, prediction } from "../kit/index.ts";

const strings = {
  ended: {
    en: "State 1 comes next with probability {{stay}} after state 1, and {{enter}} after state 2. The chain has a memory only as far as these two differ.",
    zh: "下一个状态是 1 的概率：在状态 1 之后为 {{stay}}，在状态 2 之后为 {{enter}}。这两个数相差多少，链就有多少记忆。",
  },
  missed: {
    en: "With $\\sigma^2 = {{noise}}$, the points are placed {{reach}} of the way out.",
    zh: "$\\sigma^2 = {{noise}}$ 时，各点落在 {{reach}} 处。",
  },
  met: {
    en: "The share is $1 - \\sigma^2 / \\lambda_1$, so $\\sigma^2 = {{noise}}$ is about half of $\\lambda_1 = {{first}}$: as much noise as signal.",
    zh: "这个比例等于 $1 - \\sigma^2 / \\lambda_1$，所以 $\\sigma^2 = {{noise}}$ 约为 $\\lambda_1 = {{first}}$ 的一半：噪声与信号一样多。",
  },
};

/** How much likelier state 1 is after itself than after the other. */
const persistence = ({ state: { transitions } }: Scene) => transitions[0] - transitions[2];

export const memory = prediction<typeof hmm>({
  title: { en: "What will the chain remember?", zh: "这条链会记住什么？" },
  demo: "hmm",
  question: {
    en: "The chain starts with no memory. Look at the sequence. What will Baum–Welch make of the arrows?",
    zh: "这条链起初没有记忆。观察这个序列：Baum–Welch 算法会把箭头变成什么样？",
  },
  start: (random) =>
    random.pick([
      "source=geyser",
      "source=nile",
      "source=geyser&shuffle=true",
      "source=geyser-durations",
    ]),
  until: "end",
  choices: {
    stays: {
      label: { en: "A state tends to stay as it is.", zh: "状态倾向于保持不变。" },
      holds: (scene) => persistence(scene) > 0.25,
    },
    alternates: {
      label: { en: "The states tend to take turns.", zh: "两个状态倾向于交替出现。" },
      holds: (scene) => persistence(scene) < -0.25,
    },
    forgets: {
      label: {
        en: "The next state hardly depends on this one.",
        zh: "下一个状态几乎与当前状态无关。",
      },
      holds: (scene) => Math.abs(persistence(scene)) <= 0.25,
    },
  },
  explain: ({ state: { transitions } }) =>
    fill(strings.ended, { stay: fixed(transitions[0]), enter: fixed(transitions[2]) }),
});

export const halfway = challenge<typeof ppca>({
  title: { en: "Halfway to the projection", zh: "走到投影的一半" },
  demo: "ppca",
  question: {
    en: "Drag the noise level until each blue dot lies halfway from the mean to its point’s projection, to within 3%. Can you tell where that is from the bars alone?",
    zh: "拖动噪声水平，使每个蓝点都落在从均值到该点投影的一半处，误差不超过 3%。只看柱形图，你能判断该拖到哪里吗？",
  },
  start: "source=cloud&init=pca&hold-noise=true&noise=0.05&step=end",
  free: ["noise", "holdNoise"],
  judge({ model, state, eigenvalues }) {
    const met = Math.abs(model.reach - 0.5) <= 0.03;
    const values = {
      noise: num(state.noise),
      reach: percent(model.reach),
      first: num(eigenvalues[0]),
    };
    return { met, says: fill(met ? strings.met : strings.missed, values) };
  },
  hints: [
    {
      en: "The more of the variance is noise, the less of a point’s offset the model believes.",
      zh: "方差中噪声占得越多，模型就越不相信一个点的偏移。",
    },
    {
      en: "The share believed is the blue part of the first bar.",
      zh: "模型相信的比例，就是第一根柱子中蓝色部分所占的比例。",
    },
  ],
  solution: "noise=0.86&step=end",
});
