import type cca from "../../demos/cca/index.ts";
import { fixed } from "../../plot/format.ts";
import { fill, prediction } from "../kit/index.ts";

const strings = {
  meet: {
    en: "It goes from {{before}} to {{after}}. A centred score of four rows lies in a space of three dimensions. Each view’s scores fill a plane in it, and two such planes always share a line.",
    zh: "它从 {{before}} 变成了 {{after}}。四行数据的中心化得分位于一个三维空间中。每个视图的得分构成其中的一个平面，而这样的两个平面总有一条公共直线。",
  },
};

const first = ({ state }: { state: { correlations: number[] } }) => state.correlations[0];

export const fourRows = prediction<typeof cca>({
  title: { en: "CCA on four rows", zh: "只有四行数据的 CCA" },
  demo: "cca",
  question: {
    en: "These two views are independent noise, and with 500 rows their first canonical correlation is small. What will it be with only four rows?",
    zh: "这两个视图是相互独立的噪声。有 500 行数据时，第一典型相关系数很小。如果只有四行，它会是多少？",
  },
  start: "source=unrelated&count=500&step=end",
  change: "count=4&step=0",
  until: "end",
  choices: {
    small: {
      label: {
        en: "Still below 0.3: the views are unrelated.",
        zh: "仍低于 0.3：两个视图毫无关系。",
      },
      holds: (after) => first(after) < 0.3,
    },
    larger: {
      label: { en: "Larger, but short of 1.", zh: "更大一些，但达不到 1。" },
      holds: (after) => first(after) >= 0.3 && first(after) < 1 - 1e-9,
    },
    one: {
      label: { en: "Exactly 1.", zh: "恰好是 1。" },
      holds: (after) => first(after) >= 1 - 1e-9,
    },
  },
  explain: (after, before) =>
    fill(strings.meet, { before: fixed(first(before), 3), after: fixed(first(after), 3) }),
});
