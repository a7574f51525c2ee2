import { typed } from "../../data/data-set.ts";
import { geyserDurations, geyserWaits, nile } from "../../data/latent.ts";
import { ownPoints } from "../../data/own.ts";
import {
  choice,
  integer,
  numbers,
  type OptionValues,
  type Preset,
  rows,
  toggle,
} from "../../shell/kit.ts";

export const sources = {
  geyser: geyserWaits,
  "geyser-durations": geyserDurations,
  nile,
  "three-points": typed({ en: "Three points", zh: "三个点" }, [[0], [1], [0]]),
  own: ownPoints({ columns: [1, 1], rows: [2, 3000] }),
};

const MOST_STATES = 4;

export const options = {
  source: choice({
    label: { en: "Data", zh: "数据" },
    choices: sources,
    default: "geyser",
    place: "toolbar",
    resets: ["states", "transitions", "moved", "from"],
  }),
  k: integer({
    label: "$K$",
    default: 2,
    min: 1,
    max: MOST_STATES,
    place: "toolbar",
    resets: ["states", "transitions"],
  }),
  shuffle: toggle({
    label: { en: "Shuffle", zh: "打乱顺序" },
    default: false,
    place: "toolbar",
    onChange: "keep",
    resets: ["moved"],
  }),
  from: integer({
    label: { en: "First time shown", zh: "显示的起始时刻" },
    default: 1,
    min: 1,
    max: 3000,
    onChange: "keep",
  }),
  /** Each state's mean, variance and chance of being first. Overrides `k`. */
  states: rows({ label: { en: "Starting states", zh: "初始状态" }, cols: 3, most: MOST_STATES }),
  /** K × K, row by row; only with `states`. By default every move is as likely. */
  transitions: numbers({
    label: { en: "Starting transitions", zh: "初始转移概率" },
    most: MOST_STATES ** 2,
  }),
  /** Time, counted from 0, and value. */
  moved: rows({ label: { en: "Moved points", zh: "移动过的点" }, cols: 2, most: 3000 }),
};

export type Options = OptionValues<typeof options>;

export const presets: Record<string, Preset<Options>> = {
  "by-hand": {
    title: { en: "By hand", zh: "手算例题" },
    about: {
      en: "The middle point is halfway between the states, so its neighbours decide. Drag one of them.",
      zh: "中间的点恰在两个状态正中，于是由它的邻居说了算。拖动一个邻居试试。",
    },
    options: {
      source: "three-points",
      states: [
        [0, 1, 0.5],
        [2, 1, 0.5],
      ],
      transitions: [0.9, 0.1, 0.1, 0.9],
    },
    step: 1,
  },
  shuffled: {
    title: { en: "Out of order", zh: "打乱的序列" },
    about: {
      en: "The same waits in a random order. There is nothing to remember, so the chain hardly beats a mixture.",
      zh: "同样的等待时间，顺序却是随机的。没有什么可记的，所以马尔可夫链几乎不比混合模型强。",
    },
    options: { shuffle: true },
    step: "end",
  },
  nile: {
    title: { en: "A change point", zh: "变点" },
    about: {
      en: "A century of the Nile from 1871. The chain finds one drop, and no way back.",
      zh: "尼罗河自 1871 年起一百年的流量。链找到了一次下降，而且有去无回。",
    },
    options: { source: "nile" },
    step: "end",
  },
  collapse: {
    title: { en: "Collapse", zh: "坍缩" },
    about: {
      en: "Many eruptions were noted as exactly 4 minutes. State 2 shrinks onto that value, until the floor stops it.",
      zh: "许多次喷发被记成了整 4 分钟。状态 2 收缩到这个值上，直到被下限拦住。",
    },
    options: {
      source: "geyser-durations",
      k: 3,
      states: [
        [2, 0.2, 1],
        [4, 0.02, 1],
        [4.4, 0.3, 1],
      ],
    },
    step: "end",
  },
  unvisited: {
    title: { en: "A state never visited", zh: "从未到达的状态" },
    about: {
      en: "No arrow leads to state 3 at the start. A probability of 0 stays 0, so none ever will.",
      zh: "一开始就没有箭头指向状态 3。为 0 的概率永远是 0，所以以后也不会有。",
    },
    options: {
      k: 3,
      states: [
        [55, 100, 1],
        [80, 100, 1],
        [100, 20, 0],
      ],
      transitions: [1, 1, 0, 1, 1, 0, 1, 1, 1],
    },
    step: "end",
  },
};
