import { fixed, percent, significant } from "../../plot/format.ts";
import { defineDemo, fill, type Phrase } from "../../shell/kit.ts";
import { columnsOf, namesOf, numbered, pointColumns } from "../shared/sheets.ts";
import { panels } from "./panels.ts";
import { compute, options, type Scene } from "./scene.ts";
import { strings } from "./strings.ts";

function narrate({ state, points, label }: Scene): Phrase {
  const { memberships, coordinates, logDensity } = state;
  switch (state.phase) {
    case "start":
      return fill(strings.start, { n: points.data.values.length / 2 });
    case "label":
      return fill(strings.labelled, { k: label + 1 });
    case "memberships": {
      const most = Math.max(...memberships);
      const density = significant(Math.exp(logDensity), 2);
      return fill(strings.shared, {
        k: memberships.indexOf(most) + 1,
        share: percent(most, 0),
        density,
      });
    }
    case "coordinates":
      return fill(strings.measured, { z1: fixed(coordinates[0]), z2: fixed(coordinates[1]) });
  }
}

export default defineDemo({
  chapter: "index",
  title: { en: "One point, three descriptions", zh: "一个点，三种描述" },
  options,
  presets: {
    typical: {
      title: { en: "A typical bird", zh: "典型的企鹅" },
      about: {
        en: "Deep inside a cluster, the soft code is all but one-hot.",
        zh: "在簇的深处，软编码几乎就是独热编码。",
      },
      options: { x: 0.7, y: 1.15 },
    },
    border: {
      title: { en: "On a border", zh: "边界上的企鹅" },
      about: {
        en: "Nudge it left and right: the label jumps, while the other two codes glide.",
        zh: "左右轻推它：标签会突变，另外两种编码则平滑变化。",
      },
      options: { x: 0, y: -0.62 },
    },
    stranger: {
      title: { en: "A stranger", zh: "陌生的企鹅" },
      about: {
        en: "No such bird was ever seen, yet it gets a label and confident shares. Only $p(x)$ objects.",
        zh: "从没见过这样的企鹅，它却照样得到标签和很确定的份额，只有 $p(x)$ 提出异议。",
      },
      options: { x: -1.8, y: 1.9 },
      step: 2,
    },
  },
  compute,
  narrate,
  nextMove: ({ state }) => strings.next[state.step],
  results: ({ points, clusters, mixture, scores, state }, { x, y }) => [
    {
      name: "your-penguin",
      columns: [
        ...columnsOf([x, y], namesOf(points)),
        ...columnsOf(state.oneHot, numbered("one-hot", 3)),
        ...columnsOf(state.memberships, numbered("share", 3)),
        ...columnsOf(state.coordinates, numbered("z", 2)),
        ["log density", [state.logDensity]],
      ],
    },
    {
      name: "penguins",
      columns: [
        ...pointColumns(points, clusters.labels),
        ...columnsOf(mixture.responsibilities, numbered("share", 3)),
        ...columnsOf(scores, numbered("z", 2)),
      ],
    },
  ],
  layout: {
    wide: `"stage label" 1fr "stage memberships" 1fr "stage coordinates" 1fr / 15fr 8fr`,
    narrow: `"stage stage stage" 300px "label memberships coordinates" 125px / 1fr 1fr 1fr`,
  },
  panels,
  pace: 0.3,
});
