import type lsa from "../../demos/lsa/index.ts";
import type { Scene } from "../../demos/lsa/scene.ts";
import type recommender from "../../demos/recommender/index.ts";
import { fixed } from "../../plot/format.ts";
import { challenge, fill, known, prediction } from "../kit/index.ts";

const strings = {
  ownRow: {
    en: "A’s own row has changed. Put it back: 5, blank, 1, 2, blank, 2.",
    zh: "A 自己的那一行被改动了。请恢复为：5、空白、1、2、空白、2。",
  },
  unfinished: { en: "Play the training to its end, then check.", zh: "请把训练播放到最后再检查。" },
  guess: {
    en: "A’s predicted stars for Dune: {{stars}}.",
    zh: "A 对《沙丘》的预测评分：{{stars}}。",
  },
  why: {
    en: "A said nothing new. The model knows a film only by who likes it, and those people are now unlike A.",
    zh: "A 什么也没有多说。模型只凭“谁喜欢它”来认识一部电影，而现在喜欢它的人与 A 口味不同。",
  },
  linked: {
    en: "Its cosine is {{cosine}}. “Trees” occurs beside “graph” and “minors” in other titles, so at rank 2 the three words share a direction.",
    zh: "它的余弦是 {{cosine}}。在别的标题里，“trees”与“graph”“minors”一同出现，所以秩为 2 时这三个词共用一个方向。",
  },
};

export const neighbors = challenge<typeof recommender>({
  title: { en: "Change a stranger’s mind", zh: "替别人改主意" },
  demo: "recommender",
  question: {
    en: "A has not seen Dune, and is predicted to love it. **Without touching A’s row**, click other cells until that prediction is **below 2 stars**.",
    zh: "A 没看过《沙丘》，模型预测 A 会很喜欢。**不要改动 A 那一行**，点击其他格子，使这个预测**低于 2 星**。",
  },
  start: "step=end",
  free: ["edits"],
  judge(shown) {
    const { cells, factors, state } = known(shown.kind === "table" ? shown : null);
    if (cells[0].map((stars) => stars || 0).join("") !== "501202")
      return { met: false, says: strings.ownRow };
    if (!state.stop) return { met: false, says: strings.unfinished };
    const stars = factors.table.values[1];
    const met = stars < 2;
    return { met, says: [fill(strings.guess, { stars: fixed(stars) }), met ? strings.why : ""] };
  },
  hints: [
    {
      en: "Who lies near A in the plane, and what did they say of Dune?",
      zh: "在平面上谁离 A 最近？他们给《沙丘》打了几分？",
    },
    {
      en: "Let B and G give Dune 1 star, and let someone unlike A give it 5.",
      zh: "让 B 和 G 给《沙丘》打 1 星，再让一个与 A 口味不同的人打 5 星。",
    },
  ],
  solution: "edits=2,2,1;7,2,1;3,2,5&step=end",
});

const lastCosine = ({ state }: Scene) => state.cosines[state.cosines.length - 1];

export const trees = prediction<typeof lsa>({
  title: { en: "A title without the word", zh: "不含查询词的标题" },
  demo: "lsa",
  question: {
    en: "The query is “trees”. Title m4, “Graph minors: A survey”, lacks that word, so its cosine is 0. What will it be at rank 2?",
    zh: "查询是“trees”。标题 m4“Graph minors: A survey”不含这个词，所以余弦为 0。秩为 2 时，它的余弦会是多少？",
  },
  start: "query=trees",
  until: 2,
  choices: {
    zero: {
      label: { en: "Still 0: the word is not there.", zh: "仍是 0：它根本没有这个词。" },
      holds: (after) => Math.abs(lastCosine(after)) < 0.01,
    },
    some: {
      label: {
        en: "Positive, but well below the titles that have the word.",
        zh: "是正的，但远低于含有这个词的标题。",
      },
      holds: (after) => lastCosine(after) >= 0.01 && lastCosine(after) <= 0.9,
    },
    close: {
      label: {
        en: "Above 0.9, nearly as high as theirs.",
        zh: "高于 0.9，与含有这个词的标题相差无几。",
      },
      holds: (after) => lastCosine(after) > 0.9,
    },
  },
  explain: (after) => fill(strings.linked, { cosine: fixed(lastCosine(after), 3) }),
});
